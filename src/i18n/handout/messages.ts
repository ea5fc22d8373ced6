export interface HandoutMessages {
  pageTitle: string;
  sheets: Record<'handout' | 'answers' | 'notes', string>;
  print: string;
  plan: string;
  sheet: string;
  language: string;
  guide: string;
  needsScripts: string;
  choosePlan: string;
  planMissing: string;
  length(minutes: number): string;
  agenda: string;
  kinds: Record<'slide' | 'run' | 'compare' | 'question' | 'challenge' | 'break', string>;
  optional: string;
  cuts(minutes: number): string;
  tryIt: string;
  myAnswer: string;
  afterDiscussion: string;
  whatHappened: string;
  inOrder: string;
  moves: string;
  mySolution: string;
  takeHome: string;
  computed: string;
  nothingAsked: string;
  wrongAnswers: string;
  hints: string;
}
