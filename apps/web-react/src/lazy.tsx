import { onDemand, type OnDemand } from '@tiletrio/shell';
import { lazy, Suspense, useState, type ComponentType } from 'react';
import { useStore } from './useStore.ts';

interface Module<Props> {
  default: ComponentType<Props>;
}

function Part<Props extends object>({ code, props }: { code: OnDemand<Module<Props>>; props: Props }) {
  // `lazy` keeps a failure for good, so each mount has its own.
  const [Lazy] = useState<ComponentType<Props>>(() => lazy(code.load));
  // Left to itself, Suspense keeps a fallback for 300 ms, however soon the code comes.
  const Component = useStore(code)?.default ?? Lazy;
  return (
    <Suspense>
      <Component {...props} />
    </Suspense>
  );
}

/** React's `lazy`, for code that the shell also fetches ahead. A failed download is tried again at the next need. */
export function lazyPart<Props extends object>(fetchCode: () => Promise<Module<Props>>): ComponentType<Props> {
  const code = onDemand(fetchCode);
  return (props) => <Part code={code} props={props} />;
}
