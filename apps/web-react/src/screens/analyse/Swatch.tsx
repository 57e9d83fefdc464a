import type { GameView } from '@tiletrio/board';

interface Props {
  view: GameView;
  value: number;
  label: string;
  /** A count to show in its corner. */
  count?: number;
  isPressed: boolean;
  onPress: () => void;
}

/** A button that looks like one of the game's pieces. */
export function Swatch({ view, value, label, count, isPressed, onPress }: Props) {
  const { className, text } = view.look({ id: 0, value, column: 0, row: 0 });
  return (
    <button type="button" className="swatch" aria-label={label} aria-pressed={isPressed} onClick={onPress}>
      <span className={className} translate="no">
        {text}
      </span>
      {count !== undefined && <small translate="no">{count}</small>}
    </button>
  );
}
