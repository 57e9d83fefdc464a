/** The rank of a tile or card: 1 for a 2, 2 for a 4, and so on. An empty cell's 0 stays 0. */
export const rankOf = (value: number) => (value === 0 ? 0 : Math.round(Math.log2(value)));
