import type { GameDefinition, MoveButton } from '../../core/definition.ts';
import type { Key } from '../../core/keys.ts';
import { isFinal, type Match } from '../../core/match.ts';
import { derive, type Store } from '../../core/store.ts';
import { choice, present, type Action, type Group, type Shortcut } from '../../core/view.ts';
import { PACES, type Coach } from '../../features/advice/coach.ts';
import type { Context } from '../context.ts';
import { dealAgain, dealNew, offerBack } from './deal.ts';

interface Controls {
  readonly toolbar: Store<Group>;
  readonly pad: Store<Group | undefined>;
  readonly autoPlay: () => void;
  effectOf(key: Key): (() => void) | undefined;
}

/** From this many moves on, a stray key must not hand the game to auto-play. */
const WORTH_ASKING = 20;

// Letters that AZERTY, QWERTZ and QWERTY all keep clear of the WASD and HJKL places.
export const shortcutsOf = (definition?: GameDefinition): Shortcut[] => [
  ...(definition?.shortcuts ?? []),
  { keys: 'U or Ctrl+Z', effect: 'Undo' },
  { keys: 'R or Ctrl+Y', effect: 'Redo' },
  { keys: 'T', effect: 'Hint' },
  { keys: 'P', effect: 'Auto-play' },
  { keys: 'N', effect: 'New game' },
  { keys: 'B', effect: 'Begin the deal again' },
  { keys: 'M', effect: 'Menu' },
  { keys: '?', effect: 'How to play' },
];

export function createControls(context: Context, match: Match, coach: Coach): Controls {
  const { settings } = context;
  const { board } = match;
  const { definition, session } = board;
  const assist = (effect: () => unknown) => () => {
    if (settings.get().allowsAssists) effect();
  };
  const autoPlay = assist(() => (coach.activity.get() === 'playing' ? coach.stop() : coach.autoPlay()));
  const newGame = () => dealNew(context, match);
  const restart = () => dealAgain(context, match);

  // A letter is easily pressed by mistake, as by typing a name outside its field, so even a finished game is offered back.
  const replaceByKey = (replace: () => void) => () => {
    replace();
    const replaced = context.saves.shelved().find(({ facts }) => facts.id === match.facts.get().id);
    if (replaced) offerBack(context, replaced);
  };

  function autoPlayByKey(): void {
    if (session.length < WORTH_ASKING || match.facts.get().autoPlayed) return autoPlay();
    const action = { label: 'Start auto-play', run: autoPlay };
    context.notices.show('advice', 'An auto-played game sets no best and no streak.', { action });
  }

  const commands = new Map([
    ['u', assist(board.undo)],
    ['r', assist(board.redo)],
    ['t', assist(coach.hint)],
    ['p', assist(autoPlayByKey)],
    ['n', replaceByKey(newGame)],
    ['b', replaceByKey(restart)],
  ]);

  const moveAction = ({ label, icon, move }: MoveButton<unknown>): Action => ({
    label,
    icon,
    run: () => board.play(move),
  });
  const extraMoves = () => definition.extraMoves?.(session.state) ?? [];
  // Text compares by value, so most moves leave the toolbar as it is.
  const abilities = derive([board.state], () =>
    [session.canUndo, session.canRedo, ...extraMoves().map(({ label }) => label)].join(),
  );

  function playingActions(): Action[] {
    const { allowsAssists, showsPad } = settings.get();
    const isTimeUp = match.ending.get() === 'timed-out';
    const isThinking = coach.activity.get() === 'thinking';
    return present<Action>(
      allowsAssists && { label: 'Undo', icon: 'undo', disabled: !session.canUndo || isTimeUp, run: board.undo },
      allowsAssists && { label: 'Redo', icon: 'redo', disabled: !session.canRedo || isTimeUp, run: board.redo },
      allowsAssists &&
        definition.hasAdvisor && {
          label: 'Hint',
          icon: 'hint',
          className: isThinking ? 'busy' : '',
          disabled: isFinal(match.ending.get()),
          run: coach.hint,
        },
      ...extraMoves().map(moveAction),
      definition.pad && {
        label: 'Arrows',
        icon: 'keys',
        selected: showsPad,
        run: () => settings.change({ showsPad: !showsPad }),
      },
      definition.isPuzzle && { label: 'Restart', icon: 'restart', disabled: session.length === 0, run: restart },
      { label: 'New game', icon: 'plus', run: newGame },
    );
  }

  const autoActions = (): Action[] => [
    ...choice<number>('Speed', PACES, coach.pace.get(), coach.pace.set).actions,
    { label: 'Stop', icon: 'stop', className: 'primary', run: coach.stop },
  ];

  return {
    autoPlay,
    effectOf: (key) => commands.get(key.name),
    toolbar: derive([abilities, settings, match.ending, coach.activity, coach.pace], () =>
      coach.activity.get() === 'playing'
        ? { label: 'Auto-play', actions: autoActions() }
        : { label: 'Game', actions: playingActions() },
    ),
    pad: derive([settings], () =>
      definition.pad && settings.get().showsPad
        ? {
            label: 'Arrow keys',
            actions: definition.pad.map((button) => ({ ...moveAction(button), className: 'icon-only' })),
          }
        : undefined,
    ),
  };
}
