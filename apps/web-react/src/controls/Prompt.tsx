import { classes } from '@tiletrio/ui/classes';
import '@tiletrio/ui/prompt.css';
import { Form } from './Form.tsx';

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
export function Prompt({ label, action, look, asksFor, onSubmit }: Props) {
  return (
    <Form className="prompt" action={(data) => onSubmit(data.get('text') as string)}>
      <input
        name="text"
        aria-label={label}
        placeholder={label}
        inputMode={asksFor === 'link' ? 'url' : undefined}
        autoComplete="off"
        autoCapitalize={asksFor === 'code' ? 'characters' : undefined}
        spellCheck={asksFor === 'code' ? false : undefined}
        required
      />
      <button type="submit" className={classes('button', look)}>
        {action}
      </button>
    </Form>
  );
}
