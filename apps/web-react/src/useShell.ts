import type { Shell } from '@tiletrio/shell/app/shell';
import type { Section } from '@tiletrio/shell/messages/section';
import { createContext, use } from 'react';

export const ShellContext = createContext<Shell | undefined>(undefined);

export const useShell = (): Shell => use(ShellContext)!;

/** The language is fixed while the page lasts, so messages are plain values. */
export const useMessages = <Messages>(section: Section<Messages>): Messages => useShell().translate(section);
