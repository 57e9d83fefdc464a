import type { Page } from '@playwright/test';
import { createSession, game2048 } from '@tiletrio/engine';
import { median } from '../lib/stats.ts';
import { printTable } from '../lib/table.ts';
import { timeBatch } from './long-game.ts';
import { APPS, openGame, type Rig } from './pages.ts';

const GAMES = 10_000;
const ROUNDS = 11;
/** A link, so that both devices play one deal and an undo asks nothing. */
const ROUTE = '#/2048?size=5&seed=history';
/** Long enough for the work that a page puts off until it has settled. */
const SETTLING = 1500;

function finishedGame(index: number) {
  const session = createSession(game2048, { seed: `game-${index}` });
  for (let turn = 0; !session.state.over; turn++) {
    const moves = game2048.legalMoves(session.state);
    session.play(moves[turn % moves.length]!);
  }
  const { score, moveCount: moves, won } = session.state;
  const flags = { origin: 'dealt', assisted: false, autoPlayed: false };
  const deal = { id: `game${index}`, game: '2048', mode: 'classic', options: session.options };
  return {
    ...deal,
    ...flags,
    score,
    moves,
    won,
    elapsed: 60_000,
    finishedAt: 1.7e12 + index * 1e7,
    replay: session.toReplay(),
  };
}

async function importGames(page: Page, results: readonly object[]): Promise<void> {
  const file = {
    format: 1,
    kind: 'tiletrio-data',
    saves: [],
    results,
    bests: {},
    settings: {},
    name: '',
    signatures: [],
  };
  await page.evaluate(() => (location.hash = '#/data'));
  await page.setInputFiles('input[type=file]', {
    name: 'games.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(file)),
  });
  await page.waitForSelector('[data-import="done"]', { timeout: 600_000 });
}

/** The main thread's processor time from a load until the page has settled, in milliseconds. */
async function timeOpening(page: Page, address: string): Promise<number> {
  await page.goto('about:blank');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.goto(address);
  await page.waitForSelector('[data-piece]');
  await page.waitForTimeout(SETTLING);
  const { metrics } = await devtools.send('Performance.getMetrics');
  await devtools.detach();
  return metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
}

export async function measureLongHistory(rig: Rig): Promise<void> {
  const results = Array.from({ length: GAMES }, (_, index) => finishedGame(index));
  const rows = [];
  for (const app of APPS) {
    const [empty, full] = [await openGame(rig, app, ROUTE), await openGame(rig, app, ROUTE)];
    await importGames(empty, []);
    await importGames(full, results);
    const address = `${rig.site}/${app}/${ROUTE}`;
    const [openings, moves] = [[], []] as [number[], number[]];
    for (let round = 0; round < ROUNDS; round++)
      openings.push((await timeOpening(full, address)) / (await timeOpening(empty, address)));
    for (let round = 0; round < 4 * ROUNDS; round++) moves.push((await timeBatch(full)) / (await timeBatch(empty)));
    rows.push([app, median(openings).toFixed(2), median(moves).toFixed(2)]);
    for (const page of [empty, full]) await page.close();
  }
  printTable(['10,000 finished games ÷ none', 'Opening a game', 'A move'], rows);
}
