// What a file's games add to those on the device. This only compares moves as text: it plays and stores nothing.
import { formatQuery } from '../../base/routes.ts';
import type { Games } from '../../games/list.ts';
import { beginsWith, branchId, mergeGames, playedMoves, type StoredGame } from '../history/stored-game.ts';
import type { Contents } from './file.ts';
import { cleanName } from './kinds.ts';

type Save = NonNullable<StoredGame['save']>;

interface Imported {
  readonly game: StoredGame;
  /** Whether it was in its slot on the other device. */
  readonly wasInSlot: boolean;
}

/** `game` holds only what is new: its save is absent if the device's own stands. */
export interface Addition extends Imported {
  readonly kind: 'new' | 'continued' | 'completed';
}

function gamesIn({ saves, results, signatures, accuracies }: Contents): Imported[] {
  const entries = new Map(signatures.map((entry) => [entry.id, entry]));
  const endings = new Map(results.map(({ replay, ...result }) => [result.id, { result, moves: replay?.moves }]));

  function notesOf(id: string) {
    const entry = entries.get(id);
    // A score that was waiting to be sent stays with the device that holds it.
    const delivery = entry?.delivery === 'waiting' ? undefined : entry?.delivery;
    const accuracy = Object.hasOwn(accuracies, id) ? accuracies[id] : undefined;
    return { ending: endings.get(id), accuracy, entry: entry && { ...entry, name: cleanName(entry.name), delivery } };
  }

  const saved = saves
    .filter(({ moves }) => moves !== '')
    .map(({ game, options, replaced, facts, ...save }): Imported => {
      // A file can be edited, so what is played on from it is practice. Playing it through gives its score.
      const unchecked = { ...save, facts: { ...facts, origin: 'practice' as const }, score: 0, finished: false };
      return { game: { id: facts.id, game, options, save: unchecked, ...notesOf(facts.id) }, wasInSlot: !replaced };
    });
  const ids = new Set(saved.map(({ game }) => game.id));
  const unsaved = results.filter(({ id }) => !ids.has(id));
  return [
    ...saved,
    ...unsaved.map(({ id, game, options }) => ({ game: { id, game, options, ...notesOf(id) }, wasInSlot: false })),
  ];
}

/** Moves that were undone may since have been replaced, so they do not make two copies differ. */
function compare(own: Save | undefined, imported: Save | undefined): 'known' | 'continued' | 'branched' {
  if (!imported) return 'known';
  if (!own) return 'continued';
  if (beginsWith(own.moves, imported.moves)) return 'known';
  if (beginsWith(imported.moves, own.moves)) return 'continued';
  if (imported.savedAt > own.savedAt) return beginsWith(imported.moves, playedMoves(own)) ? 'continued' : 'branched';
  return beginsWith(own.moves, playedMoves(imported)) ? 'known' : 'branched';
}

/** An assist used on either device stays with the game. */
function continuing(own: Save | undefined, imported: Save): Save {
  const facts = { ...imported.facts, slot: own?.facts.slot ?? imported.facts.slot };
  for (const flag of ['assisted', 'hinted', 'autoPlayed'] as const) facts[flag] ||= own?.facts[flag] ?? false;
  return { ...imported, facts };
}

/** An ending that both copies had before they parted counts once. */
function branchOf({ save, ending, accuracy, entry, ...game }: StoredGame, own: StoredGame): StoredGame {
  const id = branchId(game.id, save?.moves ?? '', own.save?.moves ?? '');
  const branch = { ...game, id, save: save && { ...save, facts: { ...save.facts, id } } };
  if (!ending || ending.result.finishedAt === own.ending?.result.finishedAt) return branch;
  return {
    ...branch,
    accuracy,
    entry: entry && { ...entry, id },
    ending: { ...ending, result: { ...ending.result, id } },
  };
}

export function findAdditions(games: Games, ownGames: ReadonlyMap<string, StoredGame>, contents: Contents): Addition[] {
  const all = new Map(ownGames);
  const additions = new Map<string, Addition>();

  function add({ game, wasInSlot }: Imported): void {
    const { id } = game;
    const own = all.get(id);
    const scoring = games.find(game.game)?.scoring;
    if (!own || !scoring) {
      additions.set(id, { game, wasInSlot, kind: 'new' });
      return void all.set(id, game);
    }
    const isSameDeal = own.game === game.game && formatQuery(own.options) === formatQuery(game.options);
    const relation = isSameDeal ? compare(own.save, game.save) : 'branched';
    if (relation === 'branched') return add({ game: branchOf(game, own), wasInSlot });

    const save = relation === 'continued' ? continuing(own.save, game.save!) : undefined;
    const ending = mergeGames(scoring, own, game).ending === own.ending ? undefined : game.ending;
    // The notes go with the ending that stands.
    const takes = (note: 'accuracy' | 'entry') => ending !== undefined || own[note] === undefined;
    const accuracy = takes('accuracy') ? game.accuracy : undefined;
    const entry = takes('entry') ? game.entry : undefined;
    if (!save && !ending && !entry && accuracy === undefined) return;

    const added = { ...game, save, ending, accuracy, entry };
    const earlier = additions.get(id);
    const kind = earlier?.kind === 'new' ? 'new' : save && own.save ? 'continued' : (earlier?.kind ?? 'completed');
    additions.set(id, {
      game: mergeGames(scoring, earlier?.game, added),
      wasInSlot: wasInSlot || Boolean(earlier?.wasInSlot),
      kind,
    });
    all.set(id, mergeGames(scoring, own, added));
  }

  gamesIn(contents).forEach(add);
  return [...additions.values()];
}
