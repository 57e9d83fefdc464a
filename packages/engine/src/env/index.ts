export { createEnv } from './env.ts';
export type { Afterstate, Encoding, Env, Env2048, Step } from './types.ts';
