import type { IconName } from '../../core/icons.ts';
import { isFinal } from '../../core/match.ts';
import { derive } from '../../core/store.ts';
import { present, type Action } from '../../core/view.ts';
import type { Context } from '../context.ts';
import { dealAgain } from '../play/deal.ts';
import type { Content, DialogName, Opening } from './host.ts';
import type { DialogView, Section } from './views.ts';

export function create(context: Context, opening: Opening): Content {
  const { definition, match, replay, autoPlay } = opening;
  const opens = (label: string, icon: IconName, name: DialogName): Action => ({
    label,
    icon,
    run: () => context.openDialog(name),
  });
  const does = (label: string, icon: IconName, effect: () => void): Action => ({
    label,
    icon,
    run() {
      opening.close();
      effect();
    },
  });

  const view = derive([context.settings], (): DialogView => {
    const canAutoPlay =
      match && definition?.hasAdvisor && context.settings.get().allowsAssists && !isFinal(match.ending.get());
    const ofGame = present<Action>(
      opens('How to play', 'help', 'help'),
      match && opens('Modes', 'calendar', 'modes'),
      canAutoPlay && autoPlay && does('Auto-play', 'play', autoPlay),
      match && match.board.session.length > 0 && does('Same deal again', 'restart', () => dealAgain(context, match)),
      match?.ending.get() !== undefined &&
        (match.facts.get().dismissed || (match.facts.get().keptGoing && !isFinal(match.ending.get()))) &&
        does('Show the result', 'check', () => match.note({ dismissed: false, keptGoing: false })),
      replay && opens('Share', 'share', 'share'),
    );
    const general = [
      opens('Top ten', 'trophy', 'scores'),
      opens('Statistics', 'chart', 'stats'),
      opens('Your games', 'history', 'history'),
      opens('Open a replay', 'folder', 'open'),
      opens('Settings', 'settings', 'settings'),
      opens('Export and import', 'download', 'data'),
    ];
    const sections: Section[] = [
      { label: 'This game', className: 'menu', actions: ofGame },
      { label: 'Tiletrio', className: 'menu', actions: general },
    ];
    return { kind: 'choices', sections };
  });

  return { title: 'Menu', view };
}
