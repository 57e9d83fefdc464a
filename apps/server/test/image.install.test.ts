// The Dockerfile's own steps after the build, run in a folder: this needs the npm registry, but no container engine.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { clientOf } from './client.ts';
import { launchServer } from './command.ts';
import { postgres, scratchFolder, sqlite } from './databases.ts';
import { played2048 } from './replays.ts';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const dockerfile = readFileSync(join(root, 'Dockerfile'), 'utf8').replaceAll('\\\n', '');

test("the image's files take a score on each database, and its health check can pass and fail", async () => {
  const cwd = scratchFolder();
  const install = /^WORKDIR \/app\nRUN (.*)/m.exec(dockerfile)[1];
  const outside = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_')));
  execFileSync('sh', ['-c', install.replaceAll('/source', '"$SOURCE"')], { cwd, env: { ...outside, SOURCE: root } });
  const script = join(cwd, /ln -s \/app\/(\S+)/.exec(dockerfile)[1]);
  const [program, ...args] = JSON.parse(/^HEALTHCHECK .* CMD (.*)/m.exec(dockerfile)[1]);

  async function start(url) {
    const server = await launchServer({ script, env: { DATABASE_URL: url } });
    onTestFinished(() => server.stop());
    const { status } = spawnSync(program, args, { env: { ...outside, PORT: new URL(server.url).port } });
    return { ...clientOf(server.url), health: status };
  }

  for (const { emptyUrl } of [sqlite, postgres].filter(({ missing }) => !missing)) {
    const { submit, health } = await start(await emptyUrl());
    expect([health, (await submit('Ada', played2048({ seed: 'image' }).replay)).status]).toEqual([0, 201]);
  }
  expect((await start(`file:${script}/scores.db`)).health).toBe(1);
});
