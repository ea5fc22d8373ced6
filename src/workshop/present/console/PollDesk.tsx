import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useMessages } from '../../../i18n/context.ts';
import type { PollStep } from '../../plan/types.ts';
import { PollOptions } from '../../slides/PollParts.tsx';
import { NO_VIEW } from '../use-showing.ts';
import { Hands } from './Hands.tsx';
import { type DeskProps, Panel } from './parts.tsx';

/** The votes as they come, before the room sees them. */
export function PollDesk({ step, ...props }: DeskProps & { step: PollStep }): JSX.Element {
  const { talk, showing } = props;
  const view = useStore(talk.room?.$view ?? NO_VIEW);
  return (
    <Panel title={useMessages(consoleMessages).pollVotes}>
      <div class="oz-step oz-lectern-votes">
        <PollOptions step={step} tallies={view?.shared.state.step === showing.state.step ? view.tallies : null} />
      </div>
      {!talk.room && <Hands {...props} answers={step.options.map(({ letter }) => [letter, [letter]])} />}
    </Panel>
  );
}
