import { decodeText } from '@tiletrio/engine/core';

const LARGEST_FILE_MB = 32;

/** Reads UTF-8 and UTF-16 alike. Rejects with the cause. */
export async function readTextFile(file: Blob): Promise<string> {
  if (file.size > LARGEST_FILE_MB * 2 ** 20) throw new Error(`the file is larger than ${LARGEST_FILE_MB} MB`);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
