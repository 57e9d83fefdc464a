// The modules that build/ supplies.

declare module 'virtual:builds' {
  const builds: import('./measure/results.ts').Builds;
  export default builds;
}

declare module 'virtual:sources' {
  const sources: readonly import('./code/source.ts').SourceFile[];
  export default sources;
}

declare module 'virtual:tour' {
  const tour: readonly import('./code/source.ts').Topic[];
  export default tour;
}

/** The `embed.tsx` of the app or variant whose frame is being built, or frame/plain.ts. */
declare module 'virtual:renderer' {}
