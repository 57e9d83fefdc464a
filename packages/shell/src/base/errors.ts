export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Whether a part of the app could not be fetched. Browsers have no type for this, so it is known by their wording. */
export const isLoadFailure = (error: unknown): boolean =>
  /dynamically imported module|importing a module script|unable to preload/i.test(causeOf(error));

/** For a part that the game can do without, or that is asked for again when it is needed. */
export function ignoreLoadFailure(error: unknown): void {
  if (!isLoadFailure(error)) throw error;
}
