/** One part of the catalogue, in English. Each loads with the screen that uses it. */
export interface Section<Messages> {
  readonly name: string;
  readonly english: Messages;
}

/** Gives a section's messages in the player's language. */
export type Translate = <Messages>(section: Section<Messages>) => Messages;

export const section = <Messages>(name: string, english: Messages): Section<Messages> => ({ name, english });

export type MessagesOf<Part extends Section<unknown>> = Part['english'];
