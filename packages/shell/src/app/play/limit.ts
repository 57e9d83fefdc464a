import type { Match } from '../../core/match.ts';
import { LINK } from '../../core/modes.ts';
import { together, type Unsubscribe } from '../../core/store.ts';
import type { Coach } from '../../features/advice/coach.ts';
import type { Context } from '../context.ts';

/** A move limit is chosen before the deal, when par is not known. A link's limit is not the player's to change. */
export function warnOfHopelessLimit({ notices, openDialog }: Context, match: Match, { par }: Coach): Unsubscribe {
  const { definition, session } = match.board;
  const limit = definition.moveLimit?.(session.state);

  function check(): void {
    const known = par.get();
    if (!limit || !known?.proven || known.moves <= limit || session.state.over) return;
    if (match.facts.get().mode === LINK) return;
    notices.show('limit', `This board takes at least ${known.moves} moves, so it cannot be won in ${limit}.`, {
      action: { label: 'Change the limit', run: () => openDialog('modes') },
    });
  }

  check();
  return together(par.subscribe(check), () => notices.hide('limit'));
}
