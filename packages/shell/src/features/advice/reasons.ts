import type { Cost, Fault, Merit } from '@tiletrio/solvers';
import { reasons } from '../../messages/en/reasons.ts';
import type { MessagesOf, Translate } from '../../messages/section.ts';

type Messages = MessagesOf<typeof reasons>;

// The catalogue's type pairs each code with its values, which a look-up by code loses.
const wordFault = ({ faults }: Messages, fault: Fault): string => faults[fault.code](fault as never);

const wordMerit = ({ merits }: Messages, merit: Merit): string => merits[merit.code](merit as never);

export const wordCost = ({ costs }: Messages, cost: Cost): string => costs[cost.type](cost as never);

/** What is good or bad about a move, where the solver is sure of either. */
export const wordReason = (
  messages: Messages,
  { merit, fault }: { merit?: Merit; fault?: Fault },
): string | undefined => (fault ? wordFault(messages, fault) : merit && wordMerit(messages, merit));

export function wordHint(translate: Translate, move: string, merit: Merit): string {
  const messages = translate(reasons);
  return messages.hintBecause(move, wordMerit(messages, merit));
}
