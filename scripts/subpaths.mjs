// The repository also installs as one package, `tiletrio`. This fills `lib`, where its subpaths are:
// `tiletrio/2048` for `@tiletrio/engine/2048`, `tiletrio/solvers` for `@tiletrio/solvers`, and so on.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { root } from './commands.mjs';
import { publishedPackages } from './packages.mjs';

/** @typedef {{ default: string, import?: { default: string }, require?: { default: string } }} Conditions */

const lib = join(root, 'lib');
const IMPORT_OF_ENGINE = /((?:from|import|require)\s*\(?\s*['"])@tiletrio\/engine/g;

/** Copies what a package ships. The copy reaches the engine by the name of the package that they are now both in. */
function copyPackage(/** @type {string} */ folder, /** @type {string[]} */ files, /** @type {string} */ copy) {
  for (const file of files) cpSync(join(folder, file), join(copy, file), { recursive: true });
  for (const file of readdirSync(copy, { recursive: true, encoding: 'utf8' })) {
    const path = join(copy, file);
    if (/\.c?[jt]s$/.test(file))
      writeFileSync(path, readFileSync(path, 'utf8').replace(IMPORT_OF_ENGINE, '$1tiletrio'));
  }
}

/** Writes a stylesheet, or modules and types, at `entry` that stand for one export of the package in `home`. */
function writeEntry(
  /** @type {string} */ entry,
  /** @type {string} */ home,
  /** @type {Conditions | string} */ target,
) {
  /** @param {string} file */
  const pathTo = (file) => JSON.stringify(relative(dirname(entry), join(home, file)).replaceAll('\\', '/'));
  // Not a copy, whose own imports would lead nowhere.
  if (typeof target === 'string') return writeFileSync(entry, `@import ${pathTo(target)};\n`);
  const module = `export * from ${pathTo((target.import ?? target).default)};\n`;
  writeFileSync(`${entry}.js`, module);
  writeFileSync(`${entry}.d.ts`, module);
  const required = pathTo((target.require ?? target).default);
  writeFileSync(`${entry}.cjs`, `module.exports = require(${required});\n`);
  writeFileSync(`${entry}.d.cts`, `export * from ${required};\n`);
}

export function writeSubpaths() {
  rmSync(lib, { recursive: true, force: true });
  for (const { id, folder, manifest } of publishedPackages()) {
    const isEngine = id === 'engine';
    const home = isEngine ? folder : join(lib, 'packages', id);
    if (!isEngine) copyPackage(folder, manifest.files, home);
    for (const [subpath, target] of Object.entries(manifest.exports)) {
      if (subpath === './package.json' || (isEngine && subpath === '.')) continue;
      const entry = join(lib, 'entries', isEngine ? '' : id, subpath);
      mkdirSync(dirname(entry), { recursive: true });
      writeEntry(entry, home, /** @type {Conditions | string} */ (target));
    }
  }
}
