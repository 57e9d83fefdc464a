import { dailyId, isDaily } from '../../core/daily.ts';
import type { GameDefinition, Mode } from '../../core/definition.ts';
import { plural } from '../../core/format.ts';
import { describeScore, drawStars, starsFor } from '../../core/modes.ts';
import { modeRoute, slotOf } from '../../core/routes.ts';
import { derive } from '../../core/store.ts';
import { choice, type Action } from '../../core/view.ts';
import { isInProgress } from '../../features/saves/saves.ts';
import type { Context } from '../context.ts';
import { begin, chosenValue, dealMode } from '../play/deal.ts';
import type { Content, Opening } from './host.ts';
import type { DialogView, Section } from './views.ts';

function modeTiles(context: Context, definition: GameDefinition, opening: Opening): Section {
  const { id } = definition.game;
  const current = opening.match?.facts.get().mode;
  const daily = { id: dailyId(context.platform.clock.now()), label: 'Daily', detail: 'Today’s deal, for everyone' };
  const [first, ...others] = definition.modes;
  const actions = [first, daily, ...others.filter((mode) => !mode.isLevel)].map((mode): Action => {
    const save = context.saves.peek(slotOf(modeRoute(id, mode.id)));
    return {
      label: mode.label,
      detail: isInProgress(save) ? `In progress: ${describeScore(definition, save.score)}` : mode.detail,
      href: modeRoute(id, isDaily(mode.id) ? 'daily' : mode.id),
      selected: mode.id === current,
      run: opening.close,
    };
  });
  return { label: 'Modes', className: 'tiles', actions };
}

function levelMap(context: Context, { game, modes }: GameDefinition, opening: Opening): Section[] {
  const levels = modes.filter((mode) => mode.isLevel);
  if (levels.length === 0) return [];
  const bests = context.stats.bests(game.id).get();
  const stars = levels.map(({ id, par = 0 }) => (bests[id] ? starsFor(bests[id].any, par) : 0));
  const actions = levels.map(({ id }, index) => ({
    label: String(index + 1),
    detail: drawStars(stars[index] ?? 0),
    className: stars[index] ? 'done' : '',
    href: modeRoute(game.id, id),
    selected: id === opening.match?.facts.get().mode,
    run: opening.close,
  }));
  const earned = stars.reduce((sum, count) => sum + count, 0);
  const note = `${stars.filter(Boolean).length} of ${levels.length} solved, ${plural(earned, 'star')}. Par earns three, within a quarter of par two.`;
  return [{ label: 'Levels', title: 'Levels', className: 'levels', note, actions }];
}

function setupForm(context: Context, definition: GameDefinition, opening: Opening): Section[] {
  const { game, setup = [], modes } = definition;
  if (setup.length === 0) return [];
  const fields = setup.map((field, index): Section => {
    const choose = (value: number) => {
      const { setups } = context.settings.get();
      context.settings.change({ setups: { ...setups, [game.id]: { ...setups[game.id], [field.name]: value } } });
    };
    return {
      ...choice(field.label, field.options, chosenValue(context, definition, field), choose),
      title: index === 0 ? 'Set up a board' : undefined,
      heading: field.label,
      className: 'segments',
    };
  });
  const deal = (mode: Mode) => () => {
    opening.close();
    begin(context, dealMode(context, definition, mode, true));
  };
  const actions = modes
    .flatMap((mode) => (mode.setupLabel ? [{ label: mode.setupLabel, run: deal(mode) }] : []))
    .toReversed()
    .map((action, index) => ({ ...action, className: index === 0 ? 'primary' : '' }));
  return [...fields, { label: 'Deal', className: 'buttons', actions }];
}

export function create(context: Context, opening: Opening): Content {
  const { definition } = opening;
  const view = derive([context.settings, context.saves.changes], (): DialogView => ({
    kind: 'choices',
    sections: definition
      ? [
          modeTiles(context, definition, opening),
          ...levelMap(context, definition, opening),
          ...setupForm(context, definition, opening),
        ]
      : [],
  }));
  return { title: 'Modes', view };
}
