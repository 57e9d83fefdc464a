export interface Route {
  /** A game's id, `replay`, or empty for the picker. */
  readonly page: string;
  readonly mode: string | undefined;
  readonly query: Readonly<Record<string, string>>;
}

export const HOME = '#/';

export function parseRoute(hash: string): Route {
  const mark = hash.includes('?') ? hash.indexOf('?') : hash.length;
  const [page = '', mode] = hash.slice(1, mark).toLowerCase().split('/').filter(Boolean);
  return { page, mode, query: Object.fromEntries(new URLSearchParams(hash.slice(mark + 1))) };
}

export const modeRoute = (game: string, mode: string): string => `#/${game}/${mode}`;

/** Sorted, so that one link has one spelling. */
export function formatQuery(values: object): string {
  const query = new URLSearchParams(Object.entries(values).map(([name, value]) => [name, String(value)]));
  query.sort();
  // A full stop at the end of a link is taken for the sentence's.
  return query.toString().replace(/\.$/, '%2E');
}

export const linkRoute = (page: string, values: object): string => `#/${page}?${formatQuery(values)}`;

/** A slot is named by the route that resumes it, less the `#/`. */
export const slotOf = (route: string): string => route.slice(HOME.length);

export const routeOf = (slot: string): string => HOME + slot;
