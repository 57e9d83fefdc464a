export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Whether a part of the app could not be fetched. Browsers have no type for this, so it is known by their wording. */
export const isLoadFailure = (error: unknown): boolean =>
  /dynamically imported module|importing a module script|unable to preload/i.test(causeOf(error));
