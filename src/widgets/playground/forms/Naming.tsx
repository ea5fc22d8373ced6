import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { problemMessages } from '../../../i18n/problems/index.ts';
import { Button } from '../../kit/Button.tsx';
import { useDesk } from '../desk.ts';
import { type NamedKind, removed, renamed } from '../state/edits.ts';
import { Field } from './Field.tsx';
import { useEdit } from './use-edit.ts';

interface Named {
  kind: NamedKind;
  name: string;
}

export function NameField({ kind, name }: Named): JSX.Element {
  const lang = useLanguage();
  const { $subject } = useDesk();
  const { experiment, edit } = useEdit();
  const rename = async (text: string): Promise<string | null> => {
    if (experiment[`${kind}s`].some((spec) => spec.name === text))
      return problemMessages[lang].cause({ code: 'repeated', name: text });
    const refusal = await edit(renamed(experiment, kind, name, text));
    if (refusal === null) $subject.set({ level: kind, name: text });
    return refusal;
  };
  return <Field name="name" label={playgroundMessages[lang].fields.name} value={name} commit={rename} />;
}

export function RemoveButton({ kind, name }: Named): JSX.Element {
  const { setup } = useMessages(playgroundMessages);
  const { reveal } = useDesk();
  const { experiment, apply } = useEdit();
  const isOnlyTopic = kind === 'topic' && experiment.topics.length === 1;
  return (
    <Button
      data-control={`remove-${kind}`}
      isOff={isOnlyTopic}
      onClick={() => apply(removed(experiment, kind, name), () => reveal('setup'))}
    >
      {setup.kinds[kind].remove}
    </Button>
  );
}
