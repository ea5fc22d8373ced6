import type { ConsumerSpec, ProducerSpec } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Button } from '../../kit/Button.tsx';
import { clientTopics, groupReading, inGroup } from '../state/edits.ts';
import { withSteadyStream, writesTo } from '../state/streams.ts';
import { madePlain, madeTransactional } from '../state/transaction-edits.ts';
import { Field } from './Field.tsx';
import { NameField, RemoveButton } from './Naming.tsx';
import { SettingList } from './SettingList.tsx';
import { useEdit } from './use-edit.ts';

export function ProducerForm({ producer: { name, settings } }: { producer: ProducerSpec }): JSX.Element {
  const { setup } = useMessages(playgroundMessages);
  const { experiment, apply } = useEdit();
  const isTransactional = Boolean(settings['transactional.id']);
  return (
    <>
      <div class="oz-pg-fields">
        <NameField kind="producer" name={name} />
      </div>
      <div class="oz-targets">
        {clientTopics(experiment).map((topic) => (
          <Button
            key={topic}
            data-control="write-to"
            isOff={writesTo(experiment, name, topic)}
            onClick={() => apply(withSteadyStream(experiment, name, topic))}
          >
            {(writesTo(experiment, name, topic) ? setup.writesTo : setup.writeTo)(topic)}
          </Button>
        ))}
        <Button
          data-control="transactional"
          onClick={() => apply((isTransactional ? madePlain : madeTransactional)(experiment, name))}
        >
          {isTransactional ? setup.makePlain : setup.makeTransactional}
        </Button>
        <RemoveButton kind="producer" name={name} />
      </div>
      {isTransactional && <p class="oz-pg-note">{setup.transactional}</p>}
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
          options={[...new Set([...clientTopics(experiment), topic])]}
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
