// Any of the games in a terminal: node terminal.js solitaire seed=abc discards=2
import { createInterface } from 'node:readline';
import { loadReplay } from '@tiletrio/engine';

const [id = '2048', ...settings] = process.argv.slice(2);
const options = { seed: Date.now(), ...Object.fromEntries(settings.map((setting) => setting.split(/=(.*)/s))) };

// A replay with no moves is a new game, with its id and options checked.
const loaded = loadReplay({ format: 1, game: id, options, moves: '' });
if (!loaded.ok) {
  console.error(loaded.error.message);
  process.exit(1);
}
const { session } = loaded;
const { game } = session;

function show() {
  const { state } = session;
  const lines = game.formatPosition(state).split(/\/| (?=\|)/);
  const pad = (/** @type {string} */ word) => word.padStart(5);
  console.log(`\n${lines.map((line) => line.split(' ').map(pad).join('')).join('\n')}\n`);
  console.log(`Move ${state.moveCount}${state.score === undefined ? '' : `, score ${state.score}`}`);
  if (state.won || state.over) console.log(state.won ? 'You won.' : 'You lost.');
  console.log(`Type one of: ${[...game.legalMoves(state).map(game.formatMove), 'undo', 'redo', 'quit'].join(' ')}`);
}

/** @param {string} text */
function play(text) {
  const read = game.parseMove(text);
  const result = read.ok ? session.play(read.move) : read;
  if (!result.ok) console.log(`No: ${result.error.message}.`);
}

session.subscribe(show);
show();
for await (const line of createInterface({ input: process.stdin })) {
  const word = line.trim().toLowerCase();
  if (word === 'quit') break;
  if (word === 'undo' || word === 'redo') session[word]();
  else play(word);
}
process.stdin.destroy();
console.log(JSON.stringify(session.toReplay()));
