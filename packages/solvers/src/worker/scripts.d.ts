/** A whole worker for one game, as text. The build makes these from `script.ts`; see `tsup.config.ts`. */
declare module 'worker-script:*' {
  const script: string;
  export default script;
}
