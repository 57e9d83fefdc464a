import type { Translate } from './section.ts';

export interface Language {
  /** A BCP 47 tag. */
  readonly tag: string;
  readonly direction: 'ltr' | 'rtl';
  readonly translate: Translate;
}

const ENGLISH: Language = { tag: 'en', direction: 'ltr', translate: ({ english }) => english };

/** The first of the wanted languages that there is a catalogue for. Only English needs no download. */
export async function loadLanguage(wanted: readonly string[]): Promise<Language> {
  return wanted[0] === 'en-XA' ? { ...ENGLISH, translate: (await import('./pseudo.ts')).translate } : ENGLISH;
}
