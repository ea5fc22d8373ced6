import type { JSX } from 'preact';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { Paragraphs, Rich } from '../../../widgets/kit/Rich.tsx';
import { Chronicle } from '../../slides/Chronicle.tsx';
import { neighbour } from '../clicker.ts';
import { ChallengeDesk } from './ChallengeDesk.tsx';
import { StepFacts } from './Outline.tsx';
import { PollDesk } from './PollDesk.tsx';
import { type DeskProps, Panel } from './parts.tsx';
import { QuestionDesk } from './QuestionDesk.tsx';
import { Stuck } from './Stuck.tsx';

/** What to say, how the room is doing, and what comes next. */
export function Now(props: DeskProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(consoleMessages);
  const { plan, step, state, desk, scene } = props.showing;
  const next = plan.steps[neighbour({ plan, state, skipped: desk.skipped }, 1) ?? -1];
  const notes = step.notes[lang];
  return (
    <>
      {/* Above the notes, since below them a call for help is off a laptop's screen. */}
      {props.talk.room && step.type === 'challenge' && <Stuck {...props} />}
      <Panel title={messages.notes}>
        <div class="oz-lectern-notes">
          {notes.length > 0 ? <Paragraphs paragraphs={notes} /> : <p class="oz-console-note">{messages.noNotes}</p>}
        </div>
      </Panel>
      {next && (
        <p class="oz-lectern-next">
          {messages.upNext}:{' '}
          <strong>
            <Rich spans={next.title[lang]} />
          </strong>
          <StepFacts step={next} />
        </p>
      )}
      {step.type === 'question' && scene && <QuestionDesk key={step.id} {...props} step={step} run={scene.result} />}
      {step.type === 'poll' && <PollDesk key={step.id} {...props} step={step} />}
      {step.type === 'timeline' && (
        <Panel title={messages.stepTypes.timeline}>
          <Chronicle step={step} />
        </Panel>
      )}
      {step.type === 'challenge' && scene && <ChallengeDesk key={step.id} {...props} step={step} run={scene.result} />}
    </>
  );
}
