import type { AppName } from '../apps.ts';

/** Runs of text, each with the class that colours it. */
export type Line = readonly (readonly [text: string, kind: string])[];

export interface SourceFile {
  readonly path: string;
  readonly lines: Readonly<Record<AppName, readonly Line[]>>;
}
