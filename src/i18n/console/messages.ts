type Reason = 'opening' | 'no-talk' | 'no-secret' | 'denied' | 'gone' | 'offline';
type PhaseName = 'vote' | 'discuss' | 'revote' | 'reveal' | 'explain' | 'work' | 'solution';
type ClickName = 'step' | 'finish' | 'play' | 'release' | 'call-back' | 'ask' | 'answer' | 'page' | 'show' | PhaseName;

/** The instructor's own windows. */
export interface ConsoleMessages {
  console: string;
  projector: string;
  needsScripts: string;
  noTalk: Record<Reason, string>;
  toConsole: string;
  guide: string;
  cancel: string;
  failed: Record<
    'unreachable' | 'bad-secret' | 'no-room' | 'too-many-rooms' | 'too-large' | 'not-saved' | 'other',
    string
  >;

  plans: string;
  plansFailed: string;
  ownPlan: string;
  minutes(count: number): string;
  openRoom: string;
  presentAlone: string;
  /** A template. */
  withoutServer: string;
  replacesTalk: string;
  underWay: string;
  room(code: string): string;
  aloneLabel: string;
  resume: string;
  endTalk: string;
  endTalkWarning: string;
  deleteRoom: string;
  deleteWarning(code: string): string;
  network: string;
  checkHint: string;
  checkColumns: [time: string, device: string, address: string, result: string];
  checkResult(roundTripMs: number, streams: boolean): string;
  noChecks: string;
  onlyThisComputer: string;
  forget: string;
  forgetHint: string;

  toStart: string;
  openProjector: string;
  projectorHint: string;
  onProjector: string;
  reconnecting: string;
  notKept: string;
  back: string;
  next: string;
  clicks: Record<ClickName, string>;
  uncover: string;
  theEnd: string;
  languages: string;
  fullScreen: string;
  blank: string;
  showJoin: string;
  dark: string;
  address: string;
  keys: string;
  pageKeysOnly: string;
  keyList: [keys: string, does: string][];

  timer: string;
  startTimer: string;
  pauseTimer: string;
  alignTimer: string;
  onTime: string;
  late(minutes: number): string;
  early(minutes: number): string;
  planned(from: string, to: string): string;
  suggestCuts: string;
  takeCuts(minutes: number): string;
  noCuts: string;

  tabs: Record<'now' | 'outline' | 'people' | 'results', string>;
  notes: string;
  noNotes: string;
  upNext: string;
  stepTypes: Record<'slide' | 'run' | 'compare' | 'question' | 'challenge' | 'break', string>;
  optional: string;
  skip: string;

  phase: string;
  phases: Record<PhaseName, string>;
  page: string;
  pages: [situation: string, question: string];
  showTally: string;
  release: string;
  callBack: string;
  countdown: string;
  moreFaults: string;
  tryLive: string;

  votes: string;
  advice: Record<'few' | 'split' | 'most', string>;
  hands: string;
  handsAloud: string;
  hints: string;
  stuck: string;
  nobodyStuck: string;
  stuckReasons: Record<'asked' | 'attempts' | 'silent', string>;
  effort(attempts: number, hints: number): string;
  solutions: string;
  withName: string;
  putOnProjector: string;
  moves(count: number): string;

  seat(number: number): string;
  nobody: string;
  peopleColumns: [name: string, language: string, now: string];
  away: string;
  voted: string;
  notVoted: string;
  solved: string;
  notBegun: string;

  noResults: string;
  exports: Record<'answers.csv' | 'questions.csv' | 'results.json', string>;
  misconceptions: string;
  shift(wrongToRight: number, rightToWrong: number): string;
  challengeResult(tried: number, solved: number): string;
}
