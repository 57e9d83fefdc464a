import type { ComponentProps } from 'react';

/** React resets a form after its action. This one keeps what was typed, which may have been refused. */
export function Form(props: ComponentProps<'form'>) {
  return <form {...props} onReset={(event) => event.preventDefault()} />;
}
