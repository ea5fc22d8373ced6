import { SIZING_ASSUMPTIONS, type Span, sizeTopic } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { formatBytes, formatNumber } from '../../i18n/format.ts';
import type { Language } from '../../i18n/language.ts';
import { numberMessages } from '../../i18n/number/index.ts';
import { sizingMessages } from '../../i18n/sizing/index.ts';
import { Frame } from '../kit/Frame.tsx';
import type { ToolProps } from '../kit/tool-props.ts';
import { useCarriedState } from '../player/hooks.ts';
import { FIELDS, FIRST_FORM, type FieldName, type Form, readForm, type Unit } from './form.ts';
import './sizing.css';

interface FieldProps {
  lang: Language;
  name: FieldName;
  entry: Form[FieldName];
  problem: string | undefined;
  onChange(entry: Form[FieldName]): void;
}

function Field({ lang, name, entry, problem, onChange }: FieldProps): JSX.Element {
  const messages = sizingMessages[lang];
  const { units } = FIELDS[name];
  return (
    <div>
      <label class="oz-field">
        <span>{messages.fields[name]}</span>
        <input
          class="oz-input"
          name={name}
          value={entry.text}
          inputMode="decimal"
          autocomplete="off"
          aria-invalid={Boolean(problem)}
          onInput={(event) => onChange({ ...entry, text: event.currentTarget.value })}
        />
      </label>
      {units && (
        <select
          class="oz-input"
          aria-label={messages.unitOf(messages.fields[name])}
          onChange={(event) => onChange({ ...entry, unit: event.currentTarget.value as Unit })}
        >
          {units.map((unit) => (
            <option key={unit} value={unit} selected={unit === entry.unit}>
              {messages.units[unit]}
            </option>
          ))}
        </select>
      )}
      {problem && (
        <p class="oz-refusal" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

/** Disks and partitions for the learner's own topic. */
export function Sizing({ lang, id, title }: Pick<ToolProps, 'lang' | 'id' | 'title'>): JSX.Element {
  const messages = sizingMessages[lang];
  const [form, setForm] = useCarriedState(id, FIRST_FORM);
  const { workload, refusals } = readForm(lang, form);
  const sizing = workload && sizeTopic(workload);
  const problemOf = (name: FieldName): string | undefined => {
    if (refusals[name]) return numberMessages[lang][refusals[name]](FIELDS[name].limits);
    return name === 'copies' && workload && !sizing ? messages.tooManyCopies : undefined;
  };
  const bytes = (value: number): string => formatBytes(lang, Math.round(value));
  const count = (value: number): string => formatNumber(lang, Math.round(value));
  const span = ({ least, most }: Span, format = bytes): string =>
    [...new Set([format(least), format(most)])].join(lang === 'ko' ? '~' : ' – ');
  const { batchBytes, segmentBytes, diskFill, partitionBytesPerSecond, partitionHeadroom } = SIZING_ASSUMPTIONS;
  return (
    <Frame lang={lang} title={title} class="oz-sizing">
      <div class="oz-sizing-fields">
        {(Object.keys(FIELDS) as FieldName[]).map((name) => (
          <Field
            key={name}
            lang={lang}
            name={name}
            entry={form[name]}
            problem={problemOf(name)}
            onChange={(entry) => setForm({ ...form, [name]: entry })}
          />
        ))}
      </div>
      <div class="oz-sizing-answer" role="status">
        <p data-figure="disk">
          {messages.disk} <b>{sizing ? bytes(sizing.diskBytes) : '–'}</b>{' '}
          <span>{sizing && messages.data(span(sizing.brokerBytes), count(sizing.chosenPartitions))}</span>
        </p>
        <p data-figure="partitions">
          {messages.partitions} <b>{sizing ? span(sizing.partitions, count) : '–'}</b>{' '}
          <span>{sizing && messages.bottlenecks[sizing.bottleneck]}</span>
        </p>
      </div>
      <div class="oz-sizing-assumptions">
        <strong>{messages.assumptions}</strong>
        <ul>
          {sizing && <li>{messages.perRecord(span(sizing.bytesPerRecord, count), bytes(batchBytes))}</li>}
          <li>{messages.even}</li>
          <li>{messages.segment(bytes(segmentBytes))}</li>
          <li>{messages.fill(Math.round(diskFill * 100))}</li>
          <li>{messages.perPartition(bytes(partitionBytesPerSecond), partitionHeadroom)}</li>
        </ul>
      </div>
    </Frame>
  );
}
