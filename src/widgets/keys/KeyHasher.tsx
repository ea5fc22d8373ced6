import { CLIENT_RULES, CLIENTS, type Client, type KeyRoute, routeKey, utf8 } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { keysMessages } from '../../i18n/keys/index.ts';
import type { Language } from '../../i18n/language.ts';
import { Choice } from '../kit/Choice.tsx';
import { Frame } from '../kit/Frame.tsx';
import { useCarriedState } from '../player/hooks.ts';
import { CountField } from './CountField.tsx';
import { CLIENT_NAMES } from './client-names.ts';
import './hasher.css';

interface KeyHasherProps {
  lang: Language;
  id: string;
  title?: string;
  start: string;
  partitions: number;
  comparesClients: boolean;
  /** In place of the keys that look alike. */
  examples?: string[] | undefined;
}

const MOST_PARTITIONS = 1000;
const MOST_PARTITIONS_DRAWN = 48;
const LONGEST_KEY = 10_000;
const CHARACTERS_SHOWN = 40;

const inBothForms = (text: string): [string, string][] =>
  (['NFC', 'NFD'] as const).map((form) => [text.normalize(form), `${text} ${form}`]);
const asTyped = (...keys: string[]): [string, string][] => keys.map((key) => [key, key]);

/** Keys with their labels, in pairs that look alike. */
const LOOK_ALIKES: Record<Language, [string, string][]> = {
  ko: [...inBothForms('한'), ...asTyped('7', '007')],
  ru: [...asTyped('ёж', 'еж'), ...inBothForms('й'), ...asTyped('7', '007')],
};

interface HasherState {
  key: string | null;
  count: number;
  /** Keys that the learner typed and then left for an example. */
  kept?: string[];
}

export function KeyHasher(props: KeyHasherProps): JSX.Element {
  const { lang, id, title, start, partitions, comparesClients } = props;
  const messages = keysMessages[lang];
  const [state, setState] = useCarriedState<HasherState>(id, { key: start, count: partitions });
  const { key, count, kept = [] } = state;
  const emoji: [string, string] = ['🍊', messages.hasher.emoji];
  const examples: [string | null, string][] = [
    ...(props.examples ? asTyped(...props.examples) : [...LOOK_ALIKES[lang], emoji]),
    ['', messages.emptyKey],
    [null, 'null'],
    ...asTyped(...kept),
  ];
  const pick = (example: string | null): void => {
    const isTyped = key !== null && examples.every(([each]) => each !== key);
    setState({ ...state, key: example, kept: isTyped ? [...kept, key] : kept });
  };
  return (
    <Frame
      lang={lang}
      title={title}
      run={async () => (await import('./key-runs.ts')).runOfKey(key, count)}
      class="oz-hasher"
    >
      <div class="oz-controls oz-keys-controls">
        <label class="oz-field oz-hasher-key">
          <span>{messages.hasher.key}</span>
          <input
            class="oz-input"
            value={key ?? ''}
            placeholder={key === null ? messages.noKey : messages.emptyKey}
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck={false}
            onInput={(event) => setState({ ...state, key: event.currentTarget.value })}
          />
        </label>
        <CountField
          label={messages.partitionCount}
          value={count}
          max={MOST_PARTITIONS}
          onChange={(next) => setState({ ...state, count: next })}
        />
      </div>
      {(key?.length ?? 0) > LONGEST_KEY ? (
        <p class="oz-refusal oz-keys-body" role="alert">
          {messages.hasher.tooLong(LONGEST_KEY)}
        </p>
      ) : (
        <Routes recordKey={key} count={count} clients={comparesClients ? CLIENTS : ['java']} />
      )}
      <div class="oz-controls">
        <Choice
          label={messages.hasher.examples}
          options={[...examples.keys()]}
          value={examples.findIndex(([example]) => example === key)}
          text={(index) => examples[index]?.[1]}
          onChange={(index) => pick(examples[index]?.[0] ?? null)}
        />
      </div>
    </Frame>
  );
}

interface RoutesProps {
  recordKey: string | null;
  count: number;
  clients: readonly Client[];
}

function Routes({ recordKey, count, clients }: RoutesProps): JSX.Element {
  const messages = useMessages(keysMessages);
  const routes = clients.map((client) => ({ client, route: routeKey(client, recordKey, count) }));
  const targets = routes.map(({ route }) => (route.kind === 'hashed' ? route.partition : null));
  const isUnanimous = targets.every((target) => target !== null && target === targets[0]);
  const isComparison = clients.length > 1;
  return (
    <div class="oz-keys-body">
      <Bytes recordKey={recordKey} />
      <div class="oz-routes" data-comparison={isComparison ? '' : undefined}>
        {routes.map(({ client, route }) => (
          <div key={client} class="oz-route" data-client={client}>
            <p class="oz-route-result" role="status">
              <span>{CLIENT_NAMES[client]}</span>
              <b>{route.kind === 'hashed' ? messages.partition(route.partition) : messages.hasher.noFixedPartition}</b>
            </p>
            <Arithmetic client={client} route={route} count={count} />
          </div>
        ))}
      </div>
      {!isComparison && count <= MOST_PARTITIONS_DRAWN && (
        <div class="oz-slots" aria-hidden="true">
          {Array.from({ length: count }, (_, index) => (
            <span key={index} data-hit={targets.includes(index) ? '' : undefined}>
              {index}
            </span>
          ))}
        </div>
      )}
      {!isComparison && targets[0] !== null && <p class="oz-scene-caption">{messages.hasher.always}</p>}
      {isComparison && count > 1 && (
        <p class="oz-scene-caption">{isUnanimous ? messages.hasher.agree : messages.hasher.disagree}</p>
      )}
    </div>
  );
}

const hex = (byte: number): string => byte.toString(16).padStart(2, '0');

/** Spaces, joiners, lone marks and the parts of a Hangul syllable would be invisible, or cling to a neighbour. */
function visible(character: string): string {
  if (character === ' ') return '␣';
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{Z}\p{M}\u1100-\u11FF]/u.test(character) ? `U+${code}` : character;
}

function Bytes({ recordKey }: { recordKey: string | null }): JSX.Element {
  const { hasher } = useMessages(keysMessages);
  const characters = [...(recordKey ?? '')];
  return (
    <div class="oz-key-bytes">
      <p class="oz-keys-label">{recordKey === null ? hasher.noBytes : hasher.bytes(utf8(recordKey).length)}</p>
      <div>
        {characters.slice(0, CHARACTERS_SHOWN).map((character, index) => (
          <span key={index} class="oz-key-character">
            <bdi>{visible(character)}</bdi>
            <code>{[...utf8(character)].map(hex).join(' ')}</code>
          </span>
        ))}
        {characters.length > CHARACTERS_SHOWN && hasher.moreCharacters(characters.length - CHARACTERS_SHOWN)}
      </div>
    </div>
  );
}

function Arithmetic({ client, route, count }: { client: Client; route: KeyRoute; count: number }): JSX.Element {
  const { hasher } = useMessages(keysMessages);
  if (route.kind !== 'hashed') return <p class="oz-keys-note">{hasher.unhashed[route.kind]}</p>;
  const { algorithm, sign } = CLIENT_RULES[client];
  return (
    <dl>
      <div>
        <dt>{hasher.hash(algorithm)}</dt>
        <Word value={route.hash} />
      </div>
      <div>
        <dt>{hasher.sign[sign]}</dt>
        <Word value={route.dividend} />
      </div>
      <div>
        <dt>{hasher.remainder}</dt>
        <dd>
          <code>
            {route.dividend} % {count} = <b>{route.partition}</b>
          </code>
        </dd>
      </div>
    </dl>
  );
}

/** A 32-bit number, with its top bit marked. */
function Word({ value }: { value: number }): JSX.Element {
  const bits = (value >>> 0).toString(2).padStart(32, '0');
  return (
    <dd>
      <code>{value}</code>
      <code class="oz-bits" aria-hidden="true">
        <mark>{bits[0]}</mark>
        {bits.slice(1)}
      </code>
    </dd>
  );
}
