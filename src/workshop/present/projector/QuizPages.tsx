import { type RunResult, utf8 } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Language } from '../../../i18n/language.ts';
import { quizMessages } from '../../../i18n/quiz/index.ts';
import { settingLines } from '../../../i18n/quiz/settings.ts';
import { literalSpans, plainText, spansOf } from '../../../i18n/quiz/template.ts';
import { setupMessages } from '../../../i18n/setup/index.ts';
import '../../../widgets/quiz/brief.css';
import { clusterLines, type StepLine, stepLines } from '../../../i18n/setup/lines.ts';
import { Paragraphs, Rich } from '../../../widgets/kit/Rich.tsx';
import { ClusterMap } from '../../../widgets/quiz/ClusterMap.tsx';
import type { Line } from '../../plan/types.ts';
import type { SceneProps } from '../../slides/Caption.tsx';
import { InLanguages, useLanguages } from '../../slides/InLanguages.tsx';
import { explanationPages, narratorOf, type QuizStep, SITUATION_PAGE, situationPages } from '../../slides/pages.ts';
import { Fit } from './Fit.tsx';
import { Picture } from './Picture.tsx';

/** The pages that questions and challenges have in common. */

const SHORT_BYTES = 560;

interface QuizProps {
  step: QuizStep;
  run: RunResult;
}

function listedSteps({ step, run }: QuizProps, lang: Language): StepLine[] {
  const { quiz } = step;
  const { marks } = step.wording[lang];
  const markText = (mark: string): Line | undefined => {
    const isPictured = mark === quiz.setup.stage && step.type === 'question';
    const parts = [Object.hasOwn(marks, mark) && marks[mark], isPictured && quizMessages[lang].pictured].filter(
      Boolean,
    );
    return parts.length > 0 ? narratorOf(step, lang, run).text(parts.join(' · ')) : undefined;
  };
  return quiz.setup.steps ? stepLines(lang, quiz, markText) : [];
}

export function Settings({ step }: { step: QuizStep }): JSX.Element {
  const [lang = 'ko'] = useLanguages();
  return (
    <p class="oz-screen-settings">
      {settingLines(lang, step.quiz).map((spans, index) => (
        <span key={index}>
          <Rich spans={spans} />
        </span>
      ))}
    </p>
  );
}

/** What happens to the cluster. Two languages stand side by side, line against line. */
export function Steps(props: QuizProps): JSX.Element {
  const languages = useLanguages();
  const steps = languages.map((lang) => listedSteps(props, lang));
  return (
    <ol class="oz-screen-steps">
      {steps[0]?.map(({ isMark }, index) => (
        <li key={index} class="oz-screen-columns" data-mark={isMark ? '' : undefined}>
          {languages.map((lang, column) => {
            const { when = '', text = [] } = steps[column]?.[index] ?? {};
            return (
              <p key={lang} lang={lang} class="oz-prose">
                {when && <b>{when}: </b>}
                <Rich spans={text} />
              </p>
            );
          })}
        </li>
      ))}
    </ol>
  );
}

function Cluster({ lines }: { lines(lang: Language): Line[] }): JSX.Element {
  return (
    <div class="oz-screen-columns">
      {useLanguages().map((lang) => (
        <p key={lang} lang={lang} class="oz-prose">
          <Rich
            spans={lines(lang)
              .flatMap((line) => [...literalSpans(' · '), ...line])
              .slice(1)}
          />
        </p>
      ))}
    </div>
  );
}

/** A long one has two pages, and the first draws the cluster instead of telling it. A challenge opens with its task. */
export function Situation({ page, ...props }: QuizProps & { page: number }): JSX.Element {
  const { step } = props;
  const { experiment } = step.quiz;
  const { brokers, controllers } = experiment;
  const isWhole = useMemo(() => situationPages(step).length === 1, [step.id]);
  const isMap = !isWhole && page === SITUATION_PAGE;
  const quorum = (lang: Language): Line[] =>
    controllers
      ? [
          spansOf(
            lang,
            setupMessages[lang].controllers(
              controllers,
              brokers.map(({ id }) => id),
            ),
          ),
        ]
      : [];
  return (
    <Fit most={1.1}>
      <div class="oz-screen-stack">
        {step.type === 'challenge' && page === SITUATION_PAGE && (
          <div class="oz-screen-paired">
            <Asked {...props} />
          </div>
        )}
        {isWhole && <Cluster lines={(lang) => clusterLines(lang, experiment)} />}
        {isMap && <ClusterMap {...experiment} />}
        {isMap && controllers && <Cluster lines={quorum} />}
        {(isWhole || isMap) && <Settings step={step} />}
        {!isMap && <Steps {...props} />}
      </div>
    </Fit>
  );
}

export function Asked({ step, run }: QuizProps): JSX.Element {
  return (
    <p class="oz-screen-question">
      <InLanguages text={(lang) => narratorOf(step, lang, run).text(step.wording[lang].question)} />
    </p>
  );
}

/** A page of the explanation, under the run that it is about if it leaves the room. */
export function Why({ step, state, scene, page }: SceneProps<QuizStep> & { page: number }): JSX.Element {
  const languages = useLanguages();
  const moves = state.spotlight?.moves;
  const pages = useMemo(() => explanationPages(step, moves), [step, JSON.stringify(moves)]);
  const shown = pages[Math.min(page, pages.length - 1)] ?? { ko: [], ru: [] };
  const isShort = utf8(plainText(languages.flatMap((lang) => shown[lang].flat()))).length <= SHORT_BYTES;
  return (
    <div class="oz-screen-run">
      {isShort && <Picture scene={scene} view={step.view} show={step.show} />}
      <Fit most={isShort ? 1 : 1.15} class="oz-screen-reason">
        <div class="oz-screen-columns oz-screen-why">
          {languages.map((lang) => (
            <div key={lang} lang={lang} class="oz-prose oz-screen-stack">
              <Paragraphs paragraphs={shown[lang]} />
            </div>
          ))}
        </div>
      </Fit>
    </div>
  );
}
