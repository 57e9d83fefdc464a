/** A word of a move list. Spaces around a `>` do not end it. */
const WORD = /[^\s,>]+(?:\s*>\s*[^\s,]*)?|>/g;
/** What comes back whole from a move list, whatever stands beside it. */
export const ONE_MOVE = /^[^\s,>]+(\s*>\s*[^\s,]+)?$/;
/** Enough of a word to tell a run of moves from a misspelt one. */
const SAMPLE_LENGTH = 32;

function* oneByOne(text: string): Iterable<string> {
  for (const [word] of text.matchAll(WORD)) yield word;
}

/** All at once is several times quicker, but text that may be past the limit is read only as far as needed. */
const wordsOf = (text: string, limit: number) => (text.length > limit ? oneByOne(text) : (text.match(WORD) ?? []));

/**
 * The single moves of a list as people type it, whether or not they are valid; undefined when there are more than
 * `limit`. A word such as `LURD` is taken apart when most of its characters are moves, so that a slip inside it is
 * reported at its own place, while `lfet` is reported whole.
 */
export function splitMoves(text: string, isMove: (word: string) => boolean, limit: number): string[] | undefined {
  const isRun = (word: string) => {
    const sample = word.slice(0, SAMPLE_LENGTH).split('');
    return !word.includes('>') && sample.filter(isMove).length * 2 > sample.length;
  };
  const words: string[] = [];
  for (const word of wordsOf(text, limit)) {
    if (word.length === 1 || isMove(word)) words.push(word);
    else if (!isRun(word)) return [...words, word];
    else if (words.length + word.length > limit) return undefined;
    else for (const character of word) words.push(character);
    if (words.length > limit) return undefined;
  }
  return words;
}
