export const APPS = ['React', 'Solid'] as const;

export type AppName = (typeof APPS)[number];

export const byApp = <T>(make: (app: AppName) => T): Record<AppName, T> => ({
  React: make('React'),
  Solid: make('Solid'),
});

/** The boards with no framework: what is left when a framework's own cost is taken away. */
export const FLOOR = 'Plain DOM' as const;

export type Contender = AppName | typeof FLOOR;

/** A `counted` build reports what its framework runs, so only a `timed` one may be timed. */
export type Build = 'timed' | 'counted';

export const framePath = (app: Contender, build: Build = 'timed'): string =>
  `${app === FLOOR ? 'plain' : app.toLowerCase()}${build === 'counted' ? '-counted' : ''}/`;
