import { icons } from '@tiletrio/shell/core/icons';
import { buttonClass, press, tooltipOf, type Action } from '@tiletrio/shell/core/view';

function Content({ action }: { action: Action }) {
  return (
    <>
      {action.icon && (
        <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={icons[action.icon]} />
        </svg>
      )}
      <span className="label">
        {action.label}
        {action.detail && <small>{action.detail}</small>}
      </span>
    </>
  );
}

export function Button({ action }: { action: Action }) {
  return action.href ? (
    <a
      className={buttonClass(action)}
      href={action.href}
      title={tooltipOf(action)}
      aria-current={action.selected}
      draggable="false"
      onClick={() => press(action)}
    >
      <Content action={action} />
    </a>
  ) : (
    <button
      type="button"
      className={buttonClass(action)}
      title={tooltipOf(action)}
      aria-pressed={action.selected}
      aria-disabled={action.disabled}
      onClick={() => press(action)}
    >
      <Content action={action} />
    </button>
  );
}

/** By place, so that a button keeps the focus when its label changes. */
export function Buttons({ actions }: { actions: readonly Action[] }) {
  return actions.map((action, index) => <Button key={index} action={action} />);
}
