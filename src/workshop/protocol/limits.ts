/** Past these the server refuses at once. */
export const ROOM_LIMITS = {
  rooms: 100,
  participants: 600,
  nameCharacters: 40,
  /** Of any request but a new room's plan. */
  bodyBytes: 64 * 1024,
  planBytes: 8 * 1024 * 1024,
  connections: 8000,
  streams: 2000,
  /** A further one closes the oldest, which is most likely dead. */
  streamsPerParticipant: 3,
  /**
   * A browser has six connections to a server, and a stream holds one. A further console or projector on the same
   * computer polls.
   */
  deskStreamsPerAddress: 2,
  /** What a stream may leave unread before it is closed. */
  backlogBytes: 512 * 1024,
  /** Every change of an answer is kept. */
  votesPerRound: 200,
  attemptsPerChallenge: 100,
  /** The same as in a browser, so that what plays there can be graded. */
  replayEvents: 300_000,
  replayMs: 20_000,
  replayMegabytes: 256,
  replaysWaiting: 200,
  checksKept: 100,
} as const;

export interface Rate {
  burst: number;
  perSecond: number;
}

/** A class shares one address, so whatever has a credential is counted by that. */
export const RATES = {
  participant: { burst: 40, perSecond: 5 },
  /** Joins and connection checks. */
  address: { burst: 1500, perSecond: 50 },
  /** Wrong codes, by address. */
  guess: { burst: 200, perSecond: 1 },
} as const satisfies Record<string, Rate>;

export const HEARTBEAT_MS = 4000;
export const POLL_MS = 1500;

/**
 * A stream stays open for minutes after its network has died, so a device that still hears the server says so: once
 * this long has passed, and at a random moment within the spread, so that a room doesn't answer all at once.
 */
export const ALIVE_MS = { every: 6000, spread: 2000 } as const;

/** How long after its last sign of life a device counts as online, with a stream or without, and its owner as in the room. */
export const PRESENCE_MS = { streaming: 15_000, polling: 5000, present: 300_000 } as const;

export const STUCK_AFTER = { failedAttempts: 3, silentMs: 180_000 } as const;
