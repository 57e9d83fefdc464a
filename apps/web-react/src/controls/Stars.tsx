import '@tiletrio/ui/stars.css';
import { Icon } from './Icon.tsx';

export function Stars({ count, label }: { count: number; label?: string }) {
  return (
    <span className={`stars stars-${count}`} role={label ? 'img' : undefined} aria-label={label}>
      <Icon name="star" />
      <Icon name="star" />
      <Icon name="star" />
    </span>
  );
}
