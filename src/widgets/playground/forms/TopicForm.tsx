import type { TopicSpec } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { problemMessages } from '../../../i18n/problems/index.ts';
import { Button } from '../../kit/Button.tsx';
import { PLAYGROUND_LIMITS } from '../../share/playground-limits.ts';
import { factorOf, resized, withReplicas, withSpread } from '../state/edits.ts';
import { Field, type Refused, whenRead } from './Field.tsx';
import { NameField, RemoveButton } from './Naming.tsx';
import { SettingList } from './SettingList.tsx';
import { typedIds, typedNumber } from './typed.ts';
import { useEdit } from './use-edit.ts';

export function TopicForm({ topic }: { topic: TopicSpec }): JSX.Element {
  const lang = useLanguage();
  const { setup, fields } = playgroundMessages[lang];
  const { experiment, edit, apply } = useEdit();
  const { name, replicas, settings } = topic;
  const brokers = experiment.brokers.length;
  const setCount = (count: number): Refused => edit(resized(experiment, topic, count));
  const setFactor = (factor: number): Refused =>
    factor > brokers
      ? problemMessages[lang].cause({ code: 'factor-above-brokers', factor, brokers })
      : edit(resized(experiment, topic, replicas.length, factor));
  const place = (partition: number, ids: number[]): Refused =>
    edit(
      withReplicas(
        experiment,
        name,
        replicas.map((others, index) => (index === partition ? ids : others)),
      ),
    );
  return (
    <>
      <div class="oz-pg-fields">
        <NameField kind="topic" name={name} />
        <Field
          name="partitions"
          label={fields.partitions}
          value={String(replicas.length)}
          commit={(text) => whenRead(typedNumber(lang, text, { min: 1, max: PLAYGROUND_LIMITS.partitions }), setCount)}
        />
        <Field
          name="factor"
          label={fields.factor}
          value={String(factorOf(topic))}
          commit={(text) => whenRead(typedNumber(lang, text, { min: 1 }), setFactor)}
        />
      </div>
      <fieldset class="oz-group">
        <legend>{setup.placement}</legend>
        <div class="oz-pg-fields">
          {replicas.map((ids, index) => (
            <Field
              key={index}
              name={`replicas-${index}`}
              label={<code>{`${name}-${index}`}</code>}
              value={ids.join(', ')}
              commit={(text) => whenRead(typedIds(lang, text), (next) => place(index, next))}
            />
          ))}
        </div>
      </fieldset>
      <div class="oz-targets">
        <Button data-control="spread" onClick={() => apply(withSpread(experiment, topic))}>
          {setup.spread}
        </Button>
        <RemoveButton kind="topic" name={name} />
      </div>
      <SettingList level="topic" name={name} given={settings} />
    </>
  );
}
