import { loadReplay } from '@tiletrio/engine';
import { decodeText, type GameOptions } from '@tiletrio/engine/core';
import { startShell } from '@tiletrio/shell/app/shell';
import type { Board } from '@tiletrio/board';
import type { GameDefinition } from '@tiletrio/shell/play/definition';
import { describeError } from '../text.ts';
import { addressOf, HOME } from '@tiletrio/shell/base/routes';
import { createStore } from '@tiletrio/shell/base/store';
import { common } from '@tiletrio/shell/messages/en/common';
import { sentence } from '@tiletrio/shell/messages/en/format';
import type { AppName } from '../apps.ts';
import { byId, element, icon } from '../dom.ts';
import { openFrame } from '../frames.ts';
import { inventGame } from '../replay.ts';
import { createDriver } from './driver.ts';
import { listenToFrame, listenToPage } from './input.ts';
import { createSandbox } from './platform.ts';
import { watchFrames } from './watch.ts';

/** Room for the engine's longest replay, saved as UTF-16. */
const LARGEST_FILE = 32_000_000;

export interface Deal {
  readonly definition: GameDefinition;
  readonly options: GameOptions;
}

export interface Play {
  /** The deal last on show. */
  deal(): Deal;
  /** Stops whatever moves by itself, and holds the game's clock until the signal aborts. */
  rest(until: AbortSignal): void;
}

/** One shell, drawn by both apps: whatever is done in either frame is done in both. */
export async function startPlay(): Promise<Play> {
  const seed = byId('seed', HTMLInputElement);
  const problem = byId('play-problem', HTMLElement);
  const replayButton = byId('replay', HTMLButtonElement);
  const file = byId('replay-file', HTMLInputElement);

  const open = (app: AppName) => openFrame(app, byId(`${app}-frame`, HTMLElement));
  const [React, Solid] = await Promise.all([open('React'), open('Solid')]);
  const documents = [document, React.root.ownerDocument, Solid.root.ownerDocument];
  const isResting = createStore(false);
  const platform = createSandbox(HOME, documents, isResting);
  // The name marks a link in the app's header, which the frames hide.
  const shell = await startShell(platform, 'react');
  const definitions = await shell.games.loadAll();
  let deal: Deal = { definition: definitions[0]!, options: { seed: seed.defaultValue } };
  const driver = createDriver();
  let onOpen: ((board: Board) => void) | undefined;

  const matchInPlay = () => {
    const page = shell.page.get();
    return page?.kind === 'play' ? page.match : undefined;
  };

  function show(gameId: string, options: GameOptions, then?: (board: Board) => void): void {
    const route = addressOf(gameId, options);
    const board = matchInPlay()?.board;
    problem.textContent = '';
    if (board?.session.game.id === gameId && route === platform.address.hash.get()) return then?.(board);
    onOpen = then;
    platform.address.go(route);
  }

  function dealAfresh({ game }: GameDefinition): void {
    const parsed = game.parseOptions({ seed: seed.value || platform.randomText() });
    driver.stop();
    if (parsed.ok) show(game.id, parsed.options, (board) => board.session.cursor > 0 && board.seek(0));
    else problem.textContent = sentence(parsed.error.message);
  }

  async function openReplay(chosen: File): Promise<void> {
    if (chosen.size > LARGEST_FILE) throw new Error('that file is too large to be a replay');
    const loaded = loadReplay(decodeText(new Uint8Array(await chosen.arrayBuffer())));
    if (!loaded.ok) throw new Error(loaded.error.message);
    const { session } = loaded;
    show(session.game.id, session.options, (board) => driver.drive(board, session));
  }

  const tabs = definitions.map((definition) => {
    const button = element('button', { type: 'button', class: 'button' }, common.english.titles[definition.id]);
    button.addEventListener('click', () => dealAfresh(definition));
    return { definition, button };
  });
  byId('games', HTMLElement).replaceChildren(...tabs.map(({ button }) => button));

  shell.page.subscribe(() => {
    const match = matchInPlay();
    const then = onOpen;
    onOpen = undefined;
    driver.stop();
    if (!match) return;
    deal = { definition: match.definition, options: match.session.options };
    seed.value = deal.options.seed;
    for (const { definition, button } of tabs)
      button.setAttribute('aria-pressed', String(definition === deal.definition));
    then?.(match.board);
  });
  show(deal.definition.id, deal.options);

  byId('deal', HTMLFormElement).addEventListener('submit', (event) => {
    event.preventDefault();
    dealAfresh(deal.definition);
    // Out of the field, so that the next key plays.
    if (!problem.textContent) byId('deal-button', HTMLElement).focus();
  });

  driver.isDriving.subscribe(() => {
    const [name, label] = driver.isDriving.get() ? (['stop', 'Stop'] as const) : (['play', 'Replay'] as const);
    replayButton.replaceChildren(icon(name), element('span', { class: 'label' }, label));
  });
  replayButton.addEventListener('click', () => {
    const { definition, options } = deal;
    if (driver.isDriving.get()) driver.stop();
    else show(definition.game.id, options, (board) => driver.drive(board, inventGame(definition.game, options)));
  });

  byId('open-replay', HTMLButtonElement).addEventListener('click', () => file.click());
  file.addEventListener('change', () => {
    const [chosen] = file.files ?? [];
    if (chosen) openReplay(chosen).catch((error: unknown) => (problem.textContent = describeError(error)));
    file.value = '';
  });

  Solid.root.ownerDocument.body.classList.add('silent');
  watchFrames({ React, Solid });
  listenToPage(byId('frames', HTMLElement), shell);
  for (const frame of [React, Solid]) {
    listenToFrame(frame, shell);
    frame.renderer.mountApp(frame.root, shell);
  }

  return {
    deal: () => deal,
    rest(until) {
      isResting.set(true);
      until.addEventListener('abort', () => isResting.set(false));
      driver.stop();
      shell.page.get()?.interrupt?.(undefined);
    },
  };
}
