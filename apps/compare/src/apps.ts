export const APPS = ['React', 'Solid'] as const;

export type AppName = (typeof APPS)[number];

export const byApp = <T>(make: (app: AppName) => T): Record<AppName, T> => ({
  React: make('React'),
  Solid: make('Solid'),
});

/** The boards with no framework: what is left when a framework's own cost is taken away. */
export const FLOOR = 'Plain DOM' as const;

/** Boards that exist only to be measured, each with the app whose board it is another version of. */
export const VARIANTS = { 'React, no Compiler': 'React', 'Solid 2': 'Solid' } as const;

export type Variant = keyof typeof VARIANTS;

export const VARIANT_NAMES = Object.keys(VARIANTS) as Variant[];

/** What draws boards besides the apps. */
export const OTHERS = [...VARIANT_NAMES, FLOOR];

export type Contender = AppName | Variant | typeof FLOOR;

/** A `counted` build reports what its framework runs, so only a `timed` one may be timed. */
export type Build = 'timed' | 'counted';

export const framePath = (app: Contender, build: Build = 'timed'): string =>
  `${app.toLowerCase().replaceAll(/\W+/g, '-')}${build === 'counted' ? '-counted' : ''}/`;
