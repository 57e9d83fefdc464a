import { LANGUAGES } from './languages.ts';

/** Apart from the list of languages, which the first load needs. */
const NAMES: Readonly<Record<string, string>> = { en: 'English', es: 'Español', 'zh-Hans': '简体中文', ar: 'العربية' };

/** Each language's tag, with its name in the language itself. */
export const LANGUAGE_CHOICES = LANGUAGES.map(({ tag }) => ({ value: tag, name: NAMES[tag] ?? tag }));
