import type { CauseTexts } from './causes.ts';

export interface PlanMessages {
  causes: CauseTexts;
  line(line: number): string;
  chooseFiles: string;
  filesHelp: string;
  reading: string;
  held(names: readonly string[]): string;
  forget: string;
  loaded(title: string, steps: number): string;
  refused: string;
}
