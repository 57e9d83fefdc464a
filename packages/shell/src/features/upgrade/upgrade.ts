// Moves what 0.1.0 and 0.2.0 left in a browser into the store of facts. No record is removed before its facts are on
// the disk, so an upgrade that is cut short is simply made again.
import { parseJson } from '../../base/json.ts';
import { createGames, type Games } from '../../games/list.ts';
import type { Translate } from '../../messages/section.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Fact, GameFact } from '../../storage/fact-schemas.ts';
import { LOSS, type Facts } from '../../storage/facts.ts';
import { PREFIX } from '../../storage/journal.ts';
import { playThrough } from '../history/play-through.ts';
import { replayOf, stateAt } from '../history/stored-game.ts';
import { OUTBOX } from '../scores/stored.ts';
import { factsInStorage, localFact } from './released-records.ts';

/** The local fact that says that the old tables have been copied. */
const UPGRADED = 'upgraded';

/** 0.1.0 sent scores with no key, and gave up on one that a server refused for that. */
function withScoreResent(game: GameFact): Fact[] {
  const { id, entry } = game;
  if (entry?.delivery !== 'refused' || (entry.refusal ?? 'key-invalid') !== 'key-invalid' || !game.log) return [game];
  const replay = replayOf(game);
  return [
    { ...game, entry: { ...entry, delivery: 'waiting', refusal: undefined } },
    localFact(`${OUTBOX}${id}:${replay.moves.length}`, { id, name: entry.name, score: entry.score, replay }),
  ];
}

/** 0.1.0 stored no positions, so its games are played through. One that does not play is kept as it is. */
async function withPictures(games: Games, game: GameFact): Promise<GameFact> {
  const definition = games.loaded(game.game);
  const { options, position, result } = game;
  if (!definition || !position || (result && !result.position)) return (await playThrough(games, game)) ?? game;
  const tileAt = (shown: string | undefined) => {
    const state = definition.scoring.unit === 'points' ? stateAt(definition, { options, position: shown }) : undefined;
    return state && definition.progress(state).reached;
  };
  const bestTile = tileAt(position);
  return {
    ...game,
    bestTile,
    result: result && { ...result, bestTile: result.position === position ? bestTile : tileAt(result.position) },
  };
}

/** Removed first, so that no record is left behind without its moves. */
const OWNERS = ['save', 'shelf', 'result'];

/** `keys` are those of the released versions in localStorage. */
export async function upgradeStorage(
  { storage, database }: Pick<Platform, 'storage' | 'database'>,
  facts: Facts,
  keys: readonly string[],
): Promise<void> {
  const opened = facts.state.get() === 'saving' ? database : undefined;
  // The tables go only at a later start: until localStorage's removals have reached the disk, they may be needed again.
  if (keys.length === 0 && facts.local(UPGRADED)) {
    await opened?.('readwrite', (tables) => Promise.all([tables.clear('games'), tables.clear('summaries')]));
    return;
  }

  const texts = new Map<string, string>();
  for (const key of keys) {
    // Another tab may have made the upgrade while this one fetched the code.
    const text = storage.get(key);
    if (text !== null) texts.set(key.slice(PREFIX.length), text);
  }
  const rows = await opened?.('readonly', async (tables) => {
    const [ids, values] = [await tables.keys('games'), await tables.values('games')];
    ids.forEach((id, index) => texts.set(`game:${id}`, JSON.stringify(values[index])));
    for (const value of await tables.values('other', 'aside:'))
      texts.set(`game:${texts.size}`, JSON.stringify({ format: 0, value }));
    return ids.length;
  });

  const games = createGames(((section) => section.english) as Translate);
  await games.loadAll();
  const upgraded: Fact[] = [];
  for (const fact of factsInStorage(games, texts))
    upgraded.push(...(fact.kind === 'game' ? withScoreResent(await withPictures(games, fact)) : [fact]));
  // That record says that games were moved to the database.
  if (texts.has('history') && rows === 0 && !facts.local(UPGRADED)) upgraded.push(localFact(LOSS, { isTold: false }));

  // With no database, or no room in it, the records stay where they are for the next start.
  if (!opened) return facts.show(upgraded);
  try {
    await facts.add([...upgraded, localFact(UPGRADED, true)]);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return facts.show(upgraded);
  }
  await opened('readwrite', async (tables) => {
    for (const [key, text] of texts)
      if (key.startsWith('file:')) await tables.set('other', key, parseJson(text) as object);
  });
  const rank = (key: string) => OWNERS.concat(key.split(':')[1]!).indexOf(key.split(':')[1]!);
  for (const key of keys.toSorted((a, b) => rank(a) - rank(b))) storage.set(key, null);
}
