import { replay, review as section } from '@tiletrio/shell/messages';
import { worstSlips, type ReplayPage, type Review } from '@tiletrio/shell/replay';
import { along, graphPaths, markStyle, MOST_MARKS } from '@tiletrio/ui/review-graph';
import { useMessages } from '../../useShell.ts';
import { useStore } from '../../useStore.ts';

function Graph({ review }: { review: Review }) {
  const text = useMessages(section).graph;
  const standings = review.moves.map(({ standing }) => standing);
  const { line, area } = graphPaths(standings);
  return (
    <div className="graph" aria-hidden="true">
      <div className="axis up">
        <span>{text.high}</span>
        <b>{text.up}</b>
        <span>{text.low}</span>
      </div>
      <div className="plot" translate="no">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path className="area" d={area} />
          <path className="trace" d={line} />
        </svg>
        {worstSlips(review, MOST_MARKS).map(({ index, grade }) => (
          <span key={index} className={`dot ${grade}`} style={markStyle(standings, index)} />
        ))}
        {review.breakdown && <span className="breakdown" style={markStyle(standings, review.breakdown.index)} />}
        {review.turningPoints.map(({ index }, rank) => (
          <span key={index} className="rank" style={markStyle(standings, index)}>
            {rank + 1}
          </span>
        ))}
      </div>
      <div className="axis across">
        <span translate="no">{0}</span>
        <b>{text.across}</b>
        <span translate="no">{standings.length}</span>
      </div>
    </div>
  );
}

/** The slider through the game. Once there is a review, it lies over the review's graph. */
export function Timeline({ page: { playback, board }, review }: { page: ReplayPage; review: Review | undefined }) {
  const text = useMessages(replay);
  const cursor = useStore(playback.cursor);
  const { length } = board.session;
  return (
    <div className="timeline" style={{ '--cursor': along(cursor, length) }}>
      {review && <Graph review={review} />}
      <input
        type="range"
        aria-label={text.move}
        min="0"
        max={length}
        value={cursor}
        onChange={(event) => playback.goTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
