import { type BrokerSpec, nodeIdsOf } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { problemMessages } from '../../../i18n/problems/index.ts';
import { renumbered, withRack } from '../state/edits.ts';
import { Field, type Refused, whenRead } from './Field.tsx';
import { typedNumber } from './typed.ts';
import { useEdit } from './use-edit.ts';

const LARGEST_ID = 2 ** 31 - 1;

/** The id and the rack of a broker or a controller. */
export function NodeFields({ id, rack, note }: BrokerSpec & { note?: string }): JSX.Element {
  const lang = useLanguage();
  const { experiment, edit } = useEdit();
  const renumber = (to: number): Refused =>
    to !== id && nodeIdsOf(experiment).includes(to)
      ? problemMessages[lang].cause({ code: 'repeated', name: String(to) })
      : edit(renumbered(experiment, id, to));
  return (
    <>
      <Field
        name="id"
        label="node.id"
        value={String(id)}
        commit={(text) => whenRead(typedNumber(lang, text, { min: 0, max: LARGEST_ID }), renumber)}
      />
      <Field
        name="rack"
        label={playgroundMessages[lang].fields.rack}
        value={rack ?? ''}
        placeholder="—"
        commit={(text) => edit(withRack(experiment, id, text || null))}
      >
        {note && <p class="oz-pg-note">{note}</p>}
      </Field>
    </>
  );
}
