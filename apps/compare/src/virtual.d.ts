// The modules that build/ supplies.

declare module 'virtual:builds' {
  const builds: import('./measure/results.ts').Results['builds'];
  export default builds;
}

declare module 'virtual:sources' {
  const sources: readonly import('./code/source.ts').SourceFile[];
  export default sources;
}

/** The `embed.tsx` of the app whose frame is being built. */
declare module 'virtual:renderer' {}
