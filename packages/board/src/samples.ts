import type { GameId } from '@tiletrio/engine/core';
import { sample as sample2048 } from './games/2048/layout.ts';
import { sample as colourSort } from './games/colour-sort/layout.ts';
import { sample as solitaire } from './games/solitaire/layout.ts';
import { stillScene } from './picture.ts';
import type { Scene } from './scene.ts';
import type { Sample } from './view.ts';

const samples: Record<GameId, () => Sample> = { '2048': sample2048, 'colour-sort': colourSort, solitaire };

/** A picture of a game in mid-play. It needs none of the rules, and has no words in it. */
export function sampleScene(gameId: GameId): Scene {
  const { layout, look, columns } = samples[gameId]();
  const cells = Object.entries(columns).flatMap(([column, values]) =>
    values.flatMap((value, row) => (value === null ? [] : [{ value, column: Number(column), row }])),
  );
  const pieces = cells.map((cell, id) => ({ ...cell, id }));
  return stillScene(gameId, layout, pieces, look);
}
