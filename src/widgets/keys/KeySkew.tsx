import { CLIENTS, type Client, type KeySpread, spreadKeys } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatNumber } from '../../i18n/format.ts';
import { keysMessages } from '../../i18n/keys/index.ts';
import type { Language } from '../../i18n/language.ts';
import { Choice } from '../kit/Choice.tsx';
import { Frame } from '../kit/Frame.tsx';
import { CountField } from './CountField.tsx';
import { CLIENT_NAMES } from './client-names.ts';
import { useKeptState } from './kept-state.ts';
import { type KeyList, MOST_CHARACTERS, MOST_KEYS, readKeyList } from './key-list.ts';
import { SAMPLES, type Sample } from './samples.ts';
import './skew.css';

const MOST_PARTITIONS = 200;
const HOT_KEYS_SHOWN = 3;

interface SkewState {
  /** Null while the learner's own list is shown. That list is kept, so that a look at a sample doesn't lose it. */
  sample: Sample | null;
  ownText: string | null;
  count: number;
  client: Client;
}

export function KeySkew({ lang, id, title }: { lang: Language; id: string; title?: string }): JSX.Element {
  const messages = keysMessages[lang];
  const [{ sample, ownText, count, client }, change] = useKeptState<SkewState>(id, {
    sample: 'orders',
    ownText: null,
    count: 6,
    client: 'java',
  });
  const text = useMemo(() => (sample ? SAMPLES[sample]() : (ownText ?? '')), [sample, ownText]);
  const list = useMemo(() => readKeyList(text), [text]);
  // The field is a few lines high, so a paste into a sample would silently mix with the lines out of sight.
  const replaceSample = (event: ClipboardEvent): void => {
    if (!sample || !event.clipboardData) return;
    event.preventDefault();
    change({ sample: null, ownText: event.clipboardData.getData('text') });
  };
  return (
    <Frame
      lang={lang}
      title={title}
      run={async () => (await import('./key-runs.ts')).runOfSpread(client, list.refusal ? [] : list.keys, count)}
      class="oz-skew"
    >
      <div class="oz-controls oz-keys-controls">
        <Choice<Sample | null>
          label={messages.skew.sample}
          options={[...(Object.keys(SAMPLES) as Sample[]), null]}
          value={sample}
          text={(option) => (option ? messages.skew.samples[option] : messages.skew.own)}
          onChange={(next) => change({ sample: next })}
        />
        <CountField
          label={messages.partitionCount}
          value={count}
          max={MOST_PARTITIONS}
          onChange={(next) => change({ count: next })}
        />
        <Choice
          label={messages.skew.client}
          options={CLIENTS}
          value={client}
          text={(option) => CLIENT_NAMES[option]}
          onChange={(next) => change({ client: next })}
        />
        <label class="oz-field oz-skew-list">
          <span>{messages.skew.list(MOST_KEYS)}</span>
          <textarea
            class="oz-input"
            rows={3}
            wrap="off"
            value={text}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onPaste={replaceSample}
            onInput={(event) => change({ sample: null, ownText: event.currentTarget.value })}
          />
        </label>
      </div>
      <div class="oz-keys-body">
        {list.refusal === null ? (
          <Report list={list} client={client} count={count} />
        ) : (
          <p class="oz-refusal" role="alert">
            {list.refusal === 'too-many-keys'
              ? messages.skew.tooManyKeys(MOST_KEYS)
              : messages.skew.tooManyCharacters(MOST_CHARACTERS)}
          </p>
        )}
      </div>
    </Frame>
  );
}

interface ReportProps {
  list: Extract<KeyList, { refusal: null }>;
  client: Client;
  count: number;
}

function Report({ list: { keys, blankLines, padded }, client, count }: ReportProps): JSX.Element {
  const { skew } = useMessages(keysMessages);
  const spread = useMemo(() => spreadKeys(client, keys, count), [client, keys, count]);
  if (keys.length === 0) return <p class="oz-keys-note">{skew.empty}</p>;
  const { hotKeys } = spread;
  const idle = spread.partitions.filter(({ records }) => records === 0).length;
  const notes = [
    skew.totals(keys.length, spread.distinctKeys),
    idle > 0 && skew.idle(idle),
    blankLines > 0 && skew.blankLines(blankLines),
    padded > 0 && skew.padded(padded),
  ];
  return (
    <>
      <div role="status">
        <p class="oz-keys-headline">{skew.skew(Math.round(spread.skew * 100) / 100)}</p>
        <p class="oz-keys-note">{notes.filter(Boolean).join(' ')}</p>
      </div>
      <Chart spread={spread} />
      {hotKeys.length > 0 && (
        <div class="oz-hot-keys">
          <strong>{skew.hotKeys}</strong>
          <ul>
            {hotKeys.slice(0, HOT_KEYS_SHOWN).map(({ key, records, partition }) => (
              <li key={key}>
                <code>{key}</code> {skew.hotKey(Math.round((records / keys.length) * 1000) / 10, partition)}
              </li>
            ))}
            {hotKeys.length > HOT_KEYS_SHOWN && <li>{skew.moreHotKeys(hotKeys.length - HOT_KEYS_SHOWN)}</li>}
          </ul>
        </div>
      )}
    </>
  );
}

function Chart({ spread: { partitions, evenShare } }: { spread: KeySpread }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(keysMessages);
  // An even load fills half of the width, so that a skewed one visibly outgrows it.
  const fullWidth = Math.max(2 * evenShare, ...partitions.map(({ records }) => records));
  const width = (records: number): string => `${((records / fullWidth) * 100).toFixed(2)}%`;
  return (
    <div>
      <ol
        class="oz-skew-chart"
        style={{ '--even': width(evenShare) }}
        data-dense={partitions.length > 12 ? '' : undefined}
      >
        {partitions.map(({ records, heaviest }, index) => (
          <li key={index}>
            <b aria-hidden="true">P{index}</b>
            <span class="oz-hidden">{messages.partition(index)}: </span>
            <span class="oz-skew-track">
              <span style={{ width: width(records) }} />
              <span data-heaviest style={{ width: width(heaviest?.records ?? 0) }} />
            </span>
            <span class="oz-skew-records">{formatNumber(lang, records)}</span>
          </li>
        ))}
      </ol>
      <p class="oz-skew-legend oz-keys-note" aria-hidden="true">
        <span data-even>{messages.skew.evenShare}</span>
        <span data-heaviest>{messages.skew.heaviestKey}</span>
      </p>
    </div>
  );
}
