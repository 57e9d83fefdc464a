import type { Board } from '@tiletrio/board';
import { iconOf } from '@tiletrio/ui/icons';
import { Index } from 'solid-js';
import { Button } from '../../controls/Button.tsx';
import { useStore } from '../../useStore.ts';

/** Every move that is not made on the board itself, for a player who cannot swipe too. */
export function MoveButtons(props: { board: Board }) {
  const buttons = useStore(() => props.board.buttons);
  return (
    <Index each={[...(props.board.view.pad ?? []), ...buttons()]}>
      {(button) => (
        <Button
          look="icon-only"
          icon={iconOf(button().id)}
          label={button().label}
          isDisabled={button().disabled}
          onPress={() => props.board.play(button().move)}
        />
      )}
    </Index>
  );
}
