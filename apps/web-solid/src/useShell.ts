import type { Shell } from '@tiletrio/shell/app/shell';
import type { Section } from '@tiletrio/shell/messages/section';
import { createContext, useContext } from 'solid-js';

export const ShellContext = createContext<Shell>();

export const useShell = (): Shell => useContext(ShellContext)!;

/** The language is fixed while the page lasts, so messages are plain values. */
export const useMessages = <Messages>(section: Section<Messages>): Messages => useShell().translate(section);
