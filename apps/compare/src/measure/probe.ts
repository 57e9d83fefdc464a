import { createStore } from '@tiletrio/shell/internals';
import type { Contender } from '../apps.ts';
import { putOnShow, type BoardRenderer, type Frame } from '../frames.ts';
import { countMutations, EVERY_MUTATION } from '../mutations.ts';
import { findDifference } from '../play/difference.ts';
import type { Load } from './results.ts';
import type { Tape } from './tape.ts';
import { afterPaint, nextFrame, time } from './timing.ts';

/** Takes single samples of one app. Each gives the total for `count` moves or mounts. */
export interface Probe {
  readonly app: Contender;
  readonly name: string;
  script(load: Load, count: number): number;
  mount(load: Load, count: number): number;
  mutations(load: Load, count: number): number;
  heap(load: Load, count: number, gauge: () => number): number;
  /** Mounts boards that stay for a run of samples, since laying a crowd out takes longer than a sample does. */
  exhibit(load: Load): Exhibit;
  /** Mounts one board, to be moved and looked at. */
  board(): { root: HTMLElement; play(moves: number): void; unmount(): void };
}

export interface Exhibit {
  /** Shows the boards and plays on, one move on every frame. */
  play(count: number, period: number): Promise<{ paint: number; dropped: number }>;
  close(): void;
}

/** Moves made before the clock starts: a board's first updates still pay for its mounting. */
const LEAD_IN = 2;

const ignore = () => {};

export function createProbe(app: Contender, name: string, frame: Frame<BoardRenderer>, tape: Tape): Probe {
  const { iframe, root, renderer } = frame;
  root.className = 'crowd';

  function prepare({ boards, moving }: Load, start = 0) {
    // Each board is one move ahead of the last, so that a single move of a crowd samples the whole replay.
    const scenes = Array.from({ length: boards }, (_, index) => createStore(tape(start + index)));
    const movers = scenes.slice(0, moving);
    let cursor = start;
    let unmount = ignore;
    const advance = () => movers.forEach((scene, index) => scene.set(tape(cursor + index)));
    return {
      mount: () => renderer.commit(() => void (unmount = renderer.mountBoards(root, scenes, ignore))),
      unmount: () => unmount(),
      play(moves: number) {
        for (let left = moves; left > 0; left--) {
          cursor++;
          renderer.commit(advance);
        }
      },
    };
  }

  function withBoards<T>(load: Load, sample: (play: (moves: number) => void) => T): T {
    const boards = prepare(load);
    boards.mount();
    const result = sample(boards.play);
    boards.unmount();
    return result;
  }

  return {
    app,
    name,
    script: (load, count) =>
      withBoards(load, (play) => {
        play(LEAD_IN);
        return time(() => play(count));
      }),
    mount(load, count) {
      let total = 0;
      for (let index = 0; index < count; index++) {
        const boards = prepare(load, index);
        total += time(boards.mount);
        boards.unmount();
      }
      return total;
    },
    mutations: (load, count) =>
      withBoards(load, (play) => {
        const observer = new MutationObserver(ignore);
        observer.observe(root, EVERY_MUTATION);
        play(count);
        const records = observer.takeRecords();
        observer.disconnect();
        return countMutations(records);
      }),
    heap(load, count, gauge) {
      const before = gauge();
      return withBoards(load, (play) => {
        play(count);
        return gauge() - before;
      });
    },
    board() {
      const { mount, play, unmount } = prepare({ boards: 1, moving: 1 });
      mount();
      return { root, play, unmount };
    },
    exhibit(load) {
      root.style.setProperty('--columns', String(Math.ceil(Math.sqrt(load.boards))));
      const boards = prepare(load);
      boards.mount();
      return {
        async play(count, period) {
          putOnShow(frame);
          await nextFrame();
          await nextFrame();
          let paint = 0;
          const first = await nextFrame();
          let last = first;
          for (let move = 0; move < count; move++) {
            const start = performance.now();
            boards.play(1);
            await afterPaint();
            paint += performance.now() - start;
            last = await nextFrame();
          }
          // What is still moving would otherwise run on in the other app's turn.
          for (const animation of root.getAnimations({ subtree: true })) animation.finish();
          return { paint, dropped: Math.max(0, Math.round((last - first) / period) - count) };
        },
        close() {
          boards.unmount();
          iframe.classList.remove('on-show');
        },
      };
    },
  };
}

/** Times can be compared only for the same work, so a board that differs from the first after any move ends the run. */
export function checkSameDom(probes: readonly Probe[], moves: number): void {
  const boards = probes.map((probe) => probe.board());
  for (let move = 0; move <= moves; move++) {
    for (const [index, { root }] of boards.entries()) {
      const difference = findDifference(boards[0]!.root, root);
      if (difference)
        throw new Error(`the boards of ${probes[0]!.name} and ${probes[index]!.name} differ in ${difference}`);
    }
    for (const board of boards) board.play(1);
  }
  for (const board of boards) board.unmount();
}
