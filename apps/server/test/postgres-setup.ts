import type { TestProject } from 'vitest/node';
import { findPostgres, startPostgres } from './postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl: string | undefined;
  }
}

export default async function setup(project: TestProject) {
  const programs = findPostgres();
  if (programs) {
    const cluster = await startPostgres(programs);
    project.provide('postgresUrl', cluster.url);
    return cluster.stop;
  }
  if (process.env.REQUIRE_POSTGRES === '1') {
    throw new Error('REQUIRE_POSTGRES=1, but PostgreSQL is not installed: initdb and postgres were not found.');
  }
  return () =>
    console.warn('The PostgreSQL half of the server tests was skipped, because PostgreSQL is not installed.');
}
