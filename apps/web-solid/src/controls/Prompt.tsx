import '@tiletrio/ui/prompt.css';
import { classes } from '@tiletrio/ui/classes';

interface Props {
  label: string;
  action: string;
  /** Class names for the button. */
  look?: string;
  /** A link is typed on the keyboard for addresses, and a code in capitals. */
  asksFor: 'link' | 'code';
  onSubmit: (typed: string) => void;
}

/** One field and its button. */
export function Prompt(props: Props) {
  let field!: HTMLInputElement;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    props.onSubmit(field.value);
  }

  return (
    <form class="prompt" onSubmit={submit}>
      <input
        ref={field}
        name="text"
        aria-label={props.label}
        placeholder={props.label}
        inputmode={props.asksFor === 'link' ? 'url' : undefined}
        autocomplete="off"
        autocapitalize={props.asksFor === 'code' ? 'characters' : undefined}
        spellcheck={props.asksFor === 'code' ? 'false' : undefined}
        required
      />
      <button type="submit" class={classes('button', props.look)}>
        {props.action}
      </button>
    </form>
  );
}
