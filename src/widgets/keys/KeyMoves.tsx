import { type KeyMove, keyMoves } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { keysMessages } from '../../i18n/keys/index.ts';
import type { Language } from '../../i18n/language.ts';
import { Choice } from '../kit/Choice.tsx';
import { Frame } from '../kit/Frame.tsx';
import { useCarriedState } from '../player/hooks.ts';
import { CountField } from './CountField.tsx';
import { useKeyData } from './key-data.ts';
import { readKeyList } from './key-list.ts';
import './moves.css';
import { OwnKeys } from './OwnKeys.tsx';
import { orderKeys } from './samples.ts';

const MOST_PARTITIONS = 1000;
const SAMPLE_KEYS = 10_000;
const KEYS_SHOWN = 9;

interface KeyMovesProps {
  lang: Language;
  id: string;
  /** Names the learner's own list. */
  listId: string;
  title?: string;
}

interface MovesState {
  before: number;
  after: number;
  /** Until the learner chooses, their own list is shown if they have one. */
  isOwn?: boolean;
}

const placeOf = ({ from, to }: KeyMove): string => (from === to ? `P${from}` : `P${from} → P${to}`);

export function KeyMoves({ lang, id, listId, title }: KeyMovesProps): JSX.Element {
  const { moves: messages, own, skew } = keysMessages[lang];
  const [{ ownText }, changeData] = useKeyData(listId);
  const [state, setState] = useCarriedState<MovesState>(id, { before: 4, after: 4 });
  const { before, after, isOwn = ownText !== null } = state;
  const list = useMemo(() => readKeyList(ownText ?? ''), [ownText]);
  const keys = useMemo(
    () => (isOwn ? [...new Set(list.refusal ? [] : list.keys)] : orderKeys(SAMPLE_KEYS)),
    [isOwn, list],
  );
  const moves = useMemo(() => keyMoves(keys, before, Math.max(before, after)), [keys, before, after]);
  const moved = moves.filter(({ from, to }) => from !== to);
  const percent = Math.round((moved.length / Math.max(1, keys.length)) * 100);
  const unchanged = after < before ? messages.cannotShrink : messages.same;
  const point = after > before ? messages.share(moved.length, keys.length, percent) : unchanged;
  return (
    <Frame
      lang={lang}
      title={title}
      run={async () => (await import('./key-runs.ts')).runOfGrowth(keys.slice(0, KEYS_SHOWN), before, after)}
      class="oz-key-moves"
    >
      <div class="oz-controls oz-keys-controls">
        <CountField
          label={messages.before}
          value={before}
          max={MOST_PARTITIONS}
          onChange={(next) => setState({ ...state, before: next })}
        />
        <CountField
          label={messages.after}
          value={after}
          max={MOST_PARTITIONS}
          onChange={(next) => setState({ ...state, after: next })}
        />
        <Choice
          label={skew.sample}
          options={[false, true]}
          value={isOwn}
          text={(option) => (option ? own.name : skew.samples.orders)}
          onChange={(next) => setState({ ...state, isOwn: next })}
        />
        {isOwn && <OwnKeys text={ownText ?? ''} list={list} onChange={(text) => changeData({ ownText: text })} />}
      </div>
      <div class="oz-keys-body">
        <div class="oz-key-moves-bar" aria-hidden="true">
          <span style={{ width: `${percent}%` }} />
        </div>
        <ul>
          {moves.slice(0, KEYS_SHOWN).map((move) => (
            <li key={move.key} data-moved={move.from === move.to ? undefined : ''}>
              <code>
                <bdi dir="ltr">{move.key}</bdi>
              </code>
              <b>{placeOf(move)}</b>
            </li>
          ))}
        </ul>
        <p class="oz-scene-caption" role="status">
          {keys.length > 0 ? point : own.empty}
        </p>
        {isOwn && moved.length > 0 && (
          <label class="oz-field">
            <span>{messages.all}</span>
            <textarea
              class="oz-input"
              rows={3}
              wrap="off"
              readOnly
              value={moved.map((move) => `${placeOf(move)}\t${move.key}`).join('\n')}
            />
          </label>
        )}
      </div>
    </Frame>
  );
}
