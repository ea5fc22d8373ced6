import { LIMITS, type SendStep } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { kitMessages } from '../../../i18n/kit/index.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { nextSend } from '../../kit/offers.ts';
import { PLAYGROUND_LIMITS } from '../../share/playground-limits.ts';
import { runningStreams, withStreamsStopped } from '../state/streams.ts';
import { Action, type NamedScene, SettingsButton } from './Action.tsx';
import { ActionForm, type Answers } from './ActionForm.tsx';
import { TransactionActions } from './TransactionActions.tsx';

function sendOf(by: string, { texts, numbers }: Answers): SendStep {
  const { count = 1, every, partition, size } = numbers;
  const step: SendStep = {
    type: 'send',
    by,
    to: texts.topic ?? '',
    key: texts.key || null,
    value: texts.value || null,
    count,
  };
  if (every && count > 1) step.everyMs = every;
  if (partition !== undefined) step.partition = partition;
  if (size !== undefined) step.size = size;
  return step;
}

export function ProducerActions({ name, ...scene }: NamedScene): JSX.Element {
  const { view, experiment, act, edit } = scene;
  const producer = view.producers.find((other) => other.name === name);
  const kit = useMessages(kitMessages);
  const { fields, inspector } = useMessages(playgroundMessages);
  const next = nextSend(experiment, view, name);
  const sent = view.ledger.filter(({ producer }) => producer === name);
  const count = (result: string): number => sent.filter((entry) => entry.result === result).length;
  return (
    <>
      <p class="oz-pg-note">{inspector.sent(sent.length, count('pending'), count('failed'))}</p>
      {producer && <TransactionActions producer={producer} {...scene} />}
      <ActionForm
        name="send"
        isOpen={(producer?.transaction?.status ?? 'open') === 'open'}
        fields={[
          { name: 'topic', label: fields.topic, first: next.to, options: experiment.topics.map((topic) => topic.name) },
          { name: 'key', label: kit.key, first: 'k{n}', placeholder: 'null' },
          { name: 'value', label: kit.value, first: `${next.value}.{n}`, placeholder: 'null' },
          { name: 'count', label: fields.count, first: '1', number: { min: 1, max: PLAYGROUND_LIMITS.records } },
          { name: 'every', label: fields.every, first: '1000', ms: { min: 0, max: LIMITS.durationMs } },
          { name: 'partition', label: fields.partition, first: '', placeholder: '—', number: { min: 0 } },
          {
            name: 'size',
            label: fields.size,
            first: '',
            placeholder: '—',
            number: { min: 1, max: LIMITS.recordBytes },
          },
        ]}
        onSubmit={(answers) => act(sendOf(name, answers))}
      />
      {runningStreams(experiment, name, view.atMs).size > 0 && (
        <Action name="stop-stream" onClick={() => edit(withStreamsStopped(experiment, name, view.atMs))} />
      )}
      <Action name="drop-response" onClick={() => act({ type: 'drop-response', to: name })} />
      <Action name="crash-producer" onClick={() => act({ type: 'crash-producer', by: name })} />
      <SettingsButton level="producer" name={name} />
    </>
  );
}
