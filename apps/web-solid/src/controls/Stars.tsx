import '@tiletrio/ui/stars.css';
import { Icon } from './Icon.tsx';

export function Stars(props: { count: number; label?: string }) {
  return (
    <span class={`stars stars-${props.count}`} role={props.label ? 'img' : undefined} aria-label={props.label}>
      <Icon name="star" />
      <Icon name="star" />
      <Icon name="star" />
    </span>
  );
}
