// Turns what 0.1.0 and 0.2.0 stored or exported into facts. The same records always give the same facts.
import type { GameId } from '@tiletrio/engine/core';
import * as v from 'valibot';
import { hashOf, isSame } from '../../base/compare.ts';
import { parseJson } from '../../base/json.ts';
import type { Games } from '../../games/list.ts';
import { levelId } from '../../play/modes.ts';
import type { Best, Fact, FactOf } from '../../storage/fact-schemas.ts';
import { asideOf, joinRuns } from '../../storage/merge.ts';
import { wordsOf } from '../../storage/move-log.ts';
import { EXPORTED_AT, HAS_ASKED } from '../history/safekeeping.ts';
import { keepsDay, KEPT, keptDay } from '../puzzles/kept.ts';
import { scheduled } from '../puzzles/schedule.ts';
import { keyFact, OUTBOX, SERVER } from '../scores/stored.ts';
import { choicesIn, DEFAULTS } from '../settings/settings.ts';
import { dailyFactsOf, joinPieces, type OldGame } from './released-games.ts';
import { ExportSchema, RECORDS, type OldRecord, type OldSave, type RecordName } from './released-schemas.ts';

/** The times for what had none. Any choice since is later, and a device's own are later than a file's. */
const IN_FILE = 1;
const ON_DEVICE = 2;

/** The games whose puzzles kept a day, when there were only these. */
const GAMES_THEN = ['2048', 'colour-sort', 'solitaire'];

const isLowerBetter = (games: Games, game: string) => games.find(game)?.scoring.lowerIsBetter ?? false;

export const localFact = (id: string, value: unknown): Fact => ({ kind: 'local', id, at: ON_DEVICE, value });

/** A best that was stored without its stars keeps those that it was shown with, by a rule that rounded up. */
function withStars(games: Games, game: string, key: string, best: Best): Best {
  if (!key.startsWith('level-')) return best;
  const pars = games.find(game)?.journey?.firstPars;
  const par = pars?.find((_, index) => levelId(index + 1) === key) ?? 0;
  return { ...best, stars: best.stars ?? (best.any <= par ? 3 : best.any <= Math.ceil(par * 1.25) ? 2 : 1) };
}

type Converters = { readonly [Name in RecordName]?: (record: OldRecord<Name>, id: string) => Fact[] };

/** For the records that are no part of a game. */
const convertersFor = (games: Games, at: number): Converters => ({
  bests({ bests }, id) {
    const starred = Object.entries(bests).map(([key, best]) => [key, withStars(games, id, key, best)] as const);
    return [{ kind: 'bests', id, lowerIsBetter: isLowerBetter(games, id), bests: Object.fromEntries(starred) }];
  },
  dailies: ({ days }, id) =>
    Object.entries(days).flatMap(([day, { attempts, best, result, keptStreak }]): Fact[] => {
      const game = id.split(':')[0]!;
      const first = result && { ...result, at: keptStreak ? 0 : 1 };
      const daily = {
        lowerIsBetter: isLowerBetter(games, game),
        attempts: attempts.toSorted().slice(0, 2),
        best,
        result: first,
      };
      return [{ kind: 'day', id: day, puzzles: {}, dailies: { [game]: daily } }, ...(keptStreak ? [keptDay(day)] : [])];
    }),
  today: ({ days }) =>
    Object.entries(days).flatMap(([day, stored]) => {
      // 0.2.0 had only the main set, so on a site that is upgraded late, a line may be one of another puzzle.
      const puzzles = Object.entries(stored).map(([game, progress]) => [
        game,
        scheduled(game as GameId, day).set === 'main' ? progress : { ...progress, moves: '' },
      ]);
      const fact: FactOf<'day'> = { kind: 'day', id: day, puzzles: Object.fromEntries(puzzles), dailies: {} };
      return [fact, ...(keepsDay(fact, GAMES_THEN) ? [keptDay(day)] : [])];
    }),
  training({ current, ...totals }, game) {
    const id = `${game}:${hashOf(JSON.stringify(totals))}`;
    const facts: Fact[] = totals.rated.length + totals.solved > 0 ? [{ kind: 'rating', id, ...totals }] : [];
    if (!current) return facts;
    const { id: puzzle, progress, change: counted } = current;
    return [...facts, { kind: 'attempt', id, at, puzzle, progress, counted }];
  },
  settings: (settings) =>
    choicesIn(settings).flatMap(([id, value]) => {
      const [name = ''] = id.split('.');
      const isChosen = Object.hasOwn(DEFAULTS, name) && !isSame(value, DEFAULTS[name as keyof typeof DEFAULTS]);
      return isChosen ? { kind: 'choice', id, at, value } : [];
    }),
  player: ({ name }) => (name ? [{ kind: 'choice', id: 'name', at, value: name }] : []),
  'name-keys': ({ keys }) => keys.map(({ key, names }) => keyFact(key, names)),
  outbox: (pending, id) => [localFact(OUTBOX + id, pending)],
  safekeeping: ({ hasAsked, exportedAt }) => [localFact(HAS_ASKED, hasAsked), localFact(EXPORTED_AT, exportedAt)],
  server: () => [localFact(SERVER, 'present')],
  'no-server': () => [localFact(SERVER, 'absent')],
  aside: ({ key, reason, text }) => [asideOf(reason, key, text ?? '')],
});

function partsOf(key: string): [name: RecordName, id: string] {
  const [name, ...id] = key.split(':');
  return [name as RecordName, id.join(':')];
}

/** Years of days would otherwise be merged into a streak one at a time. */
function joinStreaks(facts: readonly Fact[]): Fact[] {
  const runs = joinRuns(facts.flatMap((fact) => (fact.kind === 'streak' ? fact.runs : [])));
  const others = facts.filter(({ kind }) => kind !== 'streak');
  return runs.length > 0 ? [...others, { kind: 'streak', id: KEPT, runs }] : others;
}

/** Gathers each game's pieces, and whatever other facts there are. */
function createCollector(games: Games, at: number) {
  const converters = convertersFor(games, at);
  const byId = new Map<string, OldGame>();
  /** 0.1.0's import could leave several saves with one id. The merge makes one game of them, or two. */
  const copies: OldGame[] = [];
  const facts: Fact[] = [];

  const join = (old: OldGame) => joinPieces(old, isLowerBetter(games, old.game), at);

  function gameFor(id: string, { game, options }: Pick<OldGame, 'game' | 'options'>): OldGame {
    if (!byId.has(id)) byId.set(id, { id, game, options, pieces: [] });
    return byId.get(id)!;
  }

  return {
    byId,
    facts,
    gameFor,
    addRecord: (name: RecordName, id: string, record: unknown) =>
      facts.push(...(converters[name]?.(record as never, id) ?? [])),

    /** The latest first. */
    addSaves(saves: readonly (OldSave & Pick<OldGame, 'game' | 'options'> & { readonly replaced: boolean })[]): void {
      const added = new Set<string>();
      for (const save of saves) {
        const { id, slot } = save.facts;
        const alone = { id, game: save.game, options: save.options, pieces: [save] };
        const deal = save.moves === '' ? join(alone) : undefined;
        if (!save.replaced) facts.push({ kind: 'slot', id: slot, at: deal ? at : save.savedAt, gameId: id, deal });
        if (deal) continue;
        if (added.has(id)) copies.push(alone);
        else gameFor(id, save).pieces.push(save);
        added.add(id);
      }
    },

    finish(): Fact[] {
      const all = [...byId.values(), ...copies].filter(({ pieces }) => pieces.length > 0).map(join);
      return joinStreaks([...facts, ...all, ...all.flatMap(dailyFactsOf)]);
    },
  };
}

/** Gives a value as its schema has it, or throws. */
type Check = <T>(schema: v.GenericSchema<unknown, T>, value: unknown, ...path: string[]) => T;

/** The facts of an export in format 1, whose games have yet to be played through. */
export function factsInExport(games: Games, value: unknown, check: Check): Fact[] {
  const file = check(ExportSchema, value);
  const { byId, gameFor, addRecord, addSaves, finish } = createCollector(games, IN_FILE);
  for (const { replay, ...result } of file.results)
    gameFor(result.id, result).pieces.push({ result, moves: replay?.moves });
  addSaves(file.saves.toSorted((a, b) => Number(a.replaced) - Number(b.replaced) || b.savedAt - a.savedAt));
  for (const entry of file.signatures) Object.assign(byId.get(entry.id) ?? {}, { entry });
  for (const [id, accuracy] of Object.entries(file.accuracies)) Object.assign(byId.get(id) ?? {}, { accuracy });
  for (const [game, bests] of Object.entries(file.bests)) addRecord('bests', game, { bests });
  addRecord('settings', '', file.settings);
  addRecord('player', '', file);
  for (const [key, record] of Object.entries(file.records)) {
    const [name, id] = partsOf(key);
    addRecord(name, id, check<unknown>(RECORDS[name], record, key));
  }
  return finish();
}

/** From the texts of a device's records, by their keys. What cannot be read is set aside. */
export function factsInStorage(games: Games, texts: ReadonlyMap<string, string>): Fact[] {
  const { byId, facts, gameFor, addRecord, addSaves, finish } = createCollector(games, ON_DEVICE);
  const setAside = (key: string, reason: FactOf<'aside'>['reason'] = 'damaged') =>
    facts.push(asideOf(reason, key, texts.get(key)!));
  const records = new Map<RecordName, Map<string, unknown>>();
  const all = <Name extends RecordName>(name: Name) => (records.get(name) ?? new Map()) as Map<string, OldRecord<Name>>;

  for (const [key, text] of texts) {
    const [name, id] = partsOf(key);
    const value = parseJson(text) as { format?: number } | undefined;
    const checked = v.safeParse(RECORDS[name], value);
    if (value?.format !== 1 || !checked.success) setAside(key, (value?.format ?? 0) > 1 ? 'newer' : 'damaged');
    else {
      records.set(name, all(name).set(id, checked.output));
      addRecord(name, id, checked.output);
    }
  }

  for (const [id, { save, ending, accuracy, entry, ...deal }] of all('game'))
    Object.assign(gameFor(id, deal), { accuracy, entry, pieces: [ending, save].filter(Boolean) });
  for (const [id, result] of all('result'))
    gameFor(id, result).pieces.push({ result, moves: all('replay').get(id)?.replay.moves });

  const usedChunks = new Set<string>();
  const savesOf = (name: 'save' | 'shelf') =>
    [...all(name)].flatMap(([id, save]) => {
      const chunks = Array.from({ length: Math.floor(save.length / 128) }, (_, index) => `${save.movesId}:${index}`);
      const moves = [...chunks.map((chunk) => all('moves').get(chunk)?.moves), save.tail].filter(Boolean).join(' ');
      if (wordsOf(moves).length !== save.length) return (setAside(`${name}:${id}`), []);
      for (const chunk of chunks) usedChunks.add(chunk);
      return { ...save, moves, replaced: name === 'shelf' };
    });
  addSaves([...savesOf('save'), ...savesOf('shelf').toSorted((a, b) => b.savedAt - a.savedAt)]);
  // They may be those of a save that was set aside.
  if (facts.some(({ kind }) => kind === 'aside'))
    for (const id of all('moves').keys()) if (!usedChunks.has(id)) setAside(`moves:${id}`);

  for (const [id, entry] of all('signature')) Object.assign(byId.get(id) ?? {}, { entry });
  for (const [id, { accuracy }] of all('accuracy')) Object.assign(byId.get(id) ?? {}, { accuracy });
  for (const [id, { at }] of all('deleted')) facts.push({ kind: 'deletion', id, playedAt: at });
  return finish();
}
