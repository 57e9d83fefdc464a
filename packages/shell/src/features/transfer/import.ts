// An import checks the whole file, and then adds it in one transaction.
import { parseName } from '@tiletrio/leaderboard/names';
import { parseJson } from '../../base/json.ts';
import type { Games } from '../../games/list.ts';
import type { Platform } from '../../platform/platform.ts';
import { checkFact } from '../../storage/check.ts';
import type { Fact, GameFact } from '../../storage/fact-schemas.ts';
import { LOSS, type Facts } from '../../storage/facts.ts';
import { revivedId } from '../../storage/merge.ts';
import { goesOnFrom } from '../../storage/move-log.ts';
import type { History } from '../history/history.ts';
import { playThrough } from '../history/play-through.ts';
import { isInProgress, type Saves } from '../saves/saves.ts';
import { factsInExport } from '../upgrade/released-records.ts';
import { check, FORMAT, outlineOf, readText, Refused } from './file.ts';

export interface Needs {
  readonly platform: Pick<Platform, 'clock' | 'visible'>;
  readonly facts: Facts;
  readonly games: Games;
  readonly saves: Saves;
  readonly history: History;
}

/** Counts of games. */
export interface ImportReport {
  readonly added: number;
  /** Those that were here already, and had been played on elsewhere. */
  readonly continued: number;
  /** Those that were in play elsewhere, and found a later game in their slot. */
  readonly putAside: number;
  readonly skipped: number;
}

interface ImportOptions {
  /** Whether to leave out the games that do not play, where otherwise the file is refused. */
  readonly skipsDamaged: boolean;
  onProgress(share: number): void;
}

/** In milliseconds. A hidden tab's timers run once a second at most, and nobody is waiting to use it. */
const SLICE = { visible: 25, hidden: 3000 };

/** Playing the games through is this share of the work, and storing them is the rest. */
const PLAYING = 0.8;

function createPause({ clock, visible }: Needs['platform'], beforeEach: () => void) {
  let since = clock.steady();
  return (): Promise<void> | undefined => {
    if (clock.steady() - since < SLICE[visible.get() ? 'visible' : 'hidden']) return undefined;
    beforeEach();
    return new Promise((resolve) => clock.after(0, () => resolve(void (since = clock.steady()))));
  };
}

async function factsIn(games: Games, text: string, pause: () => Promise<void> | undefined): Promise<Fact[]> {
  const value = parseJson(text);
  if (value === undefined) throw new Refused({ code: text.startsWith('{') ? 'notJson' : 'notExport' });
  const outline = outlineOf(value);
  if (outline.format < FORMAT) return factsInExport(games, value, check);
  if (!outline.facts) throw new Refused({ code: 'damaged', place: 'facts' });
  const facts: Fact[] = [];
  for (const [index, item] of outline.facts.entries()) {
    const fact = checkFact(item);
    if (fact.kind === 'newer') throw new Refused({ code: 'newer' });
    if (fact.kind === 'damaged') throw new Refused({ code: 'damaged', place: `facts.${index}.${fact.place}` });
    // What the file's own device had set aside is there for repair by hand.
    if (fact.kind !== 'aside') facts.push(fact);
    await pause();
  }
  return facts;
}

function cleanName(name: unknown): string | undefined {
  const parsed = parseName(name);
  return parsed.ok ? parsed.name : undefined;
}

function adopt(facts: Facts, game: GameFact): GameFact {
  let { id } = game;
  // Importing a game that was deleted here brings it back.
  while (facts.get('deletion', id)) id = revivedId(id);
  const own = facts.get('game', id);
  // A score that was waiting to be sent stays with the device that holds it.
  const delivery = game.entry?.delivery === 'waiting' ? undefined : game.entry?.delivery;
  return {
    ...game,
    id,
    // A file can be edited, so a game that has moves from one is practice.
    origin: own && goesOnFrom(own.log, game.log) ? own.origin : 'practice',
    entry: game.entry && { ...game.entry, name: cleanName(game.entry.name), delivery },
  };
}

function refusalOf(facts: Facts, error: unknown): unknown {
  if (!(error instanceof DOMException)) return error;
  if (facts.state.get() === 'outdated') return new Refused({ code: 'outdated' });
  return new Refused({ code: error.name === 'QuotaExceededError' ? 'noSpace' : 'noDatabase' });
}

/** Adds a file to what is here: all of it, or else it throws `Refused` and nothing has changed. */
export async function importData(needs: Needs, file: Blob, options: ImportOptions): Promise<ImportReport> {
  const { facts, games, saves, history, platform } = needs;
  let share = 0;
  const pause = createPause(platform, () => options.onProgress(PLAYING * share));
  const offered = await factsIn(games, await readText(file), pause);
  await history.load();

  /** By their ids in the file. */
  const adopted = new Map<string, GameFact>();
  const added: Fact[] = [];
  let skipped = 0;
  for (const [index, fact] of offered.entries()) {
    share = index / offered.length;
    if (fact.kind !== 'game') continue;
    const played = await playThrough(games, fact, pause);
    if (played) added.push(adopted.set(fact.id, adopt(facts, played)).get(fact.id)!);
    else skipped++;
  }
  if (skipped > 0 && !options.skipsDamaged) throw new Refused({ code: 'damagedGames', count: skipped });

  const wereInPlay: GameFact[] = [];
  for (const fact of offered) {
    if (fact.kind === 'slot') {
      const game = adopted.get(fact.gameId);
      if (game) added.push({ kind: 'slot', id: game.slot, at: fact.at, gameId: game.id });
      if (isInProgress(game) && !facts.get('game', game.id)) wereInPlay.push(game);
    } else if (fact.kind === 'choice' && fact.id === 'name')
      added.push({ ...fact, value: cleanName(fact.value) ?? '' });
    // An import takes nothing away.
    else if (fact.kind !== 'game' && fact.kind !== 'deletion') added.push(fact);
  }

  const before = facts.all('game');
  options.onProgress(PLAYING);
  await facts
    .add([...added, facts.localFact(LOSS, undefined)])
    .catch((error) => Promise.reject(refusalOf(facts, error)));
  const hasGoneOn = ({ id, log }: GameFact) => {
    const now = facts.get('game', id)?.log ?? log;
    return now !== log && goesOnFrom(now, log);
  };
  return {
    added: facts.all('game').length - before.length,
    continued: before.filter(hasGoneOn).length,
    putAside: wereInPlay.filter(({ id, slot }) => saves.peek(slot)?.id !== id).length,
    skipped,
  };
}
