import { readKey, type KeyInput } from '@tiletrio/board';
import { derive, type Unsubscribe } from '../../base/store.ts';
import { createRanking, type Ranking } from '../../features/scores/ranking.ts';
import type { Features } from '../features.ts';
import { scoresOf } from '../services.ts';
import type { PlayPage } from './page.ts';

export { asksForName } from '../../features/scores/ranking.ts';
export { describeRanking } from '../../features/scores/ranking-text.ts';
export type { NameProblem, Scores } from '../../features/scores/scores.ts';
export type { Standing } from '../../features/scores/place.ts';

/** The ranking of the game on a page, as its result sheet shows it. */
export interface PageRanking extends Ranking {
  /** Whether a key press is the start of a name, and so no shortcut. */
  beginsName(event: KeyInput): boolean;
}

/** A letter of any script, or the first key of one that takes several. */
const LETTER = /^([a-z]|(?![a-z])[\p{L}\p{M}]+|Dead|Process)$/iu;

/** On some layouts one of these lies where another has a direction, and it must still not act. */
const SHORTCUTS = 'urtpnbm';

/** A name is asked for once for the device, and once before anything goes to the server under it. */
export function enterKnownName(features: Features, { state, name, submit }: Ranking): Unsubscribe {
  const scores = scoresOf(features);
  const isKnown = derive(() => {
    const { step } = state.get();
    return (
      name.get() !== '' && (step === 'askingForDevice' || (step === 'askingForEveryone' && scores.hasUsed(name.get())))
    );
  });
  const enter = () => isKnown.get() && submit(name.get());
  enter();
  return isKnown.subscribe(enter);
}

export function rankingOf(features: Features, page: PlayPage): PageRanking {
  const ranking = createRanking(page.match, { scores: scoresOf(features), clock: features.platform.clock });
  // An answer takes the prompt away, and other buttons slide into its place.
  return {
    ...ranking,
    submit(typed) {
      const problem = ranking.submit(typed);
      if (!problem) page.ignoreTaps();
      return problem;
    },
    skip() {
      ranking.skip();
      page.ignoreTaps();
    },
    beginsName(event) {
      if (!LETTER.test(event.key) || event.ctrlKey || event.metaKey || features.navigation.dialog.get()) return false;
      const key = readKey(event);
      // Someone who moves with letters presses a few more before they see that the game has ended. They
      // begin a name with a capital, or with any other letter.
      const isLastMove =
        page.movesByLetter() && !event.shiftKey && key && !SHORTCUTS.includes(key.name) && page.input.effectOf(key);
      return !isLastMove && page.assists.question.get() === undefined;
    },
  };
}
