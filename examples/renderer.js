// One renderer for every game. It draws `pieces` once and then follows events; it knows no rule.
import { createSession, games } from '@tiletrio/engine';

/** @typedef {import('@tiletrio/engine').Piece} Piece */

const HUES = [280, 220, 50, 130, 0, 28, 180];

/** How a value looks, and which way rows count. */
const numbered = {
  label: String,
  hue: (/** @type {number} */ value) => Math.log2(value) * 33,
  top: (/** @type {number} */ row) => row,
};
const lettered = {
  label: (/** @type {number} */ value) => 'PBYGROC'.charAt(value),
  hue: (/** @type {number} */ value) => HUES[value] ?? 0,
  top: (/** @type {number} */ row) => 3 - row,
};

/** @param {Element} parent @param {string} tag */
function add(parent, tag, text = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

/** @param {import('@tiletrio/engine').Game} game @param {string} seed @param {typeof lettered} look */
function mount(game, seed, look) {
  const session = createSession(game, { seed });
  const section = add(document.body, 'section');
  section.dataset.game = game.id;
  const heading = add(section, 'h2');
  const board = add(section, 'figure');
  const controls = add(section, 'p');
  /** @type {Map<number, HTMLElement>} */
  const nodes = new Map();

  /** @param {Omit<Piece, 'value'>} place */
  function move({ id, column, row }) {
    nodes.get(id)?.style.setProperty('translate', `${column * 110}% ${look.top(row) * 110}%`);
  }

  /** @param {Piece} piece */
  function create(piece) {
    const node = add(board, 'b', look.label(piece.value));
    node.style.background = `hsl(${look.hue(piece.value)} 75% 74%)`;
    nodes.set(piece.id, node);
    move(piece);
  }

  /** A piece that has gone stays in view while it slides and fades. @param {number} id */
  function remove(id) {
    const node = nodes.get(id);
    nodes.delete(id);
    node?.animate({ opacity: 0 }, 150).addEventListener('finish', () => node.remove());
  }

  /** @param {import('@tiletrio/engine').GameEvent} event */
  function follow(event) {
    if (event.type === 'moved') move(event);
    if (event.type === 'removed') remove(event.id);
    if (event.type === 'merged') event.from.forEach(remove);
    if (event.type === 'merged' || event.type === 'appeared') create(event);
  }

  function showControls() {
    const { state } = session;
    heading.textContent = `${game.id}: ${state.score ?? state.moveCount}${state.won ? ', won' : state.over ? ', lost' : ''}`;
    controls.replaceChildren();
    for (const legal of game.legalMoves(state)) {
      add(controls, 'button', game.formatMove(legal)).addEventListener('click', () => {
        const result = session.play(legal);
        if (result.ok) result.events.forEach(follow);
      });
    }
  }

  game.pieces(session.state).forEach(create);
  session.subscribe(showControls);
  showControls();
}

const seed = new URLSearchParams(location.search).get('seed') ?? String(Date.now());
mount(games['2048'], seed, numbered);
mount(games['colour-sort'], seed, lettered);
mount(games.solitaire, seed, numbered);
