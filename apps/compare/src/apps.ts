export const APPS = ['React', 'Solid'] as const;

export type AppName = (typeof APPS)[number];

export const byApp = <T>(make: (app: AppName) => T): Record<AppName, T> => ({
  React: make('React'),
  Solid: make('Solid'),
});

export const framePath = (app: AppName): string => `${app.toLowerCase()}/`;
