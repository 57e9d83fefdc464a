import { isDaily } from '../../core/daily.ts';
import type { GameDefinition } from '../../core/definition.ts';
import { createInput } from '../../core/input.ts';
import { isWithin } from '../../core/keys.ts';
import { createMatch, type MatchStart } from '../../core/match.ts';
import { findMode, modeLabel } from '../../core/modes.ts';
import { modeRoute, routeOf } from '../../core/routes.ts';
import { derive, together } from '../../core/store.ts';
import { classes } from '../../core/view.ts';
import { createCoach } from '../../features/advice/coach.ts';
import { boardView } from '../board-view.ts';
import type { Context } from '../context.ts';
import type { PlayScreen } from '../screens.ts';
import { createControls, shortcutsOf } from './controls.ts';
import { figuresOf } from './figures.ts';
import { warnOfHopelessLimit } from './limit.ts';
import { createSheet } from './sheet.ts';

export function playScreen(context: Context, definition: GameDefinition, start: MatchStart): PlayScreen {
  const { platform, settings, saves, stats } = context;
  const { id, mode, slot } = start.facts;
  const match = createMatch(definition, start, { ...platform, stepLength: settings.stepLength });
  const { board } = match;
  const coach = createCoach(match, {
    ...context,
    clock: platform.clock,
    reload: platform.address.reload,
    knownPar: findMode(definition, mode)?.par,
  });
  const takeControl = () => {
    if (coach.activity.get() === 'playing') coach.stop();
  };
  const input = createInput(board, (target) => {
    if (!isWithin(target, '.toolbar')) takeControl();
  });
  const controls = createControls(context, match, coach);
  const { sheet, dismiss, stop: stopSheet } = createSheet(context, match, coach);

  let isClosed = false;
  function followOtherTab(): void {
    if (isClosed) return;
    // By this slot's own route: the other tab may also have changed the mode that a bare one resumes.
    context.show(routeOf(slot));
  }

  const stop = together(
    saves.keep(match, followOtherTab),
    stats.follow(match),
    stopSheet,
    warnOfHopelessLimit(context, match, coach),
  );

  return {
    kind: 'play',
    title: definition.title,
    subtitle: {
      label: modeLabel(definition, mode),
      icon: 'down',
      className: 'mode',
      run: () => context.openDialog('modes'),
    },
    subject: { definition, match, replay: () => board.session.toReplay(), autoPlay: controls.autoPlay },
    view: { ...boardView(id, board), input },
    figures: figuresOf(context, match, coach),
    help: { label: 'How to play', icon: 'help', className: 'icon-only', run: () => context.openDialog('help') },
    pad: controls.pad,
    toolbar: controls.toolbar,
    sheet,
    className: derive([sheet, match.ending], () => {
      const ending = match.ending.get();
      return classes(
        'screen play',
        sheet.get()?.outcome === 'won' && 'celebrating',
        (ending === 'lost' || ending === 'timed-out') && 'dimmed',
      );
    }),
    verdict: derive([sheet], () => {
      const shown = sheet.get();
      return shown ? `${shown.title} ${shown.detail}` : '';
    }),
    aside: { modes: modeLinks(definition, mode), shortcutsLabel: 'Keys', shortcuts: shortcutsOf(definition) },
    effectOf: (key) => input.effectOf(key) ?? (key.name === 'Escape' && sheet.get() ? dismiss : controls.effectOf(key)),
    interrupt(key) {
      // These work auto-play's own buttons, or switch it off themselves.
      const isExempt = key && ['Tab', 'Shift', 'Enter', ' ', 'p'].includes(key.name);
      if (!isExempt) takeControl();
    },
    close() {
      isClosed = true;
      coach.close();
      match.close();
      stop();
    },
  };
}

function modeLinks({ game, modes }: GameDefinition, current: string): PlayScreen['aside']['modes'] {
  const [first, ...others] = modes.filter((mode) => !mode.isLevel);
  const listed = [first, { id: 'daily', label: 'Daily' }, ...others].filter((mode) => mode !== undefined);
  const selected = isDaily(current) ? 'daily' : current;
  return {
    label: 'Modes',
    actions: listed.map(({ id, label }) => ({ label, href: modeRoute(game.id, id), selected: id === selected })),
  };
}
