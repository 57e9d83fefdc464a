import '@tiletrio/board/marks.css';
import { createInput, type BoardInput } from '@tiletrio/board';
import { createSession } from '@tiletrio/engine/core';
import { addressOf, HOME, modeAddress, type Route } from '../base/routes.ts';
import { createStore, together, type Store } from '../base/store.ts';
import { road } from '../games/2048/road.ts';
import { coach } from '../messages/en/coach.ts';
import { learn } from '../messages/en/learn.ts';
import { createBoard, type Board } from '../play/board.ts';
import type { GameDefinition, Script } from '../play/definition.ts';
import type { Features } from './features.ts';
import { giveFeedback } from './feedback.ts';
import { unknownGamePage, type PageBase, type ProblemPage } from './page.ts';

/** What sets one lesson apart from another. */
interface Teaching extends Pick<PageBase, 'subtitle'> {
  /** From the catalogue: one for each move, and one for the end. */
  readonly sentences: readonly string[];
  /** The label of the way on, and whether that is open before the end. */
  readonly onward: string;
  readonly canSkip: boolean;
  goOn(this: void): void;
}

/** A board that teaches by doing. Until its last step, it takes only the move that it marks. */
export interface LearnPage extends PageBase, Teaching {
  readonly kind: 'learn';
  readonly definition: GameDefinition;
  readonly board: Board;
  readonly input: BoardInput;
  /** How many of the `steps` moves are made. */
  readonly step: Store<number>;
  readonly steps: number;
  close(this: void): void;
}

type Needs = Pick<Features, 'boardSetup' | 'translate' | 'navigation' | 'settings' | 'platform'>;

function createLearnPage(
  needs: Needs,
  definition: GameDefinition,
  { options, moves }: Script,
  teaching: Teaching,
): LearnPage {
  const { game, view } = definition;
  const session = createSession(game, { seed: 'learn', ...options });
  const board = createBoard(view, session, needs.boardSetup);
  const input = createInput(board);
  const step = createStore(0);

  function markMove(message = ''): void {
    const parsed = game.parseMove(moves[step.get()] ?? '');
    if (parsed.ok) board.point([{ kind: 'best', move: parsed.move }], message);
  }

  markMove();
  board.onChange((change) => {
    if (change.type !== 'play' || step.get() === moves.length) return;
    const isMarked = game.formatMove(change.move) === moves[step.get()];
    if (isMarked) step.set(session.cursor);
    else board.undo();
    markMove(isMarked || session.state.won ? '' : needs.translate(learn).followTheMark);
  });

  return {
    ...teaching,
    kind: 'learn',
    definition,
    board,
    input,
    step,
    steps: moves.length,
    effectOf: input.effectOf,
    close: giveFeedback(needs, definition, board),
  };
}

/** It leads to a game, or back to the address that sent a newcomer here. */
function firstLesson(needs: Needs, definition: GameDefinition, next: string | undefined): LearnPage {
  const { id, tutorial } = definition;
  const text = needs.translate(learn);
  function goOn(): void {
    // A game that has a mode to resume is not taught again.
    needs.settings.change({ lastModes: { [id]: tutorial.firstMode, ...needs.settings.get().lastModes } });
    needs.navigation.replacePage(next ? HOME + next : modeAddress(id, tutorial.firstMode));
  }
  return createLearnPage(needs, definition, tutorial, {
    sentences: text.steps[id],
    onward: text.play,
    canSkip: true,
    goOn,
  });
}

/** Each leads to the next, and the last to the first drill. */
function roadLesson(needs: Needs, definition: GameDefinition, index: number): LearnPage {
  const text = needs.translate(coach);
  const [lesson, next] = [road.lessons[index]!, road.lessons[index + 1]];
  const drill = road.drills[0]!.options;
  const address = next
    ? addressOf(`learn/${road.game}`, { lesson: next.id })
    : addressOf(road.game, { ...drill, seed: needs.platform.randomText() });
  const page = createLearnPage(needs, definition, lesson, {
    subtitle: { label: text.lessons[lesson.id].title, address: addressOf('coach') },
    sentences: text.lessons[lesson.id].steps,
    onward: next ? text.next : text.drill(drill.target),
    canSkip: false,
    goOn: () => needs.navigation.replacePage(address),
  });
  const stopMarking = page.step.subscribe(
    () => page.step.get() === page.steps && needs.settings.change({ lessons: { [lesson.id]: true } }),
  );
  return { ...page, close: together(page.close, stopMarking) };
}

export async function prepareLearnPage(
  needs: Needs & Pick<Features, 'games'>,
  { part, query }: Route,
): Promise<() => LearnPage | ProblemPage> {
  const game = needs.games.find(part);
  const definition = game && (await needs.games.load(game.id));
  if (!definition) return () => unknownGamePage(needs, part);
  const index = road.lessons.findIndex(({ id }) => definition.id === road.game && id === query.lesson);
  return () => (index < 0 ? firstLesson(needs, definition, query.next) : roadLesson(needs, definition, index));
}
