import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from '../../test/command.ts';
import { scratchFolder } from '../../test/databases.ts';

const FIRST_MOVE = 'export default (state, { game }) => game.legalMoves(state)[0];';

function arena(line, bot = FIRST_MOVE) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'bot.mjs'), bot);
  return launch(['arena', ...line.split(' ').filter(Boolean)], { cwd }).ended;
}

test("compares a user's module with the advisor, and shows progress", async () => {
  const { status, stdout, stderr } = await arena(
    'bot.mjs advisor --game colour-sort colours=3 --games 4 --max-moves 60',
  );
  expect(status).toBe(0);
  expect(stderr).toContain('8 of 8 games');
  expect(stdout).toMatch(/^player +won +moves\nbot\.mjs +0% \(0% to 49%\) +60 .*\nadvisor +100% \(51% to 100%\)/);
  expect(stdout).toMatch(/^advisor - bot\.mjs +\+100%/m);
  expect(stdout).toContain('bot.mjs was stopped by --max-moves in 4 of them.');
});

test('--json gives the whole result', async () => {
  const { seeds, players } = JSON.parse(
    (await arena('random target=8 --stop-at-win --seed s --games 2 --json')).stdout,
  );
  expect(seeds).toEqual(['s-0', 's-1']);
  expect(players[0].states).toMatchObject(seeds.map(() => ({ target: 8, won: true, over: false })));
});

test.for([
  ['', 2, 'one or more players'],
  ['gone.js', 2, 'There is no file gone.js'],
  ['random --games many', 2, '--games has to be a whole number'],
  ['random --game chess', 2, 'there is no game "chess"'],
  ['random size=9', 2, 'size must be a whole number from 3 to 8'],
  ['bot.mjs --games 1', 1, 'bot.mjs, seed "arena-0", move 1: "north" was refused', "export default () => 'north';"],
])('arena %s fails', async ([line, status, message, bot]) => {
  expect(await arena(line, bot)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
});
