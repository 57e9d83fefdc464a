import { pictureOf, type Scene } from '@tiletrio/board';
import { derive, type Store } from '../../base/store.ts';
import type { GameDefinition } from '../../play/definition.ts';
import { levelOf, type Mode, type Setup, type SetupField } from '../../play/modes.ts';
import { chosenGame, type DialogBase, type DialogNeeds } from '../dialog.ts';
import { journeyPath, type JourneyPath } from '../journey.ts';
import { modeStatuses, type ModeStatus } from '../modes.ts';

export { valuesFor } from '../../features/dealing/setups.ts';
export type { ModeStatus } from '../modes.ts';
export { modeDetail, setupValueName } from '../../play/mode-details.ts';

/** The choices that are made before a mode's deal. */
export interface ModeSetup {
  readonly mode: Mode;
  readonly chosen: Store<Setup>;
  choose(name: SetupField['name'], value: number): void;
  deal(): void;
}

export interface ModesDialog extends DialogBase {
  readonly kind: 'modes';
  readonly shown: Store<{
    readonly definition: GameDefinition;
    readonly canChooseGame: boolean;
    /** The id of the mode in play. */
    readonly current: string | undefined;
    readonly journey: JourneyPath | undefined;
    readonly statuses: Store<readonly ModeStatus[]>;
    readonly setups: readonly ModeSetup[];
  }>;
}

/** A board of the mode's shape. It has a seed of its own, so that a daily's is not given away. */
export function modePicture({ game, view }: GameDefinition, mode: Mode): Scene {
  let state = game.start({ ...mode.options, seed: `picture-${mode.kind}` });
  for (let turn = 0; turn < 14; turn++) {
    const moves = game.legalMoves(state);
    const played = game.play(state, moves[turn % moves.length]);
    if (played.ok) state = played.state;
  }
  return pictureOf(view, state);
}

export function openModesDialog(needs: DialogNeeds): ModesDialog {
  const { setups, dealer } = needs;
  const game = chosenGame(needs);
  const setupOf = (definition: GameDefinition, mode: Mode): ModeSetup => ({
    mode,
    chosen: derive(() => setups.of(definition.id, mode)),
    choose: (name, value) => setups.choose(definition.id, mode, name, value),
    deal: () => dealer.deal(definition, mode),
  });
  return {
    kind: 'modes',
    shown: derive(() => {
      const [definition, page] = [game.get(), needs.page.get()];
      const inPlay = page?.kind === 'play' && page.definition === definition ? page.match.mode : undefined;
      return {
        definition,
        canChooseGame: !page?.definition,
        current: inPlay?.id,
        journey: journeyPath(needs, definition.id, levelOf(inPlay)),
        statuses: modeStatuses(needs, definition),
        setups: definition.modes.filter(({ setup }) => setup).map((mode) => setupOf(definition, mode)),
      };
    }),
  };
}
