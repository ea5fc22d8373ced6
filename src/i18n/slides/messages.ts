/** What the room reads on the projector and on its own screens. */
export interface SlidesMessages {
  /** What the room is to do now. */
  cues: Record<'read' | 'vote' | 'hands' | 'discuss' | 'revote' | 'run' | 'answer' | 'why' | 'work' | 'try', string>;
  answered(count: number, present: number): string;
  solved(count: number, present: number): string;
  joined(count: number): string;
  rounds: [first: string, second: string];
  rightAnswers: string;
  share(count: number, total: number): string;
  otherAnswers: string;
  isRight: string;
  howToAnswer: Record<'choice' | 'statements' | 'set' | 'number' | 'order' | 'events', string>;
  changed: string;
  allowed: string;
  par(moves: number): string;
  solution: string;
  solutionBy(name: string): string;
  backAt(time: string): string;
  timeLeft: string;
  join: string;
  qr(address: string): string;
  code: string;
  position(step: number, count: number): string;
}
