import { LIMITS, type SeekTarget } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Action, type NamedScene, SettingsButton } from './Action.tsx';
import { type ActionField, ActionForm, type Answers } from './ActionForm.tsx';

const SEEK_TARGETS = ['earliest', 'latest', 'offset', 'ago'] as const;

function seekTarget({ texts: { to }, numbers: { offset = 0, ago = 0 } }: Answers): SeekTarget {
  if (to === 'earliest' || to === 'latest') return to;
  return to === 'ago' ? { agoMs: ago } : offset;
}

export function ConsumerActions({ name: by, view, act }: NamedScene): JSX.Element | null {
  const { fields, inspector } = useMessages(playgroundMessages);
  const consumer = view.consumers.find(({ name }) => name === by);
  if (!consumer) return null;
  const { status, isReading, positions, held, group } = consumer;
  const isMember = status === 'member';
  const bookmarks = view.groups.find(({ name }) => name === group)?.bookmarks ?? [];
  const unread = bookmarks
    .filter(({ owner }) => owner === by)
    .reduce((sum, bookmark) => sum + (bookmark.unread ?? 0), 0);
  const partitions = positions.map(({ index }) => String(index));
  const partitionField = {
    name: 'partition',
    label: fields.partition,
    first: partitions[0] ?? '',
    options: partitions,
  };
  const offsetField = { name: 'offset', label: fields.offset, first: '0', number: { min: 0 } };
  const seekFields = ({ to }: Answers['texts']): ActionField[] => [
    partitionField,
    {
      name: 'to',
      label: fields.seekTo,
      first: 'earliest',
      options: SEEK_TARGETS,
      text: (target) => fields.seekTargets[target as (typeof SEEK_TARGETS)[number]],
    },
    ...(to === 'offset' ? [offsetField] : []),
    ...(to === 'ago' ? [{ name: to, label: fields.ago, first: '5000', ms: { min: 0, max: LIMITS.durationMs } }] : []),
  ];
  const possible = {
    crash: isMember,
    close: isMember,
    pause: isReading,
    poll: !isReading,
    process: held.length > 0,
    commit: isMember,
  };
  return (
    <>
      <p class="oz-pg-note">{isMember ? inspector.reading(consumer.topic, partitions, unread) : inspector.notMember}</p>
      <ActionForm
        name="consume"
        isOpen={!isReading}
        fields={[{ name: 'every', label: fields.perRecord, first: '0', ms: { min: 0, max: LIMITS.durationMs } }]}
        onSubmit={({ numbers }) => act({ type: 'consume', by, everyMs: numbers.every ?? 0 })}
      />
      {(Object.keys(possible) as (keyof typeof possible)[]).map(
        (type) => possible[type] && <Action key={type} name={type} onClick={() => act({ type, by })} />,
      )}
      {!isReading && <Action name="hold" onClick={() => act({ type: 'poll', by, process: false })} />}
      {partitions.length > 0 && (
        <ActionForm
          name="seek"
          fields={seekFields}
          onSubmit={(answers) =>
            act({ type: 'seek', by, partition: Number(answers.texts.partition), to: seekTarget(answers) })
          }
        />
      )}
      {partitions.length > 0 && (
        <ActionForm
          name="commit-offset"
          fields={[partitionField, offsetField]}
          onSubmit={({ texts, numbers }) =>
            act({ type: 'commit', by, offset: numbers.offset ?? 0, partition: Number(texts.partition) })
          }
        />
      )}
      {isMember && (
        <ActionForm
          name="stall"
          fields={[{ name: 'for', label: fields.stallFor, first: '10000', ms: { min: 0, max: LIMITS.durationMs } }]}
          onSubmit={({ numbers }) => act({ type: 'stall', by, forMs: numbers.for ?? 0 })}
        />
      )}
      <SettingsButton level="consumer" name={by} />
    </>
  );
}
