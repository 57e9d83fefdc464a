import { createAnswerer } from './features/advice/answer.ts';
import type { Envelope } from './features/advice/protocol.ts';

const answer = createAnswerer((reply) => postMessage(reply));

addEventListener('message', (event: MessageEvent<Envelope>) => void answer(event.data));

// The page has the service worker keep what is loaded here.
new PerformanceObserver((loaded) => loaded.getEntries().forEach(({ name }) => postMessage(name))).observe({
  type: 'resource',
});
