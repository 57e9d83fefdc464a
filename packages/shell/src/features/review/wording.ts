import { reasons as reasonsSection } from '../../messages/en/reasons.ts';
import { review } from '../../messages/en/review.ts';
import type { Translate } from '../../messages/section.ts';
import type { GameDefinition } from '../../play/definition.ts';
import { nameOf } from '../../play/notation.ts';
import { wordCost, wordReason } from '../advice/reasons.ts';
import type { Feedback } from './exercise.ts';
import type { Lesson } from './lesson.ts';
import { isBlameless, type Verdict } from './verdict.ts';

/** A heading, and whole sentences under it. */
export interface Remark {
  readonly heading: string;
  readonly sentences: readonly string[];
}

const remark = (heading: string, ...sentences: (string | undefined)[]): Remark => ({
  heading,
  sentences: sentences.filter((sentence) => sentence !== undefined),
});

export function wordVerdict(translate: Translate, verdict: Verdict): Remark {
  const [text, reasons] = [translate(review), translate(reasonsSection)];
  if (!verdict.move) return remark(text[verdict.kind], text[`${verdict.kind}Detail`]);
  const { index, grade } = verdict.move;
  if (verdict.kind === 'graded') return remark(text.graded[grade](index + 1), wordReason(reasons, verdict.move));
  if (verdict.kind === 'breakdown') {
    const { flaw, tile } = verdict.breakdown;
    return remark(
      text.broke(index + 1),
      text.flaws[flaw](tile),
      isBlameless(verdict.move) ? text.blameless : undefined,
    );
  }
  const { point } = verdict;
  return remark(text[verdict.kind](index + 1), wordReason(reasons, verdict.move), wordCost(reasons, point.cost));
}

export function wordFeedback(
  translate: Translate,
  definition: GameDefinition,
  lesson: Lesson,
  feedback: Feedback,
): Remark {
  const text = translate(review).lesson;
  const { index, played, best } = lesson.exercise.mistake;
  if (lesson.isOver) return remark(text.done, text.tally(lesson.found, lesson.count));
  if (!('tried' in feedback)) return remark(text[feedback.kind], text.played(index + 1, nameOf(definition, played)));
  const reason = wordReason(translate(reasonsSection), feedback.tried);
  if (feedback.kind === 'shown') return remark(text.answer(nameOf(definition, best)), reason);
  if (feedback.kind === 'best') return remark(text.best, reason);
  if (feedback.kind === 'nearlyBest') return remark(text.nearlyBest, reason, text.bestWas(nameOf(definition, best)));
  return remark(text[feedback.kind], reason, text.tryAgain);
}
