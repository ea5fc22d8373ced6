import type { JSX } from 'preact';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useMessages } from '../../../i18n/context.ts';
import { Button } from '../../../widgets/kit/Button.tsx';
import { Choice } from '../../../widgets/kit/Choice.tsx';
import { Icon } from '../../../widgets/kit/Icon.tsx';
import { closedRound, isRevealed, PHASES, type Phase } from '../../protocol/state.ts';
import { ASKING_PAGE, type QuizStep, RUN_PAGE, situationPages } from '../../slides/pages.ts';
import { CALLING_BACK, releasing, turnTo } from '../clicker.ts';
import { MINUTE_MS } from '../pace.ts';
import { advance } from '../remote.ts';
import { type DeskProps, Guarded } from './parts.tsx';
import { RunControls } from './RunControls.tsx';

function Reopen({ talk, showing: { state }, warning }: DeskProps & { warning: string }): JSX.Element | null {
  const messages = useMessages(consoleMessages);
  const closed = talk.room && closedRound(state);
  if (!closed) return null;
  return (
    <Guarded
      data-do="reopen"
      warning={state.visited[state.step]?.wasRevealed ? warning : null}
      onClick={() => talk.send({ type: 'reopen', step: state.step, round: closed })}
    >
      {messages.reopen}
    </Guarded>
  );
}

function QuizControls(props: DeskProps & { step: QuizStep }): JSX.Element {
  const { talk, step } = props;
  const { state } = props.showing;
  const messages = useMessages(consoleMessages);
  const turn = (phase: Phase, stop: number): void => advance(talk, turnTo(step, state.step, state, [phase, stop]));
  return (
    <>
      <Choice<Exclude<Phase, 'show'>>
        label={messages.phase}
        options={PHASES[step.type]}
        value={state.phase as Exclude<Phase, 'show'>}
        text={(phase) => messages.phases[phase]}
        onChange={(phase) => turn(phase, isRevealed(phase) ? RUN_PAGE : ASKING_PAGE)}
      />
      {!isRevealed(state.phase) && (
        <Choice
          label={messages.page}
          options={[...situationPages(step), ASKING_PAGE]}
          value={state.stop}
          text={(page) => messages.pages[page]}
          onChange={(stop) => talk.send({ type: 'run', run: null }, { type: 'goto', step: state.step, stop })}
        />
      )}
      <Reopen {...props} warning={messages.reopenWarning} />
      {state.phase === 'discuss' && (
        <Button
          data-do="tally"
          aria-pressed={state.isTallyShown}
          onClick={() => talk.send({ type: 'tally', isShown: !state.isTallyShown })}
        >
          {messages.showTally}
        </Button>
      )}
    </>
  );
}

function CountdownControls({ talk, showing: { state } }: DeskProps): JSX.Element {
  const messages = useMessages(consoleMessages);
  const add = (minutes: number): void => {
    const leftMs = Math.max(0, (talk.$state.get().endsAtMs ?? 0) - Date.now());
    talk.send({ type: 'countdown', ms: Math.max(0, Math.round(leftMs + minutes * MINUTE_MS)) });
  };
  const isOff = state.endsAtMs === null;
  return (
    <fieldset class="oz-group">
      <legend>{messages.countdown}</legend>
      <div class="oz-targets">
        {[1, 5, -1].map((minutes) => (
          <Button key={minutes} data-do={`count ${minutes}`} isOff={isOff && minutes < 0} onClick={() => add(minutes)}>
            {(minutes > 0 ? '+' : '−') + messages.minutes(Math.abs(minutes))}
          </Button>
        ))}
        <Button
          data-do="uncount"
          label={messages.cancel}
          isOff={isOff}
          onClick={() => talk.send({ type: 'countdown', ms: null })}
        >
          <Icon name="cross" />
        </Button>
      </div>
    </fieldset>
  );
}

/** What can be done at this step besides clicking on. */
export function StepControls(props: DeskProps): JSX.Element | null {
  const messages = useMessages(consoleMessages);
  const { talk, showing } = props;
  const { step, state, scene } = showing;
  if (step.type === 'slide' || step.type === 'timeline') return null;
  const isAsking = step.type === 'question' && !isRevealed(state.phase);
  const hasTask = step.type === 'run' && step.task.ko.length > 0;
  const canRelease = talk.room ? scene !== null && !isAsking && step.type !== 'challenge' : hasTask;
  const run = scene && !isAsking && <RunControls talk={talk} step={step} scene={scene} />;
  return (
    <div class="oz-lectern-controls">
      {step.type !== 'challenge' && run}
      <div class="oz-controls">
        {(step.type === 'question' || step.type === 'challenge') && <QuizControls {...props} step={step} />}
        {step.type === 'poll' && <Reopen {...props} warning={messages.reopenPollWarning} />}
        {canRelease && (
          <Button
            data-do="release"
            onClick={() => advance(talk, state.isReleased ? CALLING_BACK : releasing(step, state))}
          >
            {state.isReleased ? messages.callBack : messages.release}
          </Button>
        )}
        {talk.room && state.phase === 'work' && state.run && (
          <Button data-do="release" onClick={() => talk.send({ type: 'run', run: null })}>
            {messages.release}
          </Button>
        )}
        <CountdownControls {...props} />
      </div>
      {step.type === 'challenge' && (
        <details open={state.phase === 'solution'}>
          <summary>{messages.tryLive}</summary>
          {run}
        </details>
      )}
    </div>
  );
}
