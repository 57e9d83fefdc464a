import { createSession, type Session } from '@tiletrio/engine/core';
import { addressOf, modeAddress, modeSlot, slotAt } from '../../base/routes.ts';
import type { GameDefinition } from '../../play/definition.ts';
import type { Match, MatchStart } from '../../play/match.ts';
import { LINK, PRACTICE, type Mode } from '../../play/modes.ts';
import type { GameFact } from '../../storage/fact-schemas.ts';
import type { Notices } from '../notices/notices.ts';
import { isInProgress, type Saves } from '../saves/saves.ts';
import type { Starts } from './starts.ts';

/** Begins games and shows them. It asks nothing first: a game that it replaces is kept, and one tap brings it back. */
export interface Dealer {
  deal(definition: GameDefinition, mode: Mode): void;
  /** Another deal like this match's. From a mode that has only one, it goes to a mode that has more. */
  dealNew(match: Match): void;
  dealAgain(match: Match): void;
  /** The game up to the cursor, as practice. Having seen how it went on counts as an assist. */
  playOnFrom(source: Session, autoPlayed: boolean): void;
  /** By the game's id. */
  bringBack(id: string): Promise<void>;
  offerBack(id: string): void;
}

interface Needs {
  readonly saves: Saves;
  readonly starts: Starts;
  readonly notices: Notices;
  /** Loads a game, by its id. */
  recall(id: string): Promise<GameFact | undefined>;
  randomText(): string;
  /** Closes the page on show, so that its clock is saved, then runs `change` and shows the address. */
  reopen(address: string, change?: () => void): void;
}

export function createDealer({ saves, starts, notices, recall, randomText, reopen }: Needs): Dealer {
  const offerBack = (id: string) => notices.show('putAside', { act: () => void bringBack(id) });

  async function bringBack(id: string): Promise<void> {
    notices.hide('putAside');
    const game = await recall(id);
    if (game?.log) reopen(addressOf(game.slot), () => saves.resume(id));
    else notices.show('notRecalled');
  }

  function begin(start: MatchStart): void {
    reopen(addressOf(start.facts.slot), () => {
      const replaced = saves.place(start);
      if (isInProgress(replaced)) offerBack(replaced.id);
    });
  }

  const deal = (definition: GameDefinition, mode: Mode) => begin(starts.deal(definition, mode));

  return {
    deal,
    bringBack,
    offerBack,
    dealNew({ definition, mode, session, facts }) {
      if (mode.deal === 'fresh') return deal(definition, mode);
      // A link keeps its slot and its game, so a new deal with the same options is a new link.
      if (mode.id === LINK.id) {
        const { position, ...kept } = session.options;
        // Where nothing is drawn, the same position would be the same deal.
        const start = position === undefined || definition.scoring.hasPar ? {} : { position };
        const [options, { timeLimit }] = [{ ...kept, ...start, seed: randomText() }, facts.get()];
        const slot = slotAt(addressOf(definition.id, { ...options, timeLimit: timeLimit || undefined }));
        return begin(starts.from(createSession(definition.game, options), { slot, mode: mode.id, timeLimit }));
      }
      const other = definition.modes.find((candidate) => candidate.deal === 'fresh') ?? definition.modes[0];
      if (isInProgress(saves.peek(modeSlot(definition.id, other.id)))) {
        reopen(modeAddress(definition.id, other.id));
        return notices.show('gameWaiting', { act: () => deal(definition, other) });
      }
      deal(definition, other);
      if (mode.deal === 'fixed') notices.show('leftFixedDeal', { act: () => reopen(addressOf(facts.get().slot)) });
    },
    dealAgain({ definition, mode, session, facts }) {
      if (session.length === 0) return;
      const { slot, timeLimit, par, challenge } = facts.get();
      // A fixed board takes its limits as they are set now.
      const limited = mode.deal === 'fixed' && mode.setup ? starts.deal(definition, mode) : undefined;
      begin(
        starts.from(limited?.session ?? createSession(definition.game, session.options), {
          slot,
          mode: mode.id,
          timeLimit: limited?.facts.timeLimit ?? timeLimit,
          par,
          challenge,
        }),
      );
    },
    playOnFrom(source, autoPlayed) {
      const session = createSession(source.game, source.options);
      for (let index = 0; index < source.cursor; index++) session.play(source.moveAt(index));
      begin(
        starts.from(session, {
          slot: modeSlot(source.game.id, PRACTICE.id),
          mode: PRACTICE.id,
          assisted: true,
          autoPlayed,
          givenMoves: session.cursor,
        }),
      );
    },
  };
}
