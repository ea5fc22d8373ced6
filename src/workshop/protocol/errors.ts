/** Why the server refuses a request, with the HTTP status of each reason. */
export const REFUSALS = {
  'bad-request': 400,
  'bad-secret': 401,
  'not-joined': 401,
  'no-room': 404,
  'not-open': 409,
  'room-full': 409,
  'too-many-rooms': 409,
  'too-many-attempts': 409,
  'too-large': 413,
  'too-much-work': 422,
  'too-fast': 429,
  'not-saved': 500,
  busy: 503,
} as const;

export type RefusalCode = keyof typeof REFUSALS;

/** A screen words the code in its language. The message is English, for logs and scripts. */
export class RoomError extends Error {
  readonly code: RefusalCode | 'unreachable';

  constructor(code: RoomError['code'], message: string = code) {
    super(message);
    this.code = code;
  }

  /** Whether the same request may succeed later. */
  get isPassing(): boolean {
    return ['unreachable', 'too-fast', 'busy', 'not-saved'].includes(this.code);
  }
}
