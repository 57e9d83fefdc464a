import type { ReplayScreen } from '@tiletrio/shell/app/screens';
import { memo } from 'react';
import { Buttons } from '../controls/Button.tsx';
import { ButtonGroup } from '../controls/ButtonGroup.tsx';
import { Figures } from '../controls/Figures.tsx';
import { useStore } from '../useStore.ts';

export const ReviewPanel = memo(function ReviewPanel({ panel }: { panel: ReplayScreen['review'] }) {
  const { label, progress, summary, figures, graph, slips, actions } = useStore(panel);
  return (
    <section className="review" aria-label={label}>
      {progress !== undefined && <progress aria-label={label} value={progress} />}
      {figures.length > 0 && <Figures figures={figures} />}
      {graph && (
        <div className="graph" aria-hidden="true">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <path className="area" d={graph.area} />
            <path className="trace" d={graph.line} />
          </svg>
          {graph.dots.map((dot, index) => (
            <span key={index} className={dot.className} style={dot.style} title={dot.label} onClick={dot.run} />
          ))}
        </div>
      )}
      {slips.actions.length > 0 && <ButtonGroup className="slips" group={slips} />}
      <div className="verdict" aria-live="polite">
        {summary && <p className="note">{summary}</p>}
        <div className="actions">
          <Buttons actions={actions} />
        </div>
      </div>
    </section>
  );
});
