import type { Step } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Button } from '../../kit/Button.tsx';
import { useEdit } from '../forms/use-edit.ts';
import { Moment } from '../Moment.tsx';
import { isHorizon } from '../state/workspace.ts';
import { StepText } from './StepText.tsx';

/** What is done to the cluster: the steps that it came with, and the user's own actions. Any of them can be taken out. */
export function Script(): JSX.Element {
  const { script } = useMessages(playgroundMessages);
  const { experiment, apply } = useEdit();
  const { steps, actions } = experiment;
  const root = useRef<HTMLDivElement>(null);
  const own = actions.filter((action) => !isHorizon(action)).sort((a, b) => a.atMs - b.atMs);
  const line = (step: Step, rest: Partial<typeof experiment>): JSX.Element => (
    <>
      <StepText step={step} experiment={experiment} />
      <Button
        icon="cross"
        data-control="remove-step"
        label={script.remove}
        onClick={() => apply({ ...experiment, ...rest }, () => root.current?.focus({ preventScroll: true }))}
      />
    </>
  );
  return (
    <div class="oz-pg-columns" ref={root} tabIndex={-1}>
      <div>
        <h2>{script.actions}</h2>
        {own.length === 0 && <p class="oz-pg-note">{script.noActions}</p>}
        <ol class="oz-pg-list" data-list="actions">
          {own.map((action, index) => (
            <li key={index}>
              <Moment atMs={action.atMs} />
              {line(action.step, { actions: actions.filter((other) => other !== action) })}
            </li>
          ))}
        </ol>
      </div>
      <div>
        <h2>{script.steps}</h2>
        {steps.length === 0 && <p class="oz-pg-note">{script.noSteps}</p>}
        <ol class="oz-pg-list" data-list="steps">
          {steps.map((step, index) => (
            <li key={index}>{line(step, { steps: steps.filter((_, other) => other !== index) })}</li>
          ))}
        </ol>
      </div>
    </div>
  );
}
