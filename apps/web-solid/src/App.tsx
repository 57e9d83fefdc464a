import type { Shell } from '@tiletrio/shell';
import { Show } from 'solid-js';
import { render } from 'solid-js/web';
import { Dialogs } from './Dialogs.tsx';
import { Header } from './frame/Header.tsx';
import { Pages } from './Pages.tsx';
import { ShellContext, useShell } from './useShell.ts';
import { useStore } from './useStore.ts';

function App() {
  const page = useStore(useShell().page);
  return (
    <Show when={page()}>
      {(shown) => (
        <>
          <Header page={shown()} />
          <Pages page={shown()} />
          <Dialogs />
        </>
      )}
    </Show>
  );
}

export function mountApp(container: Element, shell: Shell): () => void {
  return render(
    () => (
      <ShellContext.Provider value={shell}>
        <App />
      </ShellContext.Provider>
    ),
    container,
  );
}
