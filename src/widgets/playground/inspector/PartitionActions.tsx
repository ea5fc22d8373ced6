import { isReassigning, SETTINGS, type SettingRule, type TopicSettings } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Button } from '../../kit/Button.tsx';
import { useDesk } from '../desk.ts';
import { optionsOf, settingText, typedIds, typedSetting } from '../forms/typed.ts';
import { Action, type NamedScene, SettingsButton } from './Action.tsx';
import { type ActionField, ActionForm, type Answers } from './ActionForm.tsx';

type TopicSetting = keyof TopicSettings;

const NAMES = Object.keys(SETTINGS.topic) as [TopicSetting, ...TopicSetting[]];

export function PartitionActions({ name, view, act }: NamedScene): JSX.Element | null {
  const lang = useLanguage();
  const { fields, inspector } = playgroundMessages[lang];
  const { $partition, reveal } = useDesk();
  const partition = view.partitions.find(({ id }) => id === name);
  if (!partition) return null;
  const { topic, index, leader, isr, elr, adding, removing, replicas, settings } = partition;
  const count = view.partitions.filter((other) => other.topic === topic).length;
  const isLeaderAlive = view.brokers.some(({ id, status }) => id === leader && status !== 'down');
  const chosen = (texts: Answers['texts']): TopicSetting => (texts.setting as TopicSetting | undefined) ?? NAMES[0];
  const alterFields = (texts: Answers['texts']): ActionField[] => [
    { name: 'setting', label: fields.setting, first: NAMES[0], options: NAMES },
    {
      name: chosen(texts),
      label: fields.newValue,
      first: settingText(settings[chosen(texts)]),
      options: optionsOf(SETTINGS.topic[chosen(texts)]),
    },
  ];
  const alter = ({ texts }: Answers, refuse: (reason: string) => void): void => {
    const setting = chosen(texts);
    const read = typedSetting(lang, setting, SETTINGS.topic[setting] as SettingRule, texts[setting] ?? '');
    if (read.error === undefined) act({ type: 'alter', topic, settings: { [setting]: read.value } });
    else refuse(read.error);
  };
  const showLogs = (): void => {
    $partition.set(name);
    reveal('logs');
  };
  const assignment = replicas.map(({ broker }) => broker);
  const isMoving = isReassigning(partition);
  const reassign = (ids: number[] | null): unknown => act({ type: 'reassign', topic, partition: index, replicas: ids });
  const move = ({ texts }: Answers, refuse: (reason: string) => void): void => {
    const read = typedIds(lang, texts.replicas ?? '');
    if (read.error === undefined) reassign(read.value);
    else refuse(read.error);
  };
  const listing = {
    Leader: leader ?? 'none',
    Replicas: assignment,
    Isr: isr,
    ...(isMoving && { 'Adding Replicas': adding, 'Removing Replicas': removing }),
    Elr: elr,
  };
  return (
    <>
      <p class="oz-pg-note" lang="en">
        {Object.entries(listing).map(([field, value]) => (
          <code key={field}>
            {field}:&nbsp;{String(value) || '—'}{' '}
          </code>
        ))}
      </p>
      {leader !== null && isLeaderAlive && (
        <Action name="kill-leader" onClick={() => act({ type: 'kill', brokers: [leader] })} />
      )}
      {leader !== null && leader !== replicas[0]?.broker && (
        <Action
          name="elect-preferred"
          onClick={() => act({ type: 'elect', topic, partition: index, election: 'preferred' })}
        />
      )}
      {leader === null && (
        <Action
          name="elect-unclean"
          onClick={() => act({ type: 'elect', topic, partition: index, election: 'unclean' })}
        />
      )}
      {isMoving ? (
        <Action name="cancel-reassignment" onClick={() => reassign(null)} />
      ) : (
        <ActionForm
          name="reassign"
          fields={[{ name: 'replicas', label: fields.replicas, first: assignment.join(', ') }]}
          onSubmit={move}
        />
      )}
      <ActionForm name="alter" fields={alterFields} onSubmit={alter} />
      <ActionForm
        name="add-partitions"
        fields={[{ name: 'total', label: fields.total, first: String(count + 1), number: { min: count + 1 } }]}
        onSubmit={({ numbers }) => act({ type: 'add-partitions', topic, total: numbers.total ?? 0 })}
      />
      <div class="oz-targets">
        <Button data-control="logs" onClick={showLogs}>
          {inspector.logs}
        </Button>
        <SettingsButton level="topic" name={topic} />
      </div>
    </>
  );
}
