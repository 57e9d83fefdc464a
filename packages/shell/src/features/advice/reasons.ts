import type { Cost, Fault, Merit, Strength } from '@tiletrio/solvers';
import { reasons } from '../../messages/en/reasons.ts';
import type { MessagesOf, Translate } from '../../messages/section.ts';

type Messages = MessagesOf<typeof reasons>;

// The catalogue's type pairs each code with its values, which a look-up by code loses.
const wordFault = ({ faults }: Messages, fault: Fault): string => faults[fault.code](fault as never);

function wordMerit(messages: Messages, merit: Merit): string {
  const word = (strength: Strength) => messages.merits[strength.code](strength as never);
  if (merit.code === 'worth-risk') return `${wordFault(messages, merit.risk)} ${word(merit)}`;
  return merit.also ? messages.also(word(merit), word(merit.also)) : word(merit);
}

export const wordCost = ({ costs }: Messages, cost: Cost): string => costs[cost.type](cost as never);

/** What is good or bad about a move. */
export function wordReason(messages: Messages, { merit, fault }: { merit?: Merit; fault?: Fault }): string | undefined {
  return fault ? wordFault(messages, fault) : merit && wordMerit(messages, merit);
}

export function wordHint(translate: Translate, move: string, merit: Merit): string {
  const messages = translate(reasons);
  return messages.hintBecause(move, wordMerit(messages, merit));
}
