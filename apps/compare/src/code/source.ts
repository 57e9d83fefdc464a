import type { AppName } from '../apps.ts';

/** Runs of text, each with the class that colours it. */
export type Line = readonly (readonly [text: string, kind: string])[];

export interface SourceFile {
  readonly path: string;
  readonly lines: Readonly<Record<AppName, readonly Line[]>>;
}

export interface Passage {
  /** Left out where a heading gives it. */
  readonly path?: string;
  /** Each with its number in the file. */
  readonly lines: readonly { readonly number: number; readonly line: Line }[];
}

export interface Excerpt {
  readonly remark: string;
  readonly passages: readonly Passage[];
}

/** One thing that the two apps do differently. */
export interface Topic {
  readonly title: string;
  readonly excerpts: Readonly<Record<AppName, Excerpt>>;
}
