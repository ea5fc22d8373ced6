import { type Step, type Task, upToMark } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { settingLines } from '../../i18n/quiz/settings.ts';
import { type Tile, tilesOf } from '../../i18n/quiz/strip.ts';
import { usePlayer } from '../player/player.ts';
import { Picture } from '../scene/Picture.tsx';
import './brief.css';
import { LazyFold } from '../kit/LazyFold.tsx';
import { lazyComponent } from '../kit/lazy-component.tsx';
import { Rich } from '../kit/Rich.tsx';
import { ClusterMap } from './ClusterMap.tsx';
import type { RoundProps } from './round.ts';
import { StepStrip } from './StepStrip.tsx';

const Setup = lazyComponent(() => import('./Setup.tsx').then((module) => module.Setup));

type PictureProps = Pick<RoundProps<Task>, 'quiz' | 'run' | 'show' | 'view'>;

/** The cluster at `setup.stage`, or else at the start. Its player holds nothing later, so no view can give that away. */
export function SetupPicture({ quiz, run, show, view }: PictureProps): JSX.Element {
  const mark = quiz.setup.stage;
  const experiment = useMemo(
    () => (mark === null ? { ...quiz.experiment, steps: [], actions: [] } : upToMark(quiz.experiment, mark, run)),
    [mark, run],
  );
  const player = usePlayer(experiment, { startMs: mark === null ? undefined : run.marks[mark]?.atMs });
  return (
    <div class="oz-quiz-picture">
      <Picture view={view} lanes={[player]} show={show} />
    </div>
  );
}

/** What a learner is given, at a glance. A challenge has its run for a picture. */
export function Brief(props: PictureProps & Pick<RoundProps<Task>, 'wording' | 'narrator'>): JSX.Element {
  const { quiz, view, wording, narrator } = props;
  const { experiment, setup, task } = quiz;
  const lang = useLanguage();
  const messages = useMessages(quizMessages);
  const { steps, actions } = experiment;
  const after = (mark: string | null): number => steps.findIndex((it) => it.type === 'mark' && it.name === mark) + 1;
  const tiles = (some: Step[]): Tile[] =>
    tilesOf(lang, experiment, some, (mark) =>
      Object.hasOwn(wording.marks, mark) ? narrator.text(wording.marks[mark] ?? '') : undefined,
    );
  const listed = steps.slice(0, after(setup.through) || undefined);
  const coming = tiles(listed.slice(after(setup.stage)));
  const settings = settingLines(lang, quiz);
  const isMapped = setup.stage === null && view === undefined;
  // With its steps hidden a quiz asks for a cause, and the placement may be that cause.
  const map = setup.steps && <ClusterMap {...experiment} />;
  return (
    <div class="oz-quiz-brief">
      {task.kind !== 'challenge' && (isMapped ? map : <SetupPicture {...props} />)}
      {settings.length > 0 && (
        <ul class="oz-quiz-settings" aria-hidden="true">
          {settings.map((spans, index) => (
            <li key={index}>
              <Rich spans={spans} />
            </li>
          ))}
        </ul>
      )}
      {setup.steps &&
        (coming.length > 0 ? (
          <StepStrip label={setup.stage === null ? messages.steps : messages.coming} tiles={coming} />
        ) : (
          <StepStrip label={messages.past} tiles={tiles(listed)} />
        ))}
      {/* An action runs beside the steps, so at the strip's end it would seem to follow them. */}
      {setup.steps &&
        actions.map(({ atMs, step }, index) => (
          <StepStrip key={index} label={messages.at(atMs)} tiles={tiles([step])} />
        ))}
      <LazyFold class="oz-quiz-more" summary={messages.inWords}>
        <Setup quiz={quiz} wording={wording} narrator={narrator} />
      </LazyFold>
    </div>
  );
}
