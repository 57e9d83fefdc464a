// The pseudo-language `en-XA` puts every message between two marks, so that a test can find text from outside the
// catalogue. The marks are a zero-width space and a soft hyphen, which leave the page as it is.
import type { Section, Translate } from './section.ts';

function mark(message: unknown): unknown {
  if (typeof message === 'string') return message && `\u200b${message}\u00ad`;
  if (typeof message === 'function') return (...values: unknown[]) => mark(message(...values));
  if (Array.isArray(message)) return message.map(mark);
  if (typeof message !== 'object' || message === null) return message;
  return Object.fromEntries(Object.entries(message).map(([name, inner]) => [name, mark(inner)]));
}

const translated = new Map<Section<unknown>, unknown>();

export const translate: Translate = <Messages>(section: Section<Messages>) => {
  if (!translated.has(section)) translated.set(section, mark(section.english));
  return translated.get(section) as Messages;
};
