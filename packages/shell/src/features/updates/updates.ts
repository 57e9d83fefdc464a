import type { Platform } from '../../platform/platform.ts';
import type { Notices } from '../notices/notices.ts';

const CHECK_EVERY = 30 * 60_000;

/** Tells the player if the site has a new release, and says whether it did. */
export async function offerUpdate(platform: Platform, notices: Notices): Promise<boolean> {
  const isOffered = await platform.hasNewVersion();
  if (isOffered) notices.show('newVersion', { isLasting: true, act: platform.address.reload });
  return isOffered;
}

/** Tells an open tab of a release, once. */
export function watchForUpdates(platform: Platform, notices: Notices): void {
  let hasTold = false;

  function check(): void {
    if (!hasTold && platform.visible.get())
      void offerUpdate(platform, notices).then((isOffered) => (hasTold ||= isOffered));
  }

  function checkLater(): void {
    platform.clock.after(CHECK_EVERY, () => {
      check();
      checkLater();
    });
  }

  platform.visible.subscribe(check);
  platform.onOnline(check);
  checkLater();
}
