import { eligibility, type Eligibility, type UnrankedReason } from '@tiletrio/leaderboard/eligibility';
import { parseName } from '@tiletrio/leaderboard/names';
import { scoreOf } from '@tiletrio/leaderboard/score';
import { isDaily } from '../../core/daily.ts';
import { isFinal, type Match, type MatchFacts } from '../../core/match.ts';
import { createStore, derive, type Store } from '../../core/store.ts';
import { present, type Prompt } from '../../core/view.ts';
import type { Signature } from '../../features/scores/scores.ts';
import type { Context } from '../context.ts';

const REASONS: Record<UnrankedReason, string> = {
  assisted: 'it used undo, a hint or auto-play',
  practice: 'a repeated, linked or imported deal is practice',
  'no-board': 'this mode has no shared top ten',
  'not-first-attempt': 'only the first attempt at a daily counts',
  unfinished: 'it was not played to its end',
  lost: 'only a solved board counts',
  'too-many-moves': 'it took too many moves',
  closed: 'this daily has closed',
};

function standingOf({ platform }: Context, match: Match, supposing?: Partial<MatchFacts>): Eligibility {
  const { game, options, state } = match.board.session;
  const facts = { ...match.facts.get(), ...supposing };
  return eligibility(
    { ...facts, game: game.id, options, won: state.won, over: state.over, score: scoreOf(state) },
    platform.clock.now(),
  );
}

function describeSignature({ name, delivery, rank }: Signature): string {
  if (delivery === 'sent') return `${name} is number ${rank} among everyone.`;
  if (delivery === 'waiting') return 'Saved. It will be sent when the leaderboard can be reached.';
  return name === undefined ? '' : `Saved on this device as ${name}.`;
}

/** Once ever, and only in a game that could have been ranked. */
function warnOfAssists(context: Context, match: Match): void {
  if (!match.facts.get().assisted || context.settings.get().toldOfAssists) return;
  const unaided = standingOf(context, match, { assisted: false });
  if (!unaided.ranked && unaided.reason !== 'unfinished') return;
  context.settings.change({ toldOfAssists: true });
  const text = match.facts.get().autoPlayed
    ? 'Auto-play, undo or a hint makes a game unranked.'
    : 'Undo or a hint makes a game unranked. It still counts on this device.';
  context.notices.show('assists', text);
}

export interface Ranking {
  readonly view: Store<{ readonly prompt: Prompt | undefined; readonly note: string }>;
  skip(): void;
}

/** Asks for a name when the game can enter a top ten, and says why when it cannot enter everyone's. */
export function createRanking(context: Context, match: Match): Ranking {
  const { scores } = context;
  const { definition, session } = match.board;
  const { id, mode } = match.facts.get();
  const complaint = createStore('');
  const isSkipped = createStore(false);

  async function submit(text: string): Promise<void> {
    const parsed = parseName(text);
    if (!parsed.ok) return complaint.set(parsed.error.message);
    complaint.set('');
    scores.setName(parsed.name);
    const isShared = standingOf(context, match).ranked && scores.server.get() !== 'absent';
    const signed = scores.sign(
      { id, name: parsed.name, isFinal: isFinal(match.ending.get()) },
      isShared ? session.toReplay() : undefined,
    );
    context.openDialog('scores');
    await signed;
  }

  const view = derive([match.ending, match.facts, scores.changes, scores.server, complaint, isSkipped], () => {
    const standing = standingOf(context, match);
    const hasServer = scores.server.get() !== 'absent';
    const signature = scores.signature(id);
    // Named while no server was found, and one has turned up since.
    const isUnsent =
      signature?.name !== undefined &&
      !signature.delivery &&
      standing.ranked &&
      scores.server.get() === 'present' &&
      !isSkipped.get();
    const isAnswered = signature !== undefined && !isUnsent && (signature.isFinal || !isFinal(match.ending.get()));
    const isOnDevice =
      (mode === definition.modes[0].id || isDaily(mode)) &&
      !match.facts.get().autoPlayed &&
      (session.state.won || !definition.isPuzzle);
    const button = standing.ranked && hasServer ? 'Submit' : 'Save';
    const prompt = {
      label: 'Your name',
      initial: scores.name.get(),
      button,
      submit: (text: string) => void submit(text),
    };
    const notes = present(
      isAnswered && describeSignature(signature),
      !standing.ranked && `Unranked: ${REASONS[standing.reason]}.`,
    );
    return { prompt: isOnDevice && !isAnswered ? prompt : undefined, note: complaint.get() || notes.join(' ').trim() };
  });

  match.facts.subscribe(() => warnOfAssists(context, match));
  warnOfAssists(context, match);

  return {
    view,
    skip() {
      complaint.set('');
      isSkipped.set(true);
      void scores.sign({ ...scores.signature(id), id, isFinal: isFinal(match.ending.get()) });
    },
  };
}
