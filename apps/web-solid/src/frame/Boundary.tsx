import { createEffect, ErrorBoundary, on, onMount, Suspense, type JSX, type ParentProps } from 'solid-js';
import { useShell } from '../useShell.ts';

interface Props {
  /** When it changes, the children get another try. */
  resetKey?: unknown;
  fallback?: (error: unknown) => JSX.Element;
  onError?: () => void;
}

/** Waits for a part that loads on demand, and has the shell report it if it fails. */
export function Boundary(props: ParentProps<Props>) {
  const { report } = useShell();
  return (
    <ErrorBoundary
      fallback={(error: unknown, reset) => {
        createEffect(on(() => props.resetKey, reset, { defer: true }));
        onMount(() => {
          report(error);
          props.onError?.();
        });
        return props.fallback?.(error);
      }}
    >
      <Suspense>{props.children}</Suspense>
    </ErrorBoundary>
  );
}
