import { createSession } from '@tiletrio/engine/core';
import { boardFor, isDailyOpen } from '@tiletrio/leaderboard/boards';
import type { BoardPage, Entry } from '@tiletrio/leaderboard/wire';
import { dailyId, dayOfDaily, isDaily } from '../../core/daily.ts';
import type { GameDefinition } from '../../core/definition.ts';
import { causeOf, formatDay, formatNumber, plural, sentence } from '../../core/format.ts';
import { findMode, modeLabel } from '../../core/modes.ts';
import { linkRoute } from '../../core/routes.ts';
import { createStore, derive } from '../../core/store.ts';
import { choice, present, type Action } from '../../core/view.ts';
import { fetchBoard } from '../../features/scores/remote.ts';
import { beats } from '../../features/stats/stats.ts';
import type { Context } from '../context.ts';
import { createGameTabs } from './game-tabs.ts';
import type { Content, Opening } from './host.ts';
import type { DialogView, List, Row } from './views.ts';

const TOP = 10;
/** Far enough back to reach a daily that has closed, whose replays can be watched. */
const DAYS_BACK = 7;

const watch = (source: object, opening: Opening): Action => ({
  label: 'Watch',
  icon: 'play',
  className: 'icon-only',
  href: linkRoute('replay', source),
  run: opening.close,
});

function deviceList(
  { stats, scores }: Context,
  definition: GameDefinition,
  mode: string,
  opening: Opening,
): Omit<List, 'heading'> {
  const ranked = stats.results
    .get()
    .filter(
      (result) =>
        result.game === definition.game.id &&
        result.mode === mode &&
        !result.autoPlayed &&
        (result.won || !definition.isPuzzle),
    )
    .toSorted(
      (a, b) =>
        Number(beats(definition, b.score, a.score)) - Number(beats(definition, a.score, b.score)) ||
        a.finishedAt - b.finishedAt,
    );
  const ownId = opening.match?.facts.get().id;
  const rows = ranked.flatMap(({ id, score, assisted, origin, finishedAt }, index): Row[] =>
    index >= TOP && id !== ownId
      ? []
      : [
          {
            isOwn: id === ownId,
            rank: String(index + 1),
            title: scores.signature(id)?.name ?? 'You',
            detail: present(
              id === ownId && 'this game',
              assisted && 'assisted',
              origin === 'practice' && 'practice',
              formatDay(finishedAt),
            ).join(' · '),
            value: formatNumber(score),
            action: stats.hasReplay(id) ? watch({ id }, opening) : undefined,
          },
        ],
  );
  return { rows, note: rows.length > 0 ? '' : 'Finish a game to be the first here.' };
}

function everyoneList(
  { entries, own, total }: BoardPage,
  isWatchable: boolean,
  opening: Opening,
): Omit<List, 'heading'> {
  const listed = own && !entries.some(({ id }) => id === own.id) ? [...entries, own] : entries;
  const rowOf = ({ id, rank, name, score, date }: Entry): Row => ({
    isOwn: id === own?.id,
    rank: String(rank),
    title: name,
    detail: present(id === own?.id && 'you', formatDay(Date.parse(date))).join(' · '),
    value: formatNumber(score),
    action: isWatchable ? watch({ score: id }, opening) : undefined,
  });
  const note = `${plural(total, 'player')}.${isWatchable ? '' : ' Replays can be watched once this daily closes.'}`;
  return { rows: listed.map(rowOf), note: total > 0 ? note : 'No scores yet. Be the first.' };
}

export async function create(context: Context, opening: Opening): Promise<Content> {
  const { platform, scores, stats } = context;
  const { shown, tabs } = await createGameTabs(opening);
  const played = opening.match?.facts.get();
  const today = dailyId(platform.clock.now());
  const daily = createStore(played && isDaily(played.mode) ? played.mode : undefined);
  const wantsEveryone = createStore(played !== undefined && scores.signature(played.id)?.delivery !== undefined);
  const answer = createStore<{ page: BoardPage } | { cause: string } | undefined>(undefined);
  void scores.lookForServer();

  const mode = derive([shown, daily], () => daily.get() ?? shown.get().modes[0].id);
  const board = derive([shown, mode], () => {
    const { game } = shown.get();
    return boardFor(
      game.id,
      createSession(game, { seed: 'any', ...findMode(shown.get(), mode.get())?.options }).options,
    );
  });
  const offersEveryone = derive(
    [board, scores.server],
    () => board.get() !== undefined && scores.server.get() !== 'absent',
  );
  const remoteBoard = derive([board, offersEveryone, wantsEveryone], () =>
    offersEveryone.get() && wantsEveryone.get() ? board.get() : undefined,
  );

  // Asked when the view first needs it, and again once a score has been delivered.
  const request = derive([remoteBoard, scores.changes], () => {
    const id = remoteBoard.get();
    const asked: { settled?: ReturnType<typeof answer.get> } = {};
    const settle = (outcome: typeof asked.settled) => answer.set((asked.settled = outcome));
    // The name goes out only after the player has sent a score under it.
    const name = scores.signatures().some((signed) => signed.delivery === 'sent' && signed.name === scores.name.get())
      ? scores.name.get()
      : undefined;
    if (id)
      fetchBoard(platform, id, name).then(
        (page) => settle({ page }),
        (error: unknown) => settle({ cause: causeOf(error) }),
      );
    return asked;
  });

  function list(): Omit<List, 'heading'> {
    if (!remoteBoard.get()) return deviceList(context, shown.get(), mode.get(), opening);
    const { settled } = request.get();
    if (!settled) return { rows: [], note: 'Loading…' };
    if ('cause' in settled) return { rows: [], note: sentence(settled.cause) };
    const date = daily.get()?.slice('daily-'.length);
    return everyoneList(settled.page, date === undefined || !isDailyOpen(date, platform.clock.now()), opening);
  }

  function dayStepper(id: string): Action[] {
    const step = (days: number) => () => daily.set(dailyId(dayOfDaily(id) ?? 0, days));
    return [
      { label: 'Day before', disabled: id <= dailyId(platform.clock.now(), -DAYS_BACK), run: step(-1) },
      { label: 'Day after', disabled: id >= today, run: step(1) },
    ];
  }

  const view = derive([shown, daily, offersEveryone, request, answer, stats.results], (): DialogView => {
    const day = daily.get();
    const kinds = [
      [false, shown.get().modes[0].label],
      [true, 'Daily'],
    ] as const;
    return {
      kind: 'lists',
      tabs: present(
        tabs(),
        choice('Mode', kinds, day !== undefined, (isOn) => daily.set(isOn ? today : undefined)),
        offersEveryone.get() &&
          choice(
            'Whose scores',
            [
              [false, 'This device'],
              [true, 'Everyone'],
            ],
            wantsEveryone.get(),
            wantsEveryone.set,
          ),
        day !== undefined && { label: 'Day', actions: dayStepper(day) },
      ),
      figures: [],
      lists: [
        {
          heading: `${modeLabel(shown.get(), mode.get())}, by ${shown.get().isPuzzle ? 'fewest moves' : 'points'}`,
          ...list(),
        },
      ],
    };
  });
  return { title: 'Top ten', view };
}
