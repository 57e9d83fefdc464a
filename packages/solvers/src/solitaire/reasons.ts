import type { SolitaireMove, SolitaireState } from '@tiletrio/engine';
import { solitaire } from '@tiletrio/engine/solitaire';
import type { Fault, Merit, Reasons } from '../reason.ts';

/** Where the current card comes to rest: `top` is what its merges make of it, and `below` the card under that. */
function landing(state: SolitaireState, move: SolitaireMove) {
  if (move === 'discard') return undefined;
  const cards = solitaire.outcomes(state, move)[0]!.state.columns[move.column]!;
  const [top, below] = [cards.at(-1)!, cards.at(-2)];
  const merges = top > state.current;
  return {
    column: move.column,
    top,
    below,
    merges,
    // After a merge, the card below was buried already.
    buried: !merges && below !== undefined && below < top ? below : undefined,
    fills: !merges && cards.length === state.height,
  };
}

function fault(state: SolitaireState, played: SolitaireMove, best: SolitaireMove): Fault | undefined {
  const [laid, better] = [landing(state, played), landing(state, best)];
  if (laid?.buried && !better?.buried) return { code: 'buries', card: laid.buried, under: laid.top };
  if (better?.merges && !laid?.merges) return { code: 'misses-merge', tile: state.current };
  return laid?.fills && !better?.fills ? { code: 'fills-column', column: laid.column } : undefined;
}

function merit(state: SolitaireState, move: SolitaireMove): Merit | undefined {
  const laid = landing(state, move);
  if (!laid) return undefined;
  if (laid.merges) return { code: 'merges', tile: laid.top };
  if (laid.top === state.next) return { code: 'prepares-merge', tile: laid.top };
  if (laid.below === undefined || laid.buried) return undefined;
  const couldBury = solitaire.legalMoves(state).some((other) => landing(state, other)?.buried);
  return couldBury ? { code: 'keeps-order', card: laid.top, on: laid.below } : undefined;
}

export const solitaireReasons: Reasons<SolitaireState, SolitaireMove> = { fault, merit };
