import type { HttpBindings } from '@hono/node-server';
import {
  DevicesRequestSchema,
  JoinRequestSchema,
  MOST_BYTES_A_REQUEST,
  SwitchRequestSchema,
  SyncRequestSchema,
  type Synced,
} from '@tiletrio/leaderboard/backup';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import * as v from 'valibot';
import { utcDay } from '../periods.ts';
import {
  erasePlayer,
  findDevice,
  listDevices,
  noteVisit,
  OvertakenError,
  removeDevice,
  type Device,
} from '../players/devices.ts';
import { BYTES_BESIDE_RECORDS, bytesInAll } from '../players/expiry.ts';
import { leavePlayer, offerCode, invitedDevice } from '../players/pairing.ts';
import { NoRoomError, sync } from '../players/records.ts';
import { newPlayerToken } from '../players/secrets.ts';
import type { Store } from '../store/store.ts';
import { deviceLabel } from './device-label.ts';
import { mayUseCookie, readCookie, writeCookie } from './player.ts';
import { createLimits, readJson, refuse, stop, type NodeContext } from './requests.ts';

export interface BackupParts {
  readonly store: Store;
  readonly now: () => number;
  readonly trustedProxies: number;
  /** For all players together. 0 switches backup off. */
  readonly backupMegabytes: number;
}

const MEGABYTES_A_PLAYER = 256;
const RECOUNT_MS = 60_000;

/** For each minute and each server. A device in play sends 6 requests, and one that restores 30,000 games about 100. */
const RATES = {
  requestsOfAddress: 1200,
  requestsOfPlayer: 300,
  requestsInAll: 30_000,
  newPlayersOfAddress: 120,
  // Codes made and codes tried. In its ten minutes a code meets 3,000 guesses, of 2^40.
  codesOfAddress: 60,
  codesInAll: 300,
};

/** The routes of backup and pairing. Each lies directly under /api/, which makes that the cookie's path. */
export function createBackupApi({ store, now, trustedProxies, backupMegabytes }: BackupParts) {
  const api = new Hono<{ Bindings: HttpBindings }>();
  const { read, write } = store;
  const { limit, addressOf } = createLimits(RATES, trustedProxies);
  // Each server adds its own writes to the last count, and learns of the others' with the next.
  let counted = { bytes: 0, at: -Infinity };

  function limitCodes(c: NodeContext): void {
    limit(c, 'codesOfAddress', addressOf(c));
    limit(c, 'codesInAll');
  }

  async function roomInAll(): Promise<number> {
    if (Math.abs(now() - counted.at) > RECOUNT_MS) counted = { bytes: await read(bytesInAll), at: now() };
    return backupMegabytes * 1e6 - counted.bytes;
  }

  async function identify(c: NodeContext) {
    const { token } = readCookie(c);
    const device = token && (await read((db) => findDevice(db, token)));
    if (typeof device !== 'object') return { isRemoved: device === 'removed' };
    limit(c, 'requestsOfPlayer', device.player);
    return { device };
  }

  /** On a device's first request of each day, which also renews its cookie. */
  async function welcome(c: NodeContext, device: Device, isOff = readCookie(c).isOff): Promise<Device> {
    const today = utcDay(now());
    if (device.seen === today) return device;
    if (!device.isStored) {
      limit(c, 'newPlayersOfAddress', addressOf(c));
      if ((await roomInAll()) < BYTES_BESIDE_RECORDS) throw new NoRoomError('inAll');
      counted.bytes += BYTES_BESIDE_RECORDS;
    }
    await write((db) => noteVisit(db, device, deviceLabel(c.req.header('User-Agent')), today));
    writeCookie(c, device, isOff);
    return device;
  }

  const noPlayer = (c: NodeContext) => stop(c, 401, 'no-player', 'The request has no player’s cookie.');

  function route<T>(
    path: string,
    schema: v.GenericSchema<unknown, T>,
    answer: (c: NodeContext, body: T) => Promise<object>,
  ) {
    api.post(path, compress(), async (c) => {
      if (!mayUseCookie(c)) stop(c, 403, 'origin-refused', 'Only the site’s own pages may call this, with JSON.');
      limit(c, 'requestsOfAddress', addressOf(c));
      limit(c, 'requestsInAll');
      try {
        return c.json(await answer(c, await readJson(c, schema, MOST_BYTES_A_REQUEST)));
      } catch (error) {
        if (error instanceof OvertakenError) return refuse(c, 409, 'overtaken', 'The devices have changed. Try again.');
        if (!(error instanceof NoRoomError)) throw error;
        return error.limit === 'inAll'
          ? refuse(c, 507, 'server-full', 'This server has no room for more backups.')
          : refuse(c, 413, 'player-full', `A player’s backup can be at most ${MEGABYTES_A_PLAYER} MB.`);
      }
    });
  }

  route('/erase', v.unknown(), async (c) => {
    const { device } = await identify(c);
    if (device?.isStored) await write((db) => erasePlayer(db, device.player));
    writeCookie(c, newPlayerToken(), true);
    return {};
  });

  route('/devices', DevicesRequestSchema, async (c, { remove }) => {
    const { device } = await identify(c);
    if (remove === undefined) return device ? read((db) => listDevices(db, device)) : { devices: [] };
    const asking = await welcome(c, device ?? noPlayer(c));
    return write((db) => removeDevice(db, asking, remove));
  });

  // A player can still see and delete what was stored before the host switched backup off.
  if (backupMegabytes === 0) {
    route('/sync', v.unknown(), () => Promise.resolve({ state: 'not-offered' } satisfies Synced));
    for (const path of ['/backup', '/pair', '/join']) {
      api.post(path, (c) => refuse(c, 403, 'not-offered', 'The host has switched backup off.'));
    }
    return api;
  }

  // Nothing is stored until the cookie comes back, so a browser that refuses cookies leaves nothing behind.
  route('/backup', SwitchRequestSchema, async (c, { isOn }) => {
    writeCookie(c, (await identify(c)).device ?? newPlayerToken(), !isOn);
    return {};
  });

  route('/sync', SyncRequestSchema, async (c, request): Promise<Synced> => {
    if (readCookie(c).isOff) return { state: 'off' };
    const { device, isRemoved } = await identify(c);
    if (!device) return { state: isRemoved ? 'removed' : 'no-player' };
    await welcome(c, device);
    const room = { forPlayer: MEGABYTES_A_PLAYER * 1e6, inAll: await roomInAll() };
    const { answer, growth } = await write((db) => sync(db, device, request, room));
    counted.bytes += growth;
    return answer;
  });

  route('/pair', v.unknown(), async (c) => {
    const device = await welcome(c, (await identify(c)).device ?? noPlayer(c));
    limitCodes(c);
    return { code: await offerCode(store, device, now()) };
  });

  route('/join', JoinRequestSchema, async (c, { code, cursor }) => {
    limitCodes(c);
    const { device } = await identify(c);
    const invited = await invitedDevice(store, code, device?.player, now());
    if (!invited) stop(c, 404, 'unknown-code', 'This code or link is wrong, used or too old.');
    if (invited.player === device?.player) {
      writeCookie(c, device);
      return { isNew: false };
    }
    await welcome(c, invited, false);
    if (device?.seen) await write((db) => leavePlayer(db, device, cursor));
    return { isNew: true };
  });

  return api;
}
