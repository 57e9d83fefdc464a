import { loadReplay } from '@tiletrio/engine';
import { causeOf } from '../../core/format.ts';
import type { Route } from '../../core/routes.ts';
import { fetchReplay } from '../../features/scores/remote.ts';
import { unpackReplay } from '../../features/share/links.ts';
import { gameLoaders } from '../../games/list.ts';
import type { Context } from '../context.ts';
import { problemScreen } from '../problem.ts';
import type { Screen } from '../screens.ts';
import { replayScreen } from './screen.ts';
import '../../styles/replay.css';

function need<T>(found: T | undefined, cause: string): T {
  if (found === undefined) throw new Error(cause);
  return found;
}

/** A replay comes from a link, a finished game, a slot, the leaderboard or a file. Rejects with the cause. */
async function findReplay(
  { platform, stats, saves, openedFiles }: Context,
  { r, id, slot, score, file }: Route['query'],
): Promise<unknown> {
  if (r !== undefined) return unpackReplay(r);
  if (id !== undefined) return need(stats.replay(id), 'this game’s replay is not kept on this device');
  if (score !== undefined) return fetchReplay(platform, score);
  if (file !== undefined)
    return need(openedFiles.get(file), 'this replay came from a file, which has to be opened again');
  const save = need(slot === undefined ? undefined : saves.peek(slot), 'the link names no replay');
  return {
    format: 1,
    game: save.game,
    options: save.options,
    moves: saves.movesOf(save).split(' ', save.cursor).join(' '),
  };
}

export async function prepareReplay(context: Context, { query }: Route): Promise<() => Screen> {
  const refuse = (cause: string) => () => problemScreen('This replay cannot be opened', cause);
  let found: unknown;
  try {
    found = await findReplay(context, query);
  } catch (error) {
    return refuse(causeOf(error));
  }
  const loaded = loadReplay(found);
  if (!loaded.ok) return refuse(loaded.error.message);
  const load = gameLoaders.get(loaded.session.game.id);
  if (!load) return refuse('this app does not have its game');
  const { definition } = await load.game();
  return () => replayScreen(context, definition, loaded.session, query);
}
