import type { IconName } from './icons.ts';

/** CSS custom properties: the only inline styles, and spelt alike in every framework. */
export type Vars = Readonly<Record<`--${string}`, string>>;

/** A button, or a link when it has an `href`. */
export interface Action {
  readonly label: string;
  readonly detail?: string;
  readonly icon?: IconName;
  readonly className?: string;
  readonly href?: string;
  readonly disabled?: boolean;
  /** For a toggle or one of a set of choices: whether it is on. */
  readonly selected?: boolean;
  readonly run?: () => void;
}

/** A labelled set of actions. */
export interface Group {
  readonly label: string;
  readonly actions: readonly Action[];
}

export interface Figure {
  readonly label: string;
  readonly value: string;
  /** Said after the value, such as the limit on it. */
  readonly suffix?: string;
  readonly isScore?: boolean;
}

/** A one-line form. */
export interface Prompt {
  readonly label: string;
  readonly initial: string;
  readonly button: string;
  submit(text: string): void;
}

export interface Shortcut {
  readonly keys: string;
  readonly effect: string;
}

export function choice<T>(
  label: string,
  options: readonly (readonly [value: T, label: string])[],
  current: T,
  choose: (value: T) => void,
): Group {
  return {
    label,
    actions: options.map(([value, text]) => ({ label: text, selected: value === current, run: () => choose(value) })),
  };
}

/** The parts that are present, in order. */
export function present<T>(...parts: readonly (T | false | undefined)[]): T[] {
  return parts.filter((part): part is T => part !== false && part !== undefined);
}

export const classes = (...names: readonly (string | false | undefined)[]): string => names.filter(Boolean).join(' ');

export const buttonClass = (action: Action): string => classes('button', action.className);

export const tooltipOf = (action: Action): string | undefined =>
  action.className === 'icon-only' ? action.label : undefined;

/** A disabled button keeps the focus and only ignores presses: undo must not drop a keyboard user at the first move. */
export function press(action: Action): void {
  if (!action.disabled) action.run?.();
}

/** Narrows a union by its `kind` where an `if` cannot, as in a template. */
export function ofKind<Union extends { readonly kind: string }, Kind extends Union['kind']>(
  value: Union | undefined,
  kind: Kind,
) {
  return value?.kind === kind ? (value as Extract<Union, { kind: Kind }>) : undefined;
}
