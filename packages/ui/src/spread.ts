interface Range {
  readonly from: number;
  readonly to: number;
  readonly players: number;
}

/** A histogram's bars, with the one that holds `score` marked. Heights are in percent. */
export function layOutSpread(ranges: readonly Range[], score: number): { height: string; isOwn: boolean }[] {
  const most = Math.max(1, ...ranges.map(({ players }) => players));
  return ranges.map(({ from, to, players }) => ({
    height: `${Math.round((100 * players) / most)}%`,
    isOwn: score >= from && score <= to,
  }));
}
