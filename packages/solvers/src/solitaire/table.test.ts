import { solitaire } from '@tiletrio/engine';
import { expect, test } from 'vitest';
import { rankOf } from '../rank-of.ts';
import { randomStates } from '../testing/play.ts';
import { createFeatureWriter, ENTRIES, FEATURES } from './features.ts';
import { DISCARD, Table } from './table.ts';

const states = Array.from({ length: 40 }, (_, seed) =>
  randomStates(solitaire, { seed, height: 5 + (seed % 8), discards: seed % 10, target: seed % 2 ? 128 : 2048 }),
).flat();

function tableOf(state) {
  const table = new Table();
  table.load(state);
  return table;
}

const view = ({ lengths, largest, ends, discardsLeft }) => [...lengths, ...largest, ...ends, discardsLeft].join();

test('the table follows the engine, move for move, and takes each move back', () => {
  expect(states.some(({ won }) => won)).toBe(true);
  for (const state of states.filter(({ over }) => !over)) {
    const table = tableOf(state);
    [0, 1, 2, 3, DISCARD].forEach((index) => {
      const outcomes = solitaire.outcomes(state, index === DISCARD ? 'discard' : { column: index });
      expect(table.allows(index, rankOf(state.current))).toBe(outcomes.length > 0);
      if (outcomes.length === 0) return;
      const next = outcomes[0].state;
      const memo = table.play(index, rankOf(state.current));
      const over = table.isWon() || table.isStuck(rankOf(state.next));
      expect([view(table), table.drawBound(), table.isWon(), over]).toEqual([
        view(tableOf(next)),
        outcomes.length,
        next.won,
        next.over,
      ]);
      table.undo(index, memo);
      expect(view(table)).toBe(view(tableOf(state)));
    });
  }
});

test('features stay inside the weights, also with huge cards on the tallest table', () => {
  const huge = Array(12)
    .fill(2 ** 20)
    .join(' ');
  const position = `${huge}/${huge}/${huge}/. | 64 64`;
  for (const state of [...states, solitaire.start({ seed: 'x', height: 12, discards: 9, target: 2 ** 30, position })]) {
    const features = new Int32Array(FEATURES);
    const { writeTable, writeCard } = createFeatureWriter(tableOf(state), features);
    writeTable();
    writeCard(rankOf(state.current));
    expect(features.every((entry) => entry >= 0 && entry < ENTRIES)).toBe(true);
  }
});
