import type { Catalogue } from './catalogue.ts';
import type { Section, Translate } from './section.ts';

export interface Language {
  /** A BCP 47 tag. */
  readonly tag: string;
  readonly direction: 'ltr' | 'rtl';
  readonly load?: () => Promise<{ catalogue: Catalogue }>;
}

export const LANGUAGES: readonly [Language, ...Language[]] = [
  { tag: 'en', direction: 'ltr' },
  { tag: 'es', direction: 'ltr', load: () => import('./es/index.ts') },
  { tag: 'zh-Hans', direction: 'ltr', load: () => import('./zh/index.ts') },
  { tag: 'ar', direction: 'rtl', load: () => import('./ar/index.ts') },
];

const baseOf = (tag: string) => tag.split('-')[0];

/** The first of the wanted languages that there is a catalogue for. Only English needs no download. */
export async function loadLanguage(wanted: readonly string[]): Promise<Language & { translate: Translate }> {
  const [english] = LANGUAGES;
  if (wanted[0] === 'en-XA') return { ...english, translate: (await import('./pseudo.ts')).translate };
  const [language = english] = wanted.flatMap((tag) => LANGUAGES.filter((known) => baseOf(known.tag) === baseOf(tag)));
  const catalogue = (await language.load?.())?.catalogue;
  const translate = <Messages>({ name, english: fallback }: Section<Messages>) =>
    (catalogue?.[name as keyof Catalogue] ?? fallback) as Messages;
  return { ...language, translate };
}
