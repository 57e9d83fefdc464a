/** A failure that the operator can mend, shown as its message alone. Status 2 is for a misused command. */
export class CommandError extends Error {
  readonly status: 1 | 2;

  constructor(message: string, status: 1 | 2 = 1) {
    super(message);
    this.status = status;
  }
}

export const codeOf = (error: unknown): string => (error instanceof Error && 'code' in error ? String(error.code) : '');

/** A refused connection has a code and no message. */
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || codeOf(error) : String(error);
