import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { freePort } from '@tiletrio/server/test/postgres.ts';

/** WebDriver's codes for the keys that have no character. */
const KEY_CODES: Record<string, string> = {
  Escape: '\ue00c',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};

/** The system's WebKitGTK on a virtual display. Playwright drives only its own build, so this speaks WebDriver. */
export async function startWebKit() {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1600x1200x24', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  await once(driver, 'spawn').catch(() => {
    throw new Error("The WebKit tests need Debian's webkit2gtk-driver, xvfb and xauth.");
  });
  const stop = () => process.kill(-driver.pid!);

  async function send<Value>(path: string, body?: object): Promise<Value> {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  async function openSession(): Promise<string> {
    await expect(() => send('status')).toPass({ timeout: 60_000 });
    return `session/${(await send<{ sessionId: string }>('session', { capabilities: {} })).sessionId}`;
  }

  const session = await openSession().catch((error: unknown) => {
    stop();
    throw error;
  });

  return {
    stop,
    goto: (url: string) => send(`${session}/url`, { url }),
    resize: (width: number, height: number) => send(`${session}/window/rect`, { width, height }),
    evaluate: <Input, Output>(work: (input: Input) => Output, input?: Input) =>
      send<Output>(`${session}/execute/sync`, { script: `return (${String(work)})(arguments[0])`, args: [input] }),
    press(...keys: string[]) {
      const actions = keys.flatMap((key) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value: KEY_CODES[key] ?? key })),
      );
      return send(`${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    /** Control and V. */
    paste() {
      const actions = [
        ['keyDown', '\uE009'],
        ['keyDown', 'v'],
        ['keyUp', 'v'],
        ['keyUp', '\uE009'],
      ].map(([type, value]) => ({ type, value }));
      return send(`${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    async click(label: string) {
      const value = `//*[self::a or self::button][normalize-space()="${label}" or .//span[normalize-space()="${label}"]]`;
      const found = await send<Record<string, string>[]>(`${session}/elements`, { using: 'xpath', value });
      // A dialog comes last in the page.
      await send(`${session}/element/${Object.values(found.at(-1) ?? {})[0]}/click`, {});
    },
  };
}
