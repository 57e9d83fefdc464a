import { ApiErrorSchema, BoardPageSchema, type BoardPage } from '@tiletrio/leaderboard/wire';
import * as v from 'valibot';
import type { Platform } from '../../platform/platform.ts';
import { bodyOf } from './scores.ts';

const UNREACHABLE = 'the leaderboard cannot be reached just now';

async function get(platform: Platform, path: string): Promise<unknown> {
  const response = await platform.request(path).catch(() => undefined);
  const body = response && (await bodyOf(response));
  if (response?.ok && body !== undefined) return body;
  throw new Error(v.is(ApiErrorSchema, body) ? body.error.message : UNREACHABLE);
}

/** Rejects with the cause. */
export async function fetchBoard(platform: Platform, board: string, name: string | undefined): Promise<BoardPage> {
  const page = await get(platform, `boards/${board}${name ? `?${new URLSearchParams({ name }).toString()}` : ''}`);
  if (!v.is(BoardPageSchema, page)) throw new Error(UNREACHABLE);
  return page;
}

export const fetchReplay = (platform: Platform, id: string): Promise<unknown> =>
  get(platform, `scores/${encodeURIComponent(id)}/replay`);
