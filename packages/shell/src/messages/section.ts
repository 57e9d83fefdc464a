/** One part of the catalogue, in English. Each loads with the screen that uses it. */
export interface Section<Messages> {
  readonly name: string;
  readonly english: Messages;
}

/** Gives a section's messages in the player's language. */
export type Translate = <Messages>(section: Section<Messages>) => Messages;

export const section = <Messages>(name: string, english: Messages): Section<Messages> => ({ name, english });

/** A function that returns a fixed sentence is typed as that very sentence, which no translation could match. */
type InAnyWords<Message> = Message extends string
  ? string
  : Message extends (...values: infer Values) => infer Result
    ? (...values: Values) => InAnyWords<Result>
    : { [Key in keyof Message]: InAnyWords<Message[Key]> };

export type MessagesOf<Part extends Section<unknown>> = InAnyWords<Part['english']>;
