import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { slidesMessages } from '../../../i18n/slides/index.ts';
import { labelsOf } from '../../../widgets/scene/labels.tsx';
import type { Plan, PollStep, SlideStep } from '../../plan/types.ts';
import { ballotOf } from '../../plan/voting.ts';
import { InLanguages, useLanguages } from '../../slides/InLanguages.tsx';
import { Photo } from '../../slides/Photo.tsx';
import { SlideBody } from '../../slides/PlainSteps.tsx';
import { PollOptions, type PollOptionsProps } from '../../slides/PollParts.tsx';
import { createScene, viewOf } from '../../slides/scene.ts';
import { Fit } from './Fit.tsx';
import { Picture } from './Picture.tsx';

interface WordsProps {
  plan: Plan;
  step: SlideStep | PollStep;
  children: ComponentChildren;
}

/** A picture this wide, such as a dashboard's graph, is larger above a few lines than beside them. */
const WIDE_RATIO = 2;
const FEW_LINES = 3;

/** The first frame of the scene that a poll asks about. */
function Foreseen({ plan, step }: Omit<WordsProps, 'children'>): JSX.Element | null {
  const [lang = 'ko'] = useLanguages();
  const next = plan.steps[plan.steps.findIndex(({ id }) => id === step.id) + 1];
  const scene = useMemo(() => next && createScene(next, false), [next?.id]);
  if (!scene || !next || !('stops' in next)) return null;
  const labels = next.type === 'compare' ? labelsOf(next, (label) => label[lang]) : undefined;
  return <Picture scene={scene} view={viewOf(next)} show={next.show} labels={labels} untilMs={scene.startMs} />;
}

/** A step's words, with its picture if it has one. */
function Words({ plan, step, children }: WordsProps): JSX.Element {
  const languages = useLanguages();
  const [ratio, setRatio] = useState(0);
  const isRoomy = languages.length === 1 && !step.picture;
  const isBrief =
    step.type === 'slide' && step.code === null && languages.flatMap((lang) => step.points[lang]).length <= FEW_LINES;
  const isStacked = Boolean(step.picture && children) && isBrief && ratio >= WIDE_RATIO;
  const words = children && (
    <Fit most={isRoomy ? 1.3 : 1.1}>
      <div class="oz-screen-stack">{children}</div>
    </Fit>
  );
  return (
    <div class="oz-screen-row" data-type={step.type} data-stacked={isStacked || undefined}>
      <Photo plan={plan} step={step} onShape={setRatio} />
      {words}
      {'isPrediction' in step && <Foreseen plan={plan} step={step} />}
    </div>
  );
}

export function SlideScreen({ plan, step }: { plan: Plan; step: SlideStep }): JSX.Element {
  const hasWords = step.code !== null || step.points.ko.length + step.points.ru.length > 0;
  return (
    <Words plan={plan} step={step}>
      {hasWords && <SlideBody step={step} />}
    </Words>
  );
}

export function PollScreen({ plan, step, tallies }: PollOptionsProps & { plan: Plan }): JSX.Element {
  return (
    <Words plan={plan} step={step}>
      <p class="oz-screen-question">
        <InLanguages text={(lang) => step.question[lang]} />
      </p>
      <PollOptions step={step} tallies={tallies} />
      {step.isMultiple && tallies === null && (
        <p class="oz-screen-note">
          <InLanguages isInline text={(lang) => slidesMessages[lang].howToAnswer[ballotOf(step).kind]} />
        </p>
      )}
    </Words>
  );
}
