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
import { useKeyData } from './key-data.ts';
import { readKeyList } from './key-list.ts';
import { OwnKeys } from './OwnKeys.tsx';
import { SAMPLES, type Sample } from './samples.ts';
import './skew.css';

const MOST_PARTITIONS = 200;
const HOT_KEYS_SHOWN = 3;
const SAMPLE_KEYS_SHOWN = 4;

export function KeySkew({ lang, id, title }: { lang: Language; id: string; title?: string }): JSX.Element {
  const messages = keysMessages[lang];
  const [{ sample, ownText, count, client: ownClient }, change] = useKeyData(id);
  const client = sample ? 'java' : ownClient;
  const text = useMemo(() => (sample ? SAMPLES[sample]() : (ownText ?? '')), [sample, ownText]);
  const list = useMemo(() => readKeyList(text), [text]);
  const keys = list.refusal ? [] : list.keys;
  return (
    <Frame
      lang={lang}
      title={title}
      run={async () => (await import('./key-runs.ts')).runOfSpread(client, keys, count)}
      class="oz-skew"
    >
      <div class="oz-controls oz-keys-controls">
        <Choice<Sample | null>
          label={messages.skew.sample}
          options={[...(Object.keys(SAMPLES) as Sample[]), null]}
          value={sample}
          text={(option) => (option ? messages.skew.samples[option] : messages.own.name)}
          onChange={(next) => change({ sample: next })}
        />
        <CountField
          label={messages.partitionCount}
          value={count}
          max={MOST_PARTITIONS}
          onChange={(next) => change({ count: next })}
        />
        {sample === null && (
          <Choice
            label={messages.skew.client}
            options={CLIENTS}
            value={client}
            text={(option) => CLIENT_NAMES[option]}
            onChange={(next) => change({ client: next })}
          />
        )}
        {sample === null && <OwnKeys text={text} list={list} onChange={(typed) => change({ ownText: typed })} />}
      </div>
      <div class="oz-keys-body">
        {sample && (
          <p class="oz-keys-note">
            <code>{keys.slice(0, SAMPLE_KEYS_SHOWN).join(' ')} …</code>
          </p>
        )}
        {list.refusal === null && <Report keys={keys} client={client} count={count} />}
      </div>
    </Frame>
  );
}

interface ReportProps {
  keys: string[];
  client: Client;
  count: number;
}

function Report({ keys, client, count }: ReportProps): JSX.Element {
  const { skew, own } = useMessages(keysMessages);
  const spread = useMemo(() => spreadKeys(client, keys, count), [client, keys, count]);
  if (keys.length === 0) return <p class="oz-keys-note">{own.empty}</p>;
  const { hotKeys } = spread;
  const idle = spread.partitions.filter(({ records }) => records === 0).length;
  return (
    <>
      <Chart spread={spread} />
      <div role="status">
        <p class="oz-scene-caption">{skew.skew(Math.round(spread.skew * 100) / 100)}</p>
        <p class="oz-keys-note">
          {skew.totals(keys.length, spread.distinctKeys)} {idle > 0 && skew.idle(idle)}
        </p>
      </div>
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
