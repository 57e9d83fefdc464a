export const hooks = {
  // Solid 2 asks for Node 22.12, so `engineStrict` would refuse it. Only the comparison uses it: the library runs in a
  // browser, and its Vite plugin works on Node 20.
  readPackage: (manifest) => (/^(solid-js$|@solidjs\/)/.test(manifest.name) ? { ...manifest, engines: {} } : manifest),

  // Changes a published package's manifest as it is packed. The files in the repository stay as they are.
  beforePacking(manifest) {
    if (!manifest.name.startsWith('@tiletrio/')) return manifest;

    // This condition is for the workspace, and names sources that are not shipped.
    for (const target of Object.values(manifest.exports)) {
      if (typeof target === 'object') delete target['@tiletrio/source'];
    }
    delete manifest.scripts;
    delete manifest.devDependencies;

    // The packages are released together, and each may use what its own engine added.
    if (manifest.peerDependencies?.['@tiletrio/engine']) {
      manifest.peerDependencies['@tiletrio/engine'] = `>=${manifest.version}`;
    }

    // Trusted publishing needs the address, which the release workflow knows.
    const url = process.env.REPOSITORY_URL;
    if (url) {
      const directory = manifest.name.replace('@tiletrio', 'packages');
      manifest.repository = { type: 'git', url: `git+${url}.git`, directory };
      manifest.homepage = `${url}/tree/main/${directory}`;
      manifest.bugs = `${url}/issues`;
    }
    return manifest;
  },
};
