// oxlint-disable-next-line typescript/triple-slash-reference -- an ambient module cannot be imported
/// <reference path="./css.d.ts" />
import type { GameEvent, GameState, Replay, Session } from '@tiletrio/engine/core';
import { createBoard, type Board } from '../board.ts';
import { create } from '../dom.ts';
import { ATTRIBUTES, loadGame, openSession } from './attributes.ts';
import css from './element.css?inline';
import { messages } from './messages.ts';
import type { GameView } from '../view.ts';
import { createScreen, type Screen } from './screen.ts';

/** The `detail` of a `move` event, which follows each move that is made, redone or played back. */
export interface MoveDetail {
  readonly move: unknown;
  readonly events: readonly GameEvent[];
  readonly state: GameState;
}

/** The `detail` of an `end` event, which follows a move that wins the game or leaves no other. */
export interface EndDetail {
  readonly won: boolean;
  /** Its `over` is false for a win that can be played on from. */
  readonly state: GameState;
  readonly replay: Replay;
}

/** A stand-in on a server, so that importing this there does no harm. */
const Base = (globalThis.HTMLElement as typeof HTMLElement | undefined) ?? (Object as unknown as typeof HTMLElement);

const sheets = new Map<string, CSSStyleSheet>();

/** Shared by every element. Unlike a `<style>`, it is allowed by a strict Content-Security-Policy. */
function sheetOf(text: string): CSSStyleSheet {
  let sheet = sheets.get(text);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    sheets.set(text, sheet);
  }
  return sheet;
}

const stepLength = () => (matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 100);

/** `<tiletrio-game>`: any of the games, playable or played back. Changing an attribute starts a new game. */
export class TiletrioGame extends Base {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: 'open', delegatesFocus: true });
  #isStale = true;
  #starts = 0;
  #game: { board: Board; screen: Screen; stop: () => void } | undefined;

  /** The game on show; undefined until the `start` event, and while an attribute is wrong. What is played on it is drawn. */
  get session(): Session | undefined {
    return this.#game?.board.session;
  }

  connectedCallback(): void {
    this.#refresh();
    this.#game?.screen.setConnected?.(true);
  }

  disconnectedCallback(): void {
    this.#game?.screen.setConnected?.(false);
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    this.#isStale = true;
    if (this.isConnected) this.#refresh();
  }

  #refresh(): void {
    if (this.#isStale) void this.#start();
  }

  async #start(): Promise<void> {
    this.#isStale = false;
    const start = ++this.#starts;
    try {
      // Attributes that are set together may disagree until the last is set, so only the latest start counts.
      const game = await loadGame(this);
      if (start !== this.#starts) return;
      const view = game.createView();
      this.#root.adoptedStyleSheets = [css, game.css].map(sheetOf);
      this.#show(view, openSession(this, view));
    } catch (error) {
      if (start !== this.#starts) return;
      this.#game?.stop();
      this.#game = undefined;
      this.#root.adoptedStyleSheets = [sheetOf(css)];
      const text = messages.cannotStart((error as Error).message);
      this.#root.replaceChildren(create('p', { class: 'frame problem', part: 'frame problem', role: 'alert' }, text));
    }
  }

  #show(view: GameView, session: Session): void {
    this.#game?.stop();
    const board = createBoard(view, session, {
      stepLength: () => (this.closest('[data-motion="off"]') ? 0 : stepLength()),
    });
    const screen = createScreen(board, this.hasAttribute('replay'), () => void this.#start());
    const stops = [board.follow(), this.#sendEvents(board), () => screen.setConnected?.(false)];
    this.#game = { board, screen, stop: () => stops.forEach((stop) => stop()) };
    const hadFocus = this.#root.activeElement !== null;
    this.#root.replaceChildren(screen.node);
    screen.setConnected?.(this.isConnected);
    if (hadFocus) this.focus({ preventScroll: true });
    this.#send('start');
  }

  #send(type: string, detail?: MoveDetail | EndDetail): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #sendEvents(board: Board): () => void {
    let wasWon = board.state.get().won;
    return board.onChange((change) => {
      const state = board.state.get();
      const hasEnded = state.over || (state.won && !wasWon);
      wasWon = state.won;
      if (!('move' in change)) return;
      // Taken first, because a listener to `move` may play on.
      const ending = hasEnded && { won: state.won, state, replay: board.session.toReplay() };
      this.#send('move', { move: change.move, events: change.events, state });
      if (ending) this.#send('end', ending);
    });
  }
}
