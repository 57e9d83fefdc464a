import { pictureOf, type Scene } from '@tiletrio/board';
import type { Habit } from '@tiletrio/solvers';
import { addressOf } from '../../base/routes.ts';
import { derive, type Store } from '../../base/store.ts';
import { countHabits } from '../../features/review/kept.ts';
import { drillOf } from '../../games/2048/drills.ts';
import { road } from '../../games/2048/road.ts';
import { coach } from '../../messages/en/coach.ts';
import { common } from '../../messages/en/common.ts';
import type { Options } from '../../play/modes.ts';
import type { DialogBase, DialogNeeds } from '../dialog.ts';

/** Something to go and practise. */
export interface Practice {
  readonly label: string;
  readonly detail: string;
  readonly address: string;
}

export interface RoadStop extends Practice {
  readonly picture: Scene;
}

export interface CoachDialog extends DialogBase {
  readonly kind: 'coach';
  /** Undefined until the history has loaded. */
  readonly habits: Store<readonly Practice[] | undefined>;
  readonly lessons: readonly RoadStop[];
  readonly drills: Store<readonly RoadStop[]>;
}

export function openCoachDialog({ games, settings, history, platform, translate, report }: DialogNeeds): CoachDialog {
  const text = translate(coach);
  const { game, view } = games.loaded(road.game)!;
  const pictureAt = (options: Options) => pictureOf(view, game.start({ seed: 'picture', ...options }));
  // Each visit deals the drills afresh.
  const seed = platform.randomText();
  history.load().catch(report);

  const habits = derive(() => {
    const records = history.games.get();
    const known = Object.keys(text.habits) as Habit[];
    return (
      records &&
      games.all.flatMap(({ id }) => {
        const counted = countHabits(
          records.filter((record) => record.game === id),
          known,
        );
        return counted.habits.map(({ habit, times, worstGame }) => ({
          label: text.habits[habit](times),
          detail: text.inGames(translate(common).titles[id], counted.games),
          address: addressOf('replay', { id: worstGame, review: 1, learn: 1, habit }),
        }));
      })
    );
  });

  const drills = road.drills.map((drill) => ({ drill, picture: pictureAt(drill.options) }));
  return {
    kind: 'coach',
    habits,
    lessons: road.lessons.map(({ id, options }, index) => ({
      label: text.lessons[id].title,
      detail: text[settings.get().lessons[id] ? 'lessonDone' : 'lesson'](index + 1),
      address: addressOf(`learn/${road.game}`, { lesson: id }),
      picture: pictureAt(options),
    })),
    drills: derive(() =>
      drills.map(({ drill, picture }) => {
        const tries = (history.games.get() ?? []).filter(({ options, result }) => result && drillOf(options) === drill);
        const made = tries.filter(({ result }) => result?.won).length;
        return {
          label: text.drill(drill.options.target),
          detail: tries.length > 0 ? text.made(made, tries.length) : text.about(drill.moves),
          address: addressOf(road.game, { ...drill.options, seed }),
          picture,
        };
      }),
    ),
  };
}
