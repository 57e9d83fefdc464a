import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const COMMAND = join(import.meta.dirname, '../../../../apps/server/dist/cli.js');

export interface Server {
  /** The site's root, ending in a slash. */
  readonly url: string;
  stop(): Promise<void>;
}

/** The built `tiletrio` command, on a free port and an empty database. */
export async function startServer(): Promise<Server> {
  const folder = await mkdtemp(join(tmpdir(), 'tiletrio-e2e-'));
  const child = spawn(process.execPath, [COMMAND, '--host', '127.0.0.1', '--port', '0'], {
    env: { ...process.env, DATABASE_URL: `file:${join(folder, 'scores.db')}`, SCORES_PER_MINUTE: '100000' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');

  async function stop(): Promise<void> {
    child.kill('SIGKILL');
    await exited;
    await rm(folder, { recursive: true, force: true });
  }

  for await (const line of createInterface(child.stdout)) {
    const address = /^Tiletrio is at (\S+)/.exec(line)?.[1];
    if (address) return { url: new URL(address).href, stop };
    break;
  }
  await stop();
  throw new Error('The server did not start with a site. Run `npm run build` first.');
}
