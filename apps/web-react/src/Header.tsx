import type { Shell } from '@tiletrio/shell/app/shell';
import { Button } from './controls/Button.tsx';
import { ButtonGroup } from './controls/ButtonGroup.tsx';
import { useStore } from './useStore.ts';

export function Header({ header }: { header: Shell['header'] }) {
  const { home, title, subtitle, apps, menu } = useStore(header);
  return (
    <header className="header">
      {home && <Button action={home} />}
      <div className="titles">
        <h1>{title}</h1>
        {subtitle && <Button action={subtitle} />}
      </div>
      <ButtonGroup className="segments" group={apps} />
      <Button action={menu} />
    </header>
  );
}
