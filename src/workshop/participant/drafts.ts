import { useStore } from '@nanostores/preact';
import { map } from 'nanostores';
import type { Draft } from '../../widgets/quiz/draft.ts';
import type { SeatView } from '../client/participant.ts';
import type { Round } from '../protocol/state.ts';
import { keep, recall } from './memory.ts';
import { workKey } from './seat-props.ts';

interface Kept {
  edits: Draft | null;
}

const $changed = map<Record<string, Kept>>();

/** What has been ticked or typed in a round and not sent. The ballot changes it, and other parts say that it is there. */
export function useEdits(view: SeatView, round: Round): [Draft | null, (edits: Draft | null) => void] {
  const key = workKey(view, `draft:${round}`);
  const kept = useStore($changed)[key] ?? recall<Kept>(key);
  return [
    kept?.edits ?? null,
    (edits) => {
      keep(key, { edits });
      $changed.setKey(key, { edits });
    },
  ];
}
