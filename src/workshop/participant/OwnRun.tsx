import type { Experiment } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { roomMessages } from '../../i18n/room/index.ts';
import { Choice } from '../../widgets/kit/Choice.tsx';
import { Rich } from '../../widgets/kit/Rich.tsx';
import { RunView } from '../../widgets/run/RunView.tsx';
import { Picture } from '../../widgets/scene/Picture.tsx';
import { useView } from '../../widgets/scene/views.ts';
import type { PlanStep } from '../plan/types.ts';
import { viewOf } from '../slides/scene.ts';
import { useKeptPlayer } from './kept-player.ts';
import { useKeptState } from './memory.ts';
import { OwnCard } from './OwnCard.tsx';
import { type SeatProps, workKey } from './seat-props.ts';

interface Run {
  label: string;
  experiment: Experiment;
}

function runsOf(step: PlanStep): Run[] {
  if (step.type === 'compare') return step.runs;
  if (step.type === 'run') return [{ label: '', experiment: step.experiment }];
  return 'quiz' in step ? [{ label: '', experiment: step.quiz.experiment }] : [];
}

function Playable({ step, run, keptAs }: { step: PlanStep; run: Run; keptAs: string }): JSX.Element {
  const player = useKeptPlayer(keptAs, run.experiment, ('startMs' in step ? step.startMs : null) ?? undefined);
  const own = useView(viewOf(step) ?? 'stage')?.Controls;
  const controls = step.type === 'run' ? { settings: step.settings, actions: step.actions, controls: own } : {};
  return (
    <RunView
      player={player}
      picture={<Picture view={viewOf(step)} lanes={[player]} show={'show' in step ? step.show : []} />}
      {...controls}
    />
  );
}

/** The step's run in the participant's own hands. Of a comparison they have one side at a time. */
export function OwnRun({ view }: SeatProps): JSX.Element {
  const lang = useLanguage();
  const { own } = useMessages(roomMessages);
  const { step } = view;
  const runs = runsOf(step);
  const [{ side }, choose] = useKeptState(workKey(view, 'side'), { side: 0 });
  const run = runs[side] ?? runs[0];
  return (
    <OwnCard view={view}>
      <div class="oz-quiz-part oz-room-task">
        {step.type === 'run' && step.task[lang].length > 0 && (
          <p class="oz-quiz-question">
            <Rich spans={step.task[lang]} />
          </p>
        )}
        <p class="oz-quiz-note">{own.note}</p>
        {runs.length > 1 && (
          <Choice
            label={own.variant}
            options={[...runs.keys()]}
            value={side}
            text={(index) => runs[index]?.label ?? ''}
            onChange={(index) => choose({ side: index })}
          />
        )}
      </div>
      {run && <Playable key={side} step={step} run={run} keptAs={workKey(view, `run:${side}`)} />}
    </OwnCard>
  );
}
