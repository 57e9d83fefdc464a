import '@tiletrio/ui/blank.css';
import type { IconName } from '@tiletrio/ui/icons';
import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';

/** Says why there is nothing to show, and what to do about it. */
export function Blank({ icon, text, children }: { icon: IconName; text: string; children?: ReactNode }) {
  return (
    <div className="blank">
      <Icon name={icon} />
      <p role="status">{text}</p>
      {children}
    </div>
  );
}
