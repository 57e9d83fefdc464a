// Every runtime has this, but its type comes only with the DOM's or Node's.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** What Windows-1252 has at 0x80 to 0x9F. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function utf16Label(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, the zero half of the first ASCII character shows the byte order.
  const firstZero = bytes.subarray(0, 64).indexOf(0);
  if (firstZero < 0) return undefined;
  return firstZero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

/**
 * A file's text, however it was saved: UTF-8 or UTF-16, with or without a byte-order mark. Bytes that are neither are
 * read as Windows-1252. Never throws.
 *
 * @example
 * loadReplay(decodeText(await readFile('game.json')));
 */
export function decodeText(bytes: Uint8Array): string {
  const label = utf16Label(bytes);
  if (label !== undefined) return new TextDecoder(label).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Some versions of Node decode this as Latin-1, which has control characters in that range.
    const text = new TextDecoder('windows-1252').decode(bytes);
    return text.replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252[character.charCodeAt(0) - 0x80]!);
  }
}
