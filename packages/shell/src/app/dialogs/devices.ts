import { CODE_MINUTES, parseCode, type Devices } from '@tiletrio/leaderboard/backup';
import { onDemand } from '../../base/on-demand.ts';
import { addressOf, parseRoute } from '../../base/routes.ts';
import { createStore, derive, together, type Store, type Unsubscribe } from '../../base/store.ts';
import type { Answer } from '../../features/scores/server.ts';
import type { QrCode } from '../../features/sync/qr-code.ts';
import { STATES, type Situation } from '../../features/sync/sync.ts';
import { devices as messages } from '../../messages/en/devices.ts';
import type { MessagesOf } from '../../messages/section.ts';
import type { DialogBase, DialogNeeds } from '../dialog.ts';
import { syncOf } from '../services.ts';

const qr = onDemand(() => import('../../features/sync/qr-code.ts'));

export type Device = Devices['devices'][number];

/** What the screen shows under the state of the backup. */
export type Step =
  | { readonly kind: 'overview' }
  | { readonly kind: 'offer'; readonly code: string; readonly link: string; readonly qr: QrCode }
  | { readonly kind: 'recovery'; readonly link: string }
  | { readonly kind: 'question'; readonly about: 'join' | 'recover' | 'erase' | 'remove'; readonly device?: Device };

type Outcome = keyof MessagesOf<typeof messages>['outcomes'];

export interface DevicesDialog extends DialogBase {
  readonly kind: 'devices';
  readonly situation: Store<Situation>;
  readonly state: Store<(typeof STATES)[Situation]>;
  /** False where the site or the browser allows no backup. */
  readonly isOffered: Store<boolean>;
  readonly devices: Store<readonly Device[]>;
  readonly step: Store<Step>;
  readonly isBusy: Store<boolean>;
  /** Of the last thing that the player did. */
  readonly outcome: Store<Outcome | undefined>;
  readonly canPair: Store<boolean>;
  /** Whether the server has a copy, to recover or delete. */
  readonly hasCopy: Store<boolean>;
  readonly exportAddress: string;
  switchTo(isOn: boolean): void;
  offerCode(): void;
  /** Takes a code, or a link that was pasted. */
  enter(typed: string): void;
  showRecovery(): void;
  saveRecovery(): void;
  askToRemove(device: Device): void;
  askToErase(): void;
  /** Says yes to the question. */
  agree(): void;
  back(): void;
}

const OVERVIEW: Step = { kind: 'overview' };

const FAILURES: Readonly<Record<string, Outcome>> = {
  'unknown-code': 'unknownCode',
  'rate-limited': 'tooOften',
  'server-full': 'refused',
  'not-offered': 'refused',
  'no-player': 'refused',
};

export function openDevicesDialog(needs: DialogNeeds): DevicesDialog {
  const { platform, navigation, query, translate, report } = needs;
  const sync = syncOf(needs);
  const listed = createStore<Devices>({ devices: [] });
  const ownStep = createStore(OVERVIEW);
  const isBusy = createStore(false);
  const outcome = createStore<Outcome | undefined>(undefined);
  const state = derive(() => STATES[sync.situation.get()]);
  const linkTo = (code: string) => platform.address.app + addressOf('devices', { code });
  const step = derive((): Step => {
    const { code } = query.get();
    // A recovery link's secret is far longer than any code.
    return code ? { kind: 'question', about: code.length > 20 ? 'recover' : 'join' } : ownStep.get();
  });
  // A device that does not sync has no count, but there may be a copy to delete.
  const devicesToList = derive(() =>
    ['switchedOff', 'notOffered'].includes(sync.situation.get()) ? 'unknown' : sync.deviceCount.get(),
  );
  let stopOffer: Unsubscribe | undefined;
  let isOpen = true;

  function show(next: Step, told?: Outcome): void {
    stopOffer?.();
    ownStep.set(next);
    outcome.set(told);
    if (query.get().code) navigation.amendDialog({ code: undefined });
  }

  /** A failure leaves the step on show, to be tried again. */
  function act<T>(call: () => Promise<Answer<T>>, then: (value: T) => void): void {
    if (isBusy.get()) return;
    isBusy.set(true);
    outcome.set(undefined);
    call()
      .then((answer) => {
        if (!isOpen) return;
        if (answer.ok) then(answer.value);
        else if (answer.code === 'unknown-code') show(OVERVIEW, 'unknownCode');
        else outcome.set(FAILURES[answer.code] ?? 'unreachable');
      })
      .catch(report)
      .finally(() => isBusy.set(false));
  }

  function list(): void {
    if (devicesToList.get() === 0) return;
    sync.devices().then((answer) => answer.ok && listed.set(answer.value), report);
  }

  function showOffer({ code }: { code: string }): void {
    const link = linkTo(code);
    const devices = sync.deviceCount.get();
    show({ kind: 'offer', code: code.replace(/^.{4}/, '$&-'), link, qr: qr.get()!.qrCodeOf(link) });
    stopOffer = together(
      platform.clock.after(CODE_MINUTES * 60_000, () => show(OVERVIEW, 'expired')),
      sync.deviceCount.subscribe(() => sync.deviceCount.get() > devices && show(OVERVIEW, 'added')),
    );
  }

  function agree(): void {
    const asked = step.get();
    if (asked.kind !== 'question') return;
    const done = (told: Outcome) => {
      show(OVERVIEW, told);
      list();
    };
    if (asked.about === 'erase') act(sync.erase, () => done('erased'));
    else if (asked.about === 'remove')
      act(
        () => sync.devices(asked.device?.id),
        () => done('removed'),
      );
    else
      act(
        () => sync.join(query.get().code ?? ''),
        ({ isNew }) => done(isNew ? 'joined' : 'ownCode'),
      );
  }

  list();
  const stop = together(sync.hurry(), devicesToList.subscribe(list), () => stopOffer?.());

  return {
    kind: 'devices',
    situation: sync.situation,
    state,
    isOffered: derive(() => state.get() !== 'off' || sync.situation.get() === 'switchedOff'),
    devices: derive(() => listed.get().devices.toSorted((a, b) => Number(b.isThis) - Number(a.isThis))),
    step,
    isBusy,
    outcome,
    canPair: derive(() => state.get() !== 'off' && !isBusy.get()),
    hasCopy: derive(() => listed.get().devices.length > 0),
    exportAddress: addressOf('data'),
    switchTo(isOn) {
      sync.switchTo(isOn);
      show(OVERVIEW);
    },
    offerCode: () => act(() => qr.load().then(sync.offerCode), showOffer),
    enter(typed) {
      const code = parseCode(typed) ?? parseRoute(typed.trim().replace(/^[^#]*/, '')).query.code;
      outcome.set(code ? undefined : 'notACode');
      if (code) navigation.amendDialog({ code });
    },
    showRecovery: () =>
      act(sync.devices, ({ recovery }) => show(recovery ? { kind: 'recovery', link: linkTo(recovery) } : OVERVIEW)),
    saveRecovery() {
      const shown = step.get();
      if (shown.kind !== 'recovery') return;
      platform.download('tiletrio-recovery.txt', `${translate(messages).recoveryNote}\n\n${shown.link}\n`);
    },
    askToRemove: (device) => show({ kind: 'question', about: 'remove', device }),
    askToErase: () => show({ kind: 'question', about: 'erase' }),
    agree,
    back: () => show(OVERVIEW),
    close() {
      isOpen = false;
      stop();
    },
  };
}
