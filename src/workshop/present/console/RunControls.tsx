import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useMessages } from '../../../i18n/context.ts';
import { controlMessages } from '../../../i18n/controls/index.ts';
import { kitMessages } from '../../../i18n/kit/index.ts';
import { Button } from '../../../widgets/kit/Button.tsx';
import { ActionButtons, ActionGroup, SettingSwitches } from '../../../widgets/kit/Controls.tsx';
import { type ActionKind, type ButtonKind, withRemedies } from '../../../widgets/kit/offers.ts';
import { Transport } from '../../../widgets/kit/Transport.tsx';
import type { Playback } from '../../../widgets/player/playback.ts';
import type { Player } from '../../../widgets/player/player.ts';
import type { ChallengeStep, PlanStep, RunStep } from '../../plan/types.ts';
import type { StepRuns } from '../../slides/scene.ts';
import type { Talk } from '../talk.ts';
import { drive } from './drive.ts';

/** For the question that nobody planned: "and what if…?" */
const SPARE_ACTIONS: ButtonKind[] = [
  'send',
  'poll',
  'stop',
  'kill',
  'power-off',
  'wipe',
  'start',
  'isolate',
  'cut',
  'heal',
];

function Changes({ step, player }: { step: RunStep | ChallengeStep; player: Player }): JSX.Element {
  const { moreFaults } = useMessages(consoleMessages);
  const { refusals } = useMessages(controlMessages);
  const view = useStore(player.$view);
  const refusal = useStore(player.$refusal);
  const offered = step.type === 'run' ? step : step.quiz.task;
  const actions = offered.actions as ActionKind[];
  const spare = SPARE_ACTIONS.filter((kind) => !withRemedies(actions).includes(kind));
  return (
    <>
      <div class="oz-controls">
        <SettingSwitches player={player} settings={offered.settings} />
        <ActionButtons player={player} view={view} actions={actions} />
        {refusal && (
          <p class="oz-refusal" role="alert">
            {refusals[refusal]}
          </p>
        )}
      </div>
      {step.type === 'run' && (
        <details>
          <summary>{moreFaults}</summary>
          <div class="oz-controls">
            {spare.map((kind) => (
              <ActionGroup key={kind} kind={kind} player={player} view={view} />
            ))}
          </div>
        </details>
      )}
    </>
  );
}

/** The lessons' own controls, driving the run on every screen. */
export function RunControls({ talk, step, scene }: { talk: Talk; step: PlanStep; scene: StepRuns }): JSX.Element {
  const { undo } = useMessages(kitMessages);
  const { clock, player, reset } = useMemo(() => drive(talk, scene), [talk, scene]);
  const { actions } = useStore((scene.lanes[0] as Playback).$timeline).experiment;
  const canChange = player !== null && (step.type === 'run' || step.type === 'challenge');
  return (
    <div class="oz-run">
      <Transport clock={clock} onReset={reset} actions={actions}>
        {canChange && <Button icon="undo" label={undo} isOff={!player.$canUndo.get()} onClick={player.undo} />}
      </Transport>
      {canChange && <Changes step={step} player={player} />}
    </div>
  );
}
