import type { Figure } from '@tiletrio/shell/core/view';

export function Figures({ figures }: { figures: readonly Figure[] }) {
  return (
    <dl className="figures">
      {figures.map(({ label, value, suffix, isScore }, index) => (
        <div key={index} className="figure">
          <dt>{label}</dt>
          <dd>
            <span data-score={isScore ? value : undefined}>{value}</span>
            {suffix && <small>{suffix}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
