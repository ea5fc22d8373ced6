import type { RunResult } from '@offset-zero/sim';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { literalSpans } from '../../i18n/quiz/template.ts';
import { slidesMessages } from '../../i18n/slides/index.ts';
import { type Guess, holdingOptions } from '../../widgets/scene/guess.ts';
import type { LooseStep } from './step-context.ts';
import { localize } from './texts.ts';
import type { Line, Localized } from './types.ts';
import { letterOf } from './voting.ts';

/** A scene's prediction, with the runs that answer it. */
export interface Asking {
  guess: Localized<Guess>;
  runs: readonly RunResult[];
  /** Those that the scene is written in. */
  languages: readonly Language[];
}

const inBoth = <Value>(make: (language: Language) => Value): Localized<Value> => localize(LANGUAGES, make);

function joined(first: Line, second: Line): Line {
  return first.length > 0 ? [...first, ...literalSpans(' '), ...second] : second;
}

/** Ask, run, explain: the room votes before the scene, in a minute of its time, and the last stop says what held. */
export function withPrediction(step: LooseStep, { guess, runs, languages }: Asking): LooseStep[] {
  if (!('stops' in step)) return [step];
  const labelOf = (index: number): Localized<Line> => inBoth((language) => guess[language].options[index]?.text ?? []);
  const [right = 0] = holdingOptions(guess.ko, runs);
  const answer = localize(languages, (language) => [
    { text: `${slidesMessages[language].cues.answer} ${letterOf(right)}: `, code: false, bold: true },
    ...labelOf(right)[language],
  ]);
  const minutes = Math.min(1, step.minutes - 1);
  const stops = step.stops.map((stop, index) =>
    index < step.stops.length - 1
      ? stop
      : { ...stop, caption: inBoth((language) => joined(stop.caption[language], answer[language])) },
  );
  const poll: LooseStep = {
    type: 'poll',
    isPrediction: true,
    title: step.title,
    minutes,
    isCut: step.isCut,
    notes: inBoth((language) => [answer[language]]),
    takeaways: { ko: [], ru: [] },
    question: inBoth((language) => joined(step.lead[language], guess[language].question)),
    options: guess.ko.options.map((_, index) => ({ letter: letterOf(index), label: labelOf(index) })),
    isMultiple: false,
  };
  return [poll, { ...step, minutes: step.minutes - minutes, stops }];
}
