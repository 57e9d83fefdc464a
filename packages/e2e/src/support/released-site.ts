import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The commit of the first release. */
const RELEASE = '4d22cf1';

const repository = join(import.meta.dirname, '../../../..');

/** False in a shallow clone. */
export const hasRelease = (): boolean =>
  spawnSync('git', ['cat-file', '-e', RELEASE], { cwd: repository }).status === 0;

/** Builds the first release's static site from the repository's history, once, and gives its folder. */
export function buildReleasedSite(): string {
  const folder = join(tmpdir(), `tiletrio-${RELEASE}`);
  const site = join(folder, 'apps/site/dist');
  if (existsSync(join(site, 'sw.js'))) return site;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), RELEASE], { cwd: repository });
  execFileSync('tar', ['--extract', '--file', 'source.tar'], { cwd: folder });
  execFileSync('node', ['scripts/run.mjs', 'build', '--filter=@tiletrio/site'], { cwd: folder });
  return site;
}
