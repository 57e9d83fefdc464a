import { onDemand, type OnDemand } from '@tiletrio/shell';
import { lazy, Suspense, useDeferredValue, type ComponentType, type Key } from 'react';
import { useStore } from './useStore.ts';

interface Module<Props> {
  default: ComponentType<Props>;
}

export type Code<Props> = OnDemand<Module<Props>>;

interface LazyProps<Props> {
  code: Code<Props>;
  props: Props;
  /** When it changes, the component starts afresh. */
  resetKey?: Key;
}

/** A component whose code comes on demand. When `code` changes, the last one stays until the next has come. */
export function Lazy<Props extends object>({ code, props, resetKey }: LazyProps<Props>) {
  // Heard from the store, since Suspense would keep a fallback for 300 ms, however soon the code came.
  const loaded = useStore(code);
  // `lazy` keeps a failure for good, so each need has its own, which the Compiler keeps between renders.
  const Component = loaded?.default ?? (lazy(code.load) as ComponentType<Props>);
  const next = <Component key={resetKey} {...props} />;
  const last = useDeferredValue(next);
  return <Suspense>{loaded ? next : last}</Suspense>;
}

/** Used like React's `lazy`. The shell fetches the code ahead, and a failed download is tried again at the next need. */
export function lazyPart<Props extends object>(fetchCode: () => Promise<Module<Props>>): ComponentType<Props> {
  const code = onDemand(fetchCode);
  return (props) => <Lazy code={code} props={props} />;
}
