export interface Command {
  /** The arguments after the command's name, as the help shows them. */
  usage: string;
  summary: string;
  /** Resolves to the exit status. */
  run(args: string[]): Promise<number>;
}

export const EXIT = { ok: 0, checkFailed: 1, badInput: 2 } as const;

/** The arguments don't fit the command; its usage is printed after the message. */
export class UsageError extends Error {}
