import type { Replay } from '@tiletrio/engine/core';
import type { Board } from '../../core/board.ts';
import { capitalise, plural } from '../../core/format.ts';
import { createStore, derive, type Store, type Unsubscribe } from '../../core/store.ts';
import { classes, present, type Action } from '../../core/view.ts';
import type { Oracle } from '../../features/advice/oracle.ts';
import type { Review, ReviewedMove } from '../../features/advice/protocol.ts';
import type { ReviewPanel } from '../screens.ts';

type Phase = { kind: 'idle' | 'failed' } | { kind: 'running'; share: number } | { kind: 'done'; review: Review };

/** Each has a sign and a shape of its own, as well as a colour. */
const SLIPS = [
  { grade: 'inaccuracy', label: 'Inaccuracies', sign: '?!' },
  { grade: 'mistake', label: 'Mistakes', sign: '?' },
  { grade: 'blunder', label: 'Blunders', sign: '??' },
] as const;

/** More marks or points than these cannot be told apart on a phone. */
const MOST_MARKS = 60;
const MOST_POINTS = 300;

const slipOf = (move: ReviewedMove) => SLIPS.find(({ grade }) => grade === move.grade);

/** In a 100 by 100 box. */
const plot = (move: ReviewedMove, count: number) => ({
  x: (count > 1 ? (move.index / (count - 1)) * 100 : 50).toFixed(2),
  y: (100 - move.standing * 100).toFixed(2),
});

function traceOf({ moves }: Review): string {
  const stride = Math.ceil(moves.length / MOST_POINTS);
  const points = moves
    .filter((move) => move.index % stride === 0 || move.index === moves.length - 1)
    .map((move) => plot(move, moves.length));
  return points.map(({ x, y }) => `${x} ${y}`).join('L');
}

export function createReview(
  oracle: Oracle,
  board: Board,
  replay: Replay,
  viewer: { pause(): void; playOn(): void },
): { panel: Store<ReviewPanel>; start(): void; cancel(): void } {
  const { definition, session } = board;
  const phase = createStore<Phase>({ kind: 'idle' });
  const picked = createStore<ReviewedMove | undefined>(undefined);
  let withdraw: Unsubscribe | undefined;

  function start(): void {
    phase.set({ kind: 'running', share: 0 });
    withdraw = oracle.ask(
      { kind: 'review', replay },
      {
        progress: (share) => phase.set({ kind: 'running', share }),
        answer: (review) => phase.set({ kind: 'done', review }),
        fail: () => phase.set({ kind: 'failed' }),
      },
    );
  }

  function cancel(): void {
    withdraw?.();
    phase.set({ kind: 'idle' });
  }

  function pick(slip: ReviewedMove): void {
    viewer.pause();
    board.seek(slip.index);
    const played = session.moveAt(slip.index);
    const parsed = definition.game.parseMove(slip.best);
    if (!parsed.ok) return;
    board.point(
      [
        { kind: 'played', move: played },
        { kind: 'best', move: parsed.move },
      ],
      `Played: ${definition.nameMove(played)}. Better: ${definition.nameMove(parsed.move)}.`,
    );
    picked.set(slip);
  }

  board.onChange(() => picked.set(undefined));

  function results(review: Review): Partial<ReviewPanel> {
    const slips = review.moves.filter(slipOf);
    const marked = slips
      .toSorted((a, b) => b.loss - a.loss)
      .slice(0, MOST_MARKS)
      .toSorted((a, b) => a.index - b.index);
    const current = picked.get();
    const nameOf = (slip: ReviewedMove) => `${capitalise(slip.grade)} at move ${slip.index + 1}`;
    const trace = traceOf(review);
    const overview = slips.length === 0 ? 'No slips: every decision was sound.' : 'Pick a mark to see the better move.';
    return {
      summary: current
        ? `${nameOf(current)}.`
        : slips.length > marked.length
          ? `The worst ${plural(marked.length, 'slip')} are marked.`
          : overview,
      figures: [
        { label: 'Accuracy', value: review.accuracy.toFixed(0), suffix: '%' },
        ...SLIPS.map(({ grade, label }) => ({
          label,
          value: String(slips.filter((slip) => slip.grade === grade).length),
        })),
      ],
      graph:
        review.moves.length === 0
          ? undefined
          : {
              line: `M${trace}`,
              area: `M0 100L${trace}L100 100z`,
              dots: marked.map((slip) => {
                const { x, y } = plot(slip, review.moves.length);
                const className = classes('dot', slip.grade, slip === current && 'picked');
                return { className, style: { '--x': x, '--y': y }, label: nameOf(slip), run: () => pick(slip) };
              }),
            },
      slips: {
        label: 'Slips',
        actions: marked.map((slip) => ({
          label: `${slip.index + 1} ${slipOf(slip)?.sign}`,
          detail: slip.grade,
          className: slip.grade,
          selected: slip === current,
          run: () => pick(slip),
        })),
      },
      actions: present<Action>(current && { label: 'Try again from here', className: 'primary', run: viewer.playOn }),
    };
  }

  function describe(now: Phase): Partial<ReviewPanel> {
    if (now.kind === 'done') return results(now.review);
    if (now.kind === 'running')
      return { progress: now.share, summary: 'Reviewing every move…', actions: [{ label: 'Cancel', run: cancel }] };
    if (now.kind === 'failed') {
      return {
        summary: 'The solver could not be loaded. It needs a connection the first time.',
        actions: [{ label: 'Try again', run: start }],
      };
    }
    return {
      actions: present<Action>(definition.hasAdvisor && { label: 'Review this game', icon: 'review', run: start }),
    };
  }

  const panel = derive([phase, picked], (): ReviewPanel => ({
    label: 'Review',
    progress: undefined,
    summary: '',
    figures: [],
    graph: undefined,
    slips: { label: 'Slips', actions: [] },
    actions: [],
    ...describe(phase.get()),
  }));

  return { panel, start, cancel };
}
