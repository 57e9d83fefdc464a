import { replay, review as section } from '@tiletrio/shell/messages';
import {
  countOf,
  nextSlip,
  SLIPS,
  toneOf,
  wordVerdict,
  type ReplayPage,
  type Review,
  type ReviewState,
} from '@tiletrio/shell/replay';
import { Button } from '../../controls/Button.tsx';
import { useMessages, useShell } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';
import { RemarkCard } from './RemarkCard.tsx';

interface Props {
  page: ReplayPage;
  review: Review;
}

/** Counts one kind of slip, and leads to the next of them. */
function SlipButton({ page: { playback }, review, slip }: Props & { slip: (typeof SLIPS)[number] }) {
  const text = useMessages(section);
  const count = countOf(review, slip);

  function goToNext(): void {
    const cursor = playback.cursor.get();
    playback.goTo(nextSlip(review, slip, cursor)?.index ?? cursor);
  }

  return <Button look={`quiet ${slip}`} label={text.counts[slip](count)} isDisabled={count === 0} onPress={goToNext} />;
}

function Findings({ page, review }: Props) {
  const { translate } = useShell();
  const text = useMessages(section);
  const { breakdown } = review;
  const { goTo } = page.playback;
  const cursor = useStore(page.playback.cursor);
  const verdict = useStore(page.verdict);
  return (
    <>
      {verdict && <RemarkCard remark={wordVerdict(translate, verdict)} look={toneOf(verdict)} />}
      {(review.turningPoints.length > 0 || breakdown) && (
        <div className="turning-points" role="group" aria-label={text.turningPoints}>
          {review.turningPoints.map(({ index }) => (
            <Button
              key={index}
              label={text.moveNumber(index + 1)}
              isPressed={index === cursor}
              onPress={() => goTo(index)}
            />
          ))}
          {breakdown && (
            <Button
              look="breakdown"
              label={text.breakAt(breakdown.index + 1)}
              isPressed={breakdown.index === cursor}
              onPress={() => goTo(breakdown.index)}
            />
          )}
        </div>
      )}
      {SLIPS.some((slip) => countOf(review, slip) > 0) && (
        <Button look="primary learn" icon="hint" label={text.learn} onPress={page.learn} />
      )}
      <div className="slips" role="group" aria-label={text.slips}>
        {SLIPS.map((slip) => (
          <SlipButton key={slip} page={page} review={review} slip={slip} />
        ))}
      </div>
    </>
  );
}

function Offer({ page, hasFailed }: { page: ReplayPage; hasFailed: boolean }) {
  const text = useMessages(section);
  const { noMoves } = useMessages(replay);
  const isAllowed = useStore(page.assists.isAllowed);
  if (page.board.session.length === 0) return <p className="note">{noMoves}</p>;
  if (!isAllowed) return <p className="note">{text.unaided}</p>;
  return (
    <>
      {hasFailed && <p className="note">{text.failed}</p>}
      <Button look="primary" icon="review" label={hasFailed ? text.retry : text.start} onPress={page.startReview} />
    </>
  );
}

export function ReviewPanel({ page, state }: { page: ReplayPage; state: ReviewState }) {
  const text = useMessages(section);
  return (
    <section className="review" aria-label={text.title}>
      {state.kind === 'done' ? (
        <Findings page={page} review={state.review} />
      ) : state.kind === 'running' ? (
        <div className="reviewing">
          <label className="note">
            <span>{text.running}</span>
            <progress value={state.share} />
          </label>
          <Button label={text.cancel} onPress={page.cancelReview} />
        </div>
      ) : (
        <Offer page={page} hasFailed={state.kind === 'failed'} />
      )}
    </section>
  );
}
