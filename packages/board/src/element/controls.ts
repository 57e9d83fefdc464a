import type { Board } from '../board.ts';
import { create, createButton, setEnabled, setText } from '../dom.ts';
import type { Key } from '../keys.ts';
import { messages } from './messages.ts';

/** The buttons under a board, and what they need while the element is in a page. */
export interface Controls {
  readonly nodes: readonly HTMLElement[];
  /** Brings them up to date with the session. */
  update(): void;
  effectOf(key: Key): (() => unknown) | undefined;
  /** Told when the element enters or leaves a page. */
  setConnected?(isConnected: boolean): void;
}

export function playControls(board: Board, startAgain: () => void): Controls {
  const { session } = board;
  const moves = board.buttons.get().map(({ label, move }) => createButton(label, () => board.play(move)));
  const undo = createButton(messages.undo, board.undo);
  const newGame = createButton(messages.newGame, ({ detail: clicks }) => {
    const isConfirmed = board.message.get() === messages.confirmNewGame && clicks < 2;
    if (session.cursor === 0 || session.state.over || isConfirmed) startAgain();
    else board.point([], messages.confirmNewGame);
  });
  return {
    nodes: [...moves, undo, newGame],
    update() {
      setEnabled(undo, session.canUndo);
      moves.forEach((node, index) => {
        const { label = '', disabled } = board.buttons.get()[index] ?? {};
        setText(node, label);
        setEnabled(node, !disabled);
      });
    },
    effectOf: ({ name }) => (name === 'u' ? board.undo : name === 'r' ? board.redo : undefined),
  };
}

const PLAYBACK_MILLISECONDS = 450;

export function replayControls(board: Board, onPlaying: (isPlaying: boolean) => void): Controls {
  const { session } = board;
  let isPlaying = true;
  let timer: ReturnType<typeof setInterval> | undefined;

  function setConnected(isConnected: boolean): void {
    clearInterval(timer);
    if (isConnected && isPlaying) timer = setInterval(advance, PLAYBACK_MILLISECONDS);
    setText(toggle, isPlaying ? messages.pause : messages.play);
    onPlaying(isPlaying);
  }

  function setPlaying(wanted: boolean): void {
    isPlaying = wanted;
    setConnected(toggle.isConnected);
  }

  function advance(): void {
    board.redo();
    if (!session.canRedo) setPlaying(false);
  }

  const paused = (step: () => unknown) => () => {
    setPlaying(false);
    step();
  };
  const stepBack = paused(() => board.seek(session.cursor - 1));
  const stepForward = paused(board.redo);
  const back = createButton(messages.back, stepBack);
  const forward = createButton(messages.forward, stepForward);
  const toggle = createButton(messages.pause, () => {
    if (!isPlaying && !session.canRedo) board.seek(0);
    setPlaying(!isPlaying);
  });
  const slider = create('input', { type: 'range', max: String(session.length), 'aria-label': messages.cursor });
  slider.addEventListener(
    'input',
    paused(() => board.seek(slider.valueAsNumber)),
  );

  return {
    nodes: [slider, back, toggle, forward],
    update() {
      slider.valueAsNumber = session.cursor;
      setEnabled(back, session.canUndo);
      setEnabled(forward, session.canRedo);
    },
    effectOf: ({ name }) => (name === 'ArrowLeft' ? stepBack : name === 'ArrowRight' ? stepForward : undefined),
    setConnected,
  };
}
