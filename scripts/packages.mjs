// Versions, packs and publishes the packages that are not private.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf, root, run } from './commands.mjs';

/** @typedef {{ name: string, version: string, private?: boolean, files: string[], exports: Record<string, unknown>, peerDependencies?: object }} Manifest */

const tarballFolder = join(root, 'dist');

/** @param {string} folder @returns {Manifest} */
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The engine comes first, as the others need it. */
export function publishedPackages() {
  return [...new Set(['engine', ...readdirSync(join(root, 'packages'))])]
    .map((id) => ({ id, folder: join(root, 'packages', id) }))
    .filter(({ folder }) => existsSync(join(folder, 'package.json')))
    .map(({ id, folder }) => ({ id, folder, manifest: manifestIn(folder) }))
    .filter(({ manifest }) => !manifest.private);
}

/** The READMEs install by a pattern, which an earlier version's tarball would match too. */
export const removeTarballs = () => rmSync(tarballFolder, { recursive: true, force: true });

/** Packs a folder into `dist`, and gives the tarball's path. Each package's `prepack` builds it afresh. @param {string} folder */
export function pack(folder) {
  const { name, version } = manifestIn(folder);
  const tarball = join(tarballFolder, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`);
  run('pnpm', ['pack', '--silent', '--pack-destination', tarballFolder], folder);
  return tarball;
}

/** @param {string} folder @param {object} fields */
function changeManifest(folder, fields) {
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify({ ...manifestIn(folder), ...fields }, null, 2)}\n`);
}

export function setVersions() {
  run('pnpm', ['exec', 'changeset', 'version']);
  const { version } = manifestIn(join(root, 'packages/engine'));
  // Changesets does not see the root package, whose version is the `tiletrio` command's.
  changeManifest(root, { version });
  // Nor does it raise a range that still holds, although each package uses what the engine of its own version added.
  for (const { folder, manifest } of publishedPackages()) {
    if (!manifest.peerDependencies) continue;
    const peerDependencies = { ...manifest.peerDependencies, '@tiletrio/engine': `workspace:>=${version}` };
    changeManifest(folder, { peerDependencies });
  }
}

/** Publishes each version that the registry lacks, so a run that failed halfway can be repeated. @param {string[]} flags */
export function publish(flags) {
  for (const { folder, manifest } of publishedPackages()) {
    const isThere = outputOf('npm', ['view', '--silent', `${manifest.name}@${manifest.version}`, 'version']);
    if (!isThere) run('npm', ['publish', pack(folder), '--access=public', ...flags]);
  }
  if (!flags.includes('--dry-run')) run('pnpm', ['exec', 'changeset', 'tag']);
}
