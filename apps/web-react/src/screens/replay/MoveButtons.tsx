import type { Board } from '@tiletrio/board';
import { iconOf } from '@tiletrio/ui/icons';
import { Button } from '../../controls/Button.tsx';
import { useStore } from '../../useStore.ts';

/** Every move that is not made on the board itself, for a player who cannot swipe too. */
export function MoveButtons({ board }: { board: Board }) {
  const buttons = useStore(board.buttons);
  return [...(board.view.pad ?? []), ...buttons].map(({ id, label, move, disabled }) => (
    <Button
      key={id}
      look="icon-only"
      icon={iconOf(id)}
      label={label}
      isDisabled={disabled}
      onPress={() => board.play(move)}
    />
  ));
}
