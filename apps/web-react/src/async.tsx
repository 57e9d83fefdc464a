import { startTransition, useEffect, useState, type ComponentType } from 'react';

/**
 * A component whose code is fetched when it is first shown. React's own `lazy` suspends, and React then holds the part
 * back for 300 ms, however soon it arrives; nor does it try again after a failure.
 */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let loaded: { default: ComponentType<Props> } | undefined;
  return function Lazy(props: Props) {
    const [module, setModule] = useState(loaded);
    useEffect(() => {
      if (module) return;
      load().then(
        // A transition, so that the part can wait for its data without that delay.
        (fetched) => startTransition(() => setModule((loaded = fetched))),
        // Thrown from an update, the failure reaches this part's boundary.
        (error: unknown) =>
          setModule(() => {
            throw error;
          }),
      );
    }, [module]);
    return module && <module.default {...props} />;
  };
}
