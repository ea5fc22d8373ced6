import type { ConsumerSpec, ProducerSpec } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Button } from '../../kit/Button.tsx';
import { groupReading, inGroup } from '../state/edits.ts';
import { withSteadyStream, writesTo } from '../state/streams.ts';
import { Field } from './Field.tsx';
import { NameField, RemoveButton } from './Naming.tsx';
import { SettingList } from './SettingList.tsx';
import { useEdit } from './use-edit.ts';

export function ProducerForm({ producer: { name, settings } }: { producer: ProducerSpec }): JSX.Element {
  const { setup } = useMessages(playgroundMessages);
  const { experiment, apply } = useEdit();
  return (
    <>
      <div class="oz-pg-fields">
        <NameField kind="producer" name={name} />
      </div>
      <div class="oz-targets">
        {experiment.topics.map(({ name: topic }) => (
          <Button
            key={topic}
            data-control="write-to"
            isOff={writesTo(experiment, name, topic)}
            onClick={() => apply(withSteadyStream(experiment, name, topic))}
          >
            {(writesTo(experiment, name, topic) ? setup.writesTo : setup.writeTo)(topic)}
          </Button>
        ))}
        <RemoveButton kind="producer" name={name} />
      </div>
      <SettingList level="producer" name={name} given={settings} />
    </>
  );
}

export function ConsumerForm({ consumer }: { consumer: ConsumerSpec }): JSX.Element {
  const { setup, fields } = useMessages(playgroundMessages);
  const { experiment, edit } = useEdit();
  const { name, topic, group, settings } = consumer;
  return (
    <>
      <div class="oz-pg-fields">
        <NameField kind="consumer" name={name} />
        <Field
          name="group"
          label={<code>group.id</code>}
          value={group}
          commit={(text) => edit(inGroup(experiment, consumer, text))}
        />
        <Field
          name="topic"
          label={fields.topic}
          value={topic}
          options={experiment.topics.map((spec) => spec.name)}
          commit={(text) => edit(groupReading(experiment, group, text))}
        />
      </div>
      <p class="oz-pg-note">{setup.group}</p>
      <div class="oz-targets">
        <RemoveButton kind="consumer" name={name} />
      </div>
      <SettingList level="consumer" name={name} given={settings} />
    </>
  );
}
