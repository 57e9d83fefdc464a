packages:
  - packages/*
  - apps/*
  - examples

# Refuses a dependency that needs a newer Node than the project supports.
engineStrict: true
verifyDepsBeforeRun: false

# Nothing here needs these, and until they are refused every install asks about them.
permissions:
  '@solidjs/web': { skills: false }
  esbuild: { build: false }
  solid-js: { skills: false }

overrides:
  # Only its exemplar letters are read.
  cldr-misc-full>cldr-core: '-'
  eslint-plugin-solid>eslint: ^10
  # Later versions need Node 22.
  knip>strip-json-comments: 5.0.3

catalog:
  '@playwright/test': 1.64.1
  '@types/node': ^20.19.0
  fast-check: 4.11.1
  react: 19.3.1
  react-dom: 19.3.1
  tsup: 8.5.1
  tsx: ^4.20.0
  typescript: 6.0.3
  valibot: 1.6.0
  vite: 8.4.5
  vitest: 4.1.12
