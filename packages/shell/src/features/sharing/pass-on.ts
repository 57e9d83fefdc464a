import type { Platform } from '../../platform/platform.ts';

/** Copies a text, or hands it to the share sheet, which tells the player itself what became of it. */
export async function passOn(
  { share, copy }: Pick<Platform, 'share' | 'copy'>,
  text: string,
  prefersShareSheet = false,
): Promise<'copied' | 'refused' | undefined> {
  if (prefersShareSheet && share) {
    const isDone = await share(text).then(
      () => true,
      (error: Error) => error.name === 'AbortError',
    );
    if (isDone) return undefined;
  }
  return copy(text).then(
    () => 'copied' as const,
    () => 'refused' as const,
  );
}
