import type { IncomingMessage } from 'node:http';

/**
 * The request's body, or why there is none. One that declares too great a length is not read at all.
 * Hono's own limit goes through a web stream, which costs more than verifying a game.
 */
export function readBody(request: IncomingMessage, mostBytes: number): Promise<Buffer | 'too-large' | 'cut-off'> {
  return new Promise((resolve) => {
    if (Number(request.headers['content-length']) > mostBytes) return resolve('too-large');

    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > mostBytes) resolve('too-large');
      else chunks.push(chunk);
    });
    request.once('end', () => resolve(Buffer.concat(chunks)));
    request.once('close', () => resolve('cut-off'));
  });
}
