// Runs in the worker. Its first reply says that the advisor has loaded.
import type { GameId, GameState } from '@tiletrio/engine';
import { createAdvisor } from '../advisor.ts';
import { nodeThreads, type Reply } from './thread.ts';

/** Set by the build. */
declare const GAME_ID: GameId;

const port = (nodeThreads()?.parentPort ?? globalThis) as unknown as MessagePort;
const loading = createAdvisor(GAME_ID);

async function answer(request?: { state: GameState }): Promise<void> {
  try {
    const advisor = await loading;
    port.postMessage({ moves: request ? advisor.rank(request.state) : [] } satisfies Reply);
  } catch (error) {
    port.postMessage({ error } satisfies Reply);
  }
}

port.addEventListener('message', ({ data }: MessageEvent<{ state: GameState }>) => void answer(data));
void answer();
