export type JoinTrouble = 'bad-code' | 'no-room' | 'room-full' | 'too-fast' | 'unreachable' | 'no-server';
export type Doing = 'watch' | 'try' | 'vote' | 'discuss' | 'revote' | 'reveal' | 'answer' | 'work' | 'solution';
export type Probe = 'server' | 'stream' | 'engine' | 'storage';

/** What a participant's own device says. */
export interface RoomMessages {
  language: string;
  needsScripts: string;
  toCourse: string;
  join: {
    title: string;
    code: string;
    codeHint: string;
    name: string;
    nameHint: string;
    longName(most: number): string;
    submit: string;
    joining: string;
    trouble: Record<JoinTrouble, string>;
    toCheck: string;
  };
  joined: string;
  connecting: string;
  offline: string;
  gone: { title: string; text: string; retry: string; another: string };
  broken: string;
  place(step: number, count: number): string;
  /** Stands for someone who gave no name. */
  seat(seat: number): string;
  profile: { change: string; save: string; otherRoom: string; room(code: string): string };
  doing: Record<Doing, string>;
  answered(count: number, present: number): string;
  solved(count: number, present: number): string;
  ballot: {
    goTo: string;
    submit: string;
    submitAgain: string;
    keep: string;
    sending: string;
    waiting: string;
    saved: string;
    edited: string;
    refused: string;
    late: string;
    yours: string;
    first: string;
    second: string;
    none: string;
    discuss: string;
  };
  own: { note: string; kept: string; variant: string };
  challenge: {
    askHelp: string;
    helpAsked: string;
    sending: string;
    solved(moves: number): string;
    attempts(count: number): string;
    tooMany: string;
    tooHeavy: string;
    refused: string;
  };
  check: {
    title: string;
    lead: string;
    probes: Record<Probe, string>;
    running: string;
    skipped: string;
    roundTrip(ms: number): string;
    passed: Record<Exclude<Probe, 'server'>, string>;
    failed: Record<Probe, string>;
    ready: string;
    usable: string;
    notReady: string;
    tag: string;
    /** The page was opened on the server's own computer, which proves nothing about the network. */
    sameComputer: string;
    again: string;
    toJoin: string;
  };
}
