// The pseudo-language `en-XA` brackets every message, so that text from outside the catalogue stands out.
import type { Section, Translate } from './section.ts';

function bracket(message: unknown): unknown {
  if (typeof message === 'string') return message && `⟦${message}⟧`;
  if (typeof message === 'function') return (...values: unknown[]) => bracket(message(...values));
  if (Array.isArray(message)) return message.map(bracket);
  if (typeof message !== 'object' || message === null) return message;
  return Object.fromEntries(Object.entries(message).map(([name, inner]) => [name, bracket(inner)]));
}

const translated = new Map<Section<unknown>, unknown>();

export const translate: Translate = <Messages>(section: Section<Messages>) => {
  if (!translated.has(section)) translated.set(section, bracket(section.english));
  return translated.get(section) as Messages;
};
