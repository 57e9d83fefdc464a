/** Narrows a union by its `kind` where an `if` cannot, as in a `<Match>`. */
export function ofKind<Union extends { readonly kind: string }, Kind extends Union['kind']>(
  value: Union | undefined,
  kind: Kind,
) {
  return value?.kind === kind ? (value as Extract<Union, { kind: Kind }>) : undefined;
}
