import { HOME, modeName, pageTitle, type Page } from '@tiletrio/shell';
import { common } from '@tiletrio/shell/messages';
import { Show } from 'solid-js';
import { Button, Link } from '../controls/Button.tsx';
import { ofKind } from '../narrow.ts';
import { useMessages, useShell } from '../useShell.ts';

export function Header(props: { page: Page }) {
  const { navigation } = useShell();
  const text = useMessages(common);
  return (
    <header class="header">
      <Show when={props.page.kind !== 'home'}>
        <Link look="icon-only" icon="home" label={text.home} href={HOME} />
      </Show>
      <div class="titles">
        <h1>{pageTitle(text, props.page) ?? text.product}</h1>
        <Show when={ofKind(props.page, 'play')}>
          {(page) => (
            <Button
              look="mode"
              icon="down"
              label={modeName(text, page().match.mode)}
              onPress={() => navigation.openDialog('modes')}
            />
          )}
        </Show>
        <Show when={props.page.subtitle}>
          {(subtitle) => (
            <Show when={subtitle().address} fallback={<p class="subtitle">{subtitle().label}</p>}>
              {(address) => <Link look="mode" icon="right" label={subtitle().label} href={address()} />}
            </Show>
          )}
        </Show>
      </div>

      <Button look="icon-only" icon="menu" label={text.menu} onPress={() => navigation.openDialog('menu')} />
    </header>
  );
}
