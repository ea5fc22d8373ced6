import { keyMoves } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { keysMessages } from '../../i18n/keys/index.ts';
import type { Language } from '../../i18n/language.ts';
import { Frame } from '../kit/Frame.tsx';
import { CountField } from './CountField.tsx';
import { useKeptState } from './kept-state.ts';
import './moves.css';
import { orderKeys } from './samples.ts';

const MOST_PARTITIONS = 1000;
const KEYS_COUNTED = 10_000;
const KEYS_SHOWN = 12;

export function KeyMoves({ lang, id, title }: { lang: Language; id: string; title?: string }): JSX.Element {
  const { moves: messages } = keysMessages[lang];
  const [{ before, after }, change] = useKeptState(id, { before: 4, after: 4 });
  const isShrinking = after < before;
  const keys = useMemo(() => orderKeys(KEYS_COUNTED), []);
  const moves = useMemo(() => keyMoves(keys, before, isShrinking ? before : after), [keys, before, after, isShrinking]);
  const percent = Math.round((moves.filter(({ from, to }) => from !== to).length / keys.length) * 100);
  const unchanged = isShrinking ? messages.cannotShrink : messages.same;
  return (
    <Frame
      lang={lang}
      title={title}
      run={async () => (await import('./key-runs.ts')).runOfGrowth(keys.slice(0, KEYS_SHOWN), before, after)}
      class="oz-moves"
    >
      <div class="oz-controls oz-keys-controls">
        <CountField
          label={messages.before}
          value={before}
          max={MOST_PARTITIONS}
          onChange={(next) => change({ before: next })}
        />
        <CountField
          label={messages.after}
          value={after}
          max={MOST_PARTITIONS}
          onChange={(next) => change({ after: next })}
        />
      </div>
      <div class="oz-keys-body">
        <p class="oz-keys-headline" role="status" data-refused={isShrinking ? '' : undefined}>
          {after > before ? messages.share(percent, keys.length) : unchanged}
        </p>
        <div class="oz-moves-bar" aria-hidden="true">
          <span style={{ width: `${percent}%` }} />
        </div>
        <ul>
          {moves.slice(0, KEYS_SHOWN).map(({ key, from, to }) => (
            <li key={key} data-moved={from === to ? undefined : ''}>
              <code>{key}</code>
              <b>{from === to ? `P${from}` : `P${from} → P${to}`}</b>
              <small>{from === to ? messages.stays : messages.moves}</small>
            </li>
          ))}
        </ul>
      </div>
    </Frame>
  );
}
