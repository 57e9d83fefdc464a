import { createSession, game2048, type Move2048, type Replay, type State2048 } from '@tiletrio/engine';

interface Line {
  readonly state: State2048;
  readonly merit: number;
  readonly moves: { readonly last: Move2048; readonly earlier: Line['moves'] } | undefined;
}

/** Rewards tiles that fall away along a path that snakes from one corner. */
function snakeMerit(state: State2048): number {
  let merit = 0;
  for (const { value, row, column } of game2048.pieces(state)) {
    merit += value / 2 ** (row * 4 + (row % 2 === 0 ? column : 3 - column));
  }
  return merit;
}

/** The longest Classic game, up to `mostMoves`, that a beam search finds. It sees the tiles to come, as no player can. */
function search(seed: string, width: number, mostMoves: number) {
  const session = createSession(game2048, { seed });
  let beam: Line[] = [{ state: session.state, merit: 0, moves: undefined }];
  for (let depth = 0; depth < mostMoves; depth++) {
    const next = new Map<number, Line>();
    for (const line of beam) {
      for (const move of game2048.legalMoves(line.state)) {
        const played = game2048.play(line.state, move);
        if (!played.ok) continue;
        const merit = snakeMerit(played.state);
        next.set(merit, { state: played.state, merit, moves: { last: move, earlier: line.moves } });
      }
    }
    if (next.size === 0) break;
    beam = [...next.values()].sort((a, b) => b.merit - a.merit).slice(0, width);
  }

  const moves: Move2048[] = [];
  for (let link = beam[0]?.moves; link; link = link.earlier) moves.push(link.last);
  for (const move of moves.reverse()) session.play(move);
  return session;
}

/** Won games of exactly 1,000 moves. */
export function thousandMoveGames(count: number): Replay[] {
  const replays: Replay[] = [];
  for (let seed = 0; replays.length < count; seed++) {
    const session = search(`bench ${seed}`, 8, 1000);
    if (session.state.won && session.length === 1000) replays.push(session.toReplay());
  }
  return replays;
}

export const longClassicGame = (): Replay => search('long', 40, Infinity).toReplay();

/** As many legal moves as a submission can hold: an 8×8 game, written without spaces. It is played, then refused. */
export function bodyFillingGame(): Replay {
  const session = createSession(game2048, { seed: 'long', size: 8 });
  const turns = ['left', 'down', 'right', 'down', 'left', 'up'] as const;
  for (let turn = 0; session.length < 524_000 && !session.state.over; turn++)
    session.play(turns[turn % turns.length] ?? 'left');
  const replay = session.toReplay();
  return { ...replay, moves: replay.moves.replaceAll(' ', '') };
}
