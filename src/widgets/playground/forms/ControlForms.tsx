import { OFFSETS_TOPIC, TRANSACTIONS_TOPIC, votersOf } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { isBroker } from '../../../i18n/quiz/step-parts.ts';
import { Button } from '../../kit/Button.tsx';
import { useDesk } from '../desk.ts';
import { withOwnTopic, withoutVoter } from '../state/edits.ts';
import { brokersWithoutVote, withNewVoter, withoutQuorum, withQuorum } from '../state/quorum-edits.ts';
import { NodeFields } from './NodeFields.tsx';
import { useEdit } from './use-edit.ts';

export function QuorumForm(): JSX.Element {
  const { quorum } = useMessages(playgroundMessages).setup;
  const { experiment, apply } = useEdit();
  const { controllers } = experiment;
  return (
    <fieldset class="oz-group oz-pg-section" data-section="quorum">
      <legend>{quorum.title}</legend>
      <p class="oz-pg-note">{controllers ? quorum.present : quorum.absent}</p>
      {controllers && (
        <div class="oz-pg-broker-list">
          {votersOf(experiment).map((voter, place) => (
            <fieldset key={place} class="oz-group" aria-label={quorum.voter(voter.id)}>
              <NodeFields {...voter} note={isBroker(experiment, voter.id) ? quorum.alsoBroker : undefined} />
              <Button
                icon="cross"
                data-control="remove-voter"
                label={quorum.removeVoter(voter.id)}
                onClick={() => apply(withoutVoter(experiment, voter.id))}
              />
            </fieldset>
          ))}
        </div>
      )}
      <div class="oz-targets">
        {(['dedicated', 'combined'] as const).map((kind) => (
          <Button
            key={kind}
            data-control={`add-${kind}`}
            isOff={kind === 'combined' && brokersWithoutVote(experiment).length === 0}
            onClick={() => apply((controllers ? withNewVoter : withQuorum)(experiment, kind))}
          >
            {(controllers ? quorum.addVoter : quorum.add)[kind]}
          </Button>
        ))}
        {controllers && (
          <Button data-control="remove-quorum" onClick={() => apply(withoutQuorum(experiment))}>
            {quorum.remove}
          </Button>
        )}
      </div>
    </fieldset>
  );
}

export function CoordinatorsForm(): JSX.Element {
  const { coordinators } = useMessages(playgroundMessages).setup;
  const { $subject } = useDesk();
  const { experiment, apply } = useEdit();
  return (
    <fieldset class="oz-group oz-pg-section">
      <legend>{coordinators.title}</legend>
      <p class="oz-pg-note">{coordinators.about}</p>
      <div class="oz-targets">
        {[OFFSETS_TOPIC, TRANSACTIONS_TOPIC].map((name) => {
          const isPlaced = experiment.topics.some((topic) => topic.name === name);
          const open = (): void => $subject.set({ level: 'topic', name });
          return (
            <Button
              key={name}
              data-control={`place-${name}`}
              onClick={() => (isPlaced ? open() : apply(withOwnTopic(experiment, name), open))}
            >
              {isPlaced ? coordinators.open(name) : `+ ${name}`}
            </Button>
          );
        })}
      </div>
    </fieldset>
  );
}
