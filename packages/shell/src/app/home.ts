import { pictureOf, type Scene } from '@tiletrio/board';
import { sampleScene } from '@tiletrio/board/samples';
import type { GameId } from '@tiletrio/engine/core';
import { ignoreLoadFailure } from '../base/errors.ts';
import { onDemand } from '../base/on-demand.ts';
import { addressOf, modeSlot } from '../base/routes.ts';
import { derive, watch, type Store } from '../base/store.ts';
import type { Clubs } from '../features/clubs/clubs.ts';
import { stateAt } from '../features/history/stored-game.ts';
import { isInProgress } from '../features/saves/saves.ts';
import type { GameSummary } from '../play/definition.ts';
import { findMode, levelId, levelIn, LINK, PRACTICE } from '../play/modes.ts';
import type { GameFact } from '../storage/fact-schemas.ts';
import type { Features } from './features.ts';
import { journeyPath, journeyStatus, type JourneyPath } from './journey.ts';
import type { PageBase } from './page.ts';
import { modeToResume } from './play/resume.ts';
import { dayStatus, type DayStatus } from './puzzles/day.ts';

const services = onDemand(() => import('./services.ts'));

/** Where the player stands in one game. */
export interface GameStatus {
  readonly address: string;
  /** The score of the game in progress, if there is one. */
  readonly scoreSoFar: number | undefined;
  /** That game's board. */
  readonly board: GameFact | undefined;
  /** The level that is in play or comes next, for a player who is on the journey. */
  readonly level: number | undefined;
}

export function gameStatus(
  needs: Pick<Features, 'saves' | 'settings' | 'dailies' | 'games' | 'bests'>,
  game: GameId,
): Store<GameStatus> {
  const isWaiting = (save: GameFact) =>
    save.game === game && isInProgress(save) && ![LINK.id, PRACTICE.id].includes(save.mode);
  return derive(() => {
    const lastMode = modeToResume(needs, game);
    const last = needs.saves.peek(modeSlot(game, lastMode));
    const save = isInProgress(last) ? last : needs.saves.current().find(isWaiting);
    const level = levelIn(save?.mode ?? lastMode);
    return {
      address: addressOf(save && save !== last ? save.slot : game),
      scoreSoFar: save?.score,
      board: save,
      level: level && !save && last?.finished ? journeyStatus(needs, game).get().next.level : level,
    };
  });
}

type PlayNeeds = Pick<Features, 'saves' | 'settings' | 'dailies' | 'games' | 'dealer' | 'navigation' | 'bests'>;

/** Continues a game, or begins one; a newcomer is taught first. It never opens a game that is over. */
export async function playGame(needs: PlayNeeds, { id }: GameSummary): Promise<void> {
  const { saves, settings, games, dealer, navigation } = needs;
  const { address, scoreSoFar } = gameStatus(needs, id).get();
  if (scoreSoFar === undefined && !settings.get().lastModes[id]) return navigation.go(addressOf(`learn/${id}`));
  const last = modeToResume(needs, id);
  if (scoreSoFar !== undefined || !saves.peek(modeSlot(id, last))?.finished) return navigation.go(address);
  const definition = await games.load(id);
  const mode = findMode(definition, last);
  const next =
    mode?.kind === 'level'
      ? findMode(definition, levelId(journeyStatus(needs, id).get().next.level))
      : [mode, ...definition.modes].find((other) => other?.deal === 'fresh');
  dealer.deal(definition, next ?? definition.modes[0]);
}

export interface HomeCard {
  readonly game: GameSummary;
  readonly status: Store<GameStatus>;
  /** The player's own board while a game goes on, once its rules have loaded. Otherwise a sample. */
  readonly picture: Store<Scene | undefined>;
  play(): void;
}

export type HomeClubs = Pick<Clubs, 'all' | 'show'>;

export interface HomePage extends PageBase {
  readonly kind: 'home';
  readonly today: Store<DayStatus>;
  /** Undefined for a player who is in none, and until their code has come. */
  readonly clubs: Store<HomeClubs | undefined>;
  readonly cards: readonly HomeCard[];
  readonly journeys: readonly JourneyPath[];
}

function createCard(features: Features, game: GameSummary): HomeCard {
  const status = gameStatus(features, game.id);
  return {
    game,
    status,
    picture: derive(() => {
      const { board } = status.get();
      if (!board) return sampleScene(game.id);
      const definition = features.games.loaded(game.id);
      const state = definition && stateAt(definition, board);
      return state && pictureOf(definition.view, state);
    }),
    play: () => void playGame(features, game).catch(features.report),
  };
}

export function prepareHome(features: Features): () => HomePage {
  const { games, facts } = features;
  const hasClub = derive(() => facts.all('club').some(({ hasLeft }) => !hasLeft));
  return () => ({
    kind: 'home',
    today: dayStatus(features),
    clubs: derive(() => (hasClub.get() ? services.get()?.clubsOf(features) : undefined)),
    close: watch(() => void (hasClub.get() && services.load().catch(ignoreLoadFailure))),
    cards: games.all.map((game) => createCard(features, game)),
    journeys: games.all.flatMap(({ id }) => journeyPath(features, id) ?? []),
  });
}
