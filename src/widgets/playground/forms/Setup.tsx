import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Button } from '../../kit/Button.tsx';
import { type Subject, useDesk } from '../desk.ts';
import { added, type NamedKind } from '../state/edits.ts';
import { BrokersForm } from './BrokersForm.tsx';
import { ConsumerForm, ProducerForm } from './ClientForms.tsx';
import './forms.css';
import { TopicForm } from './TopicForm.tsx';
import { useEdit } from './use-edit.ts';

const KINDS: readonly NamedKind[] = ['topic', 'producer', 'consumer'];

/** The cluster as forms: a list of its parts, and the chosen part's fields and settings. */
export function Setup(): JSX.Element {
  const { setup } = useMessages(playgroundMessages);
  const { $subject, sandbox } = useDesk();
  const { experiment, apply } = useEdit();
  const { active } = useStore(sandbox.$workspace);
  const { level, name } = useStore($subject);
  const find = <Spec extends { name: string }>(kind: NamedKind, specs: Spec[]): Spec | undefined =>
    specs.find((spec) => level === kind && spec.name === name);
  const [topic, producer, consumer] = [
    find('topic', experiment.topics),
    find('producer', experiment.producers),
    find('consumer', experiment.consumers),
  ];
  const chosen = topic ?? producer ?? consumer;
  const place = chosen && [...experiment.topics, ...experiment.producers, ...experiment.consumers].indexOf(chosen);
  const add = (kind: NamedKind): void => {
    const next = added(experiment, kind);
    apply(next, () => $subject.set({ level: kind, name: next[`${kind}s`].at(-1)?.name ?? '' }));
  };
  const choice = (subject: Subject, text: string, isPressed: boolean): JSX.Element => (
    <button
      type="button"
      key={text}
      data-subject={`${subject.level}/${subject.name}`}
      aria-pressed={isPressed}
      onClick={() => $subject.set(subject)}
    >
      {text}
    </button>
  );
  return (
    <div class="oz-pg-setup">
      <div class="oz-pg-subjects">
        <fieldset class="oz-group">
          <legend>{setup.cluster}</legend>
          <div class="oz-segments">
            {choice({ level: 'broker', name: '' }, setup.brokers(experiment.brokers.length), !chosen)}
          </div>
        </fieldset>
        {KINDS.map((kind) => (
          <fieldset key={kind} class="oz-group">
            <legend>{setup.kinds[kind].plural}</legend>
            <div class="oz-segments">
              {experiment[`${kind}s`].map((spec) =>
                choice({ level: kind, name: spec.name }, spec.name, spec === chosen),
              )}
              <Button data-control={`add-${kind}`} label={setup.kinds[kind].add} onClick={() => add(kind)}>
                +
              </Button>
            </div>
          </fieldset>
        ))}
      </div>
      {/* Keyed by place, not by name, so that renaming keeps the focus. */}
      <div class="oz-pg-form" key={`${active} ${level} ${place}`}>
        <p class="oz-pg-note">{setup.effect}</p>
        {topic && <TopicForm topic={topic} />}
        {producer && <ProducerForm producer={producer} />}
        {consumer && <ConsumerForm consumer={consumer} />}
        {!chosen && <BrokersForm />}
      </div>
    </div>
  );
}
