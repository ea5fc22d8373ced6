import type { AdminType } from '../experiment/types.ts';
import type { DownCause } from './process.ts';

interface OfVoter {
  controller: number;
}
interface InEpoch extends OfVoter {
  epoch: number;
}

export type QuorumFactType = keyof QuorumFactValues;

export interface QuorumFactValues {
  'controller-down': OfVoter & { how: DownCause };
  'controller-up': InEpoch & { logEndOffset: number };
  'controller-isolated': OfVoter;
  'controller-reconnected': OfVoter;
  'pre-vote-started': InEpoch & { reason: 'leader-silent' | 'leader-resigned' | 'no-leader' };
  /** Told once. The voter goes on asking. `granted` counts its own vote. */
  'pre-vote-failed': OfVoter & { granted: number; needed: number };
  'vote-requested': InEpoch;
  'vote-granted': InEpoch & { candidate: number };
  'controller-elected': InEpoch & { votes: readonly number[] };
  /** The leader has replayed the log, and each unfenced broker has a whole session from now. */
  'controller-activated': InEpoch & { sessionTimeoutMs: number };
  'controller-resigned': InEpoch & { reason: 'no-majority' | 'shutdown' | 'newer-epoch' };
  /** The decisions just told have no effect until they are committed. */
  'metadata-appended': OfVoter & { from: number; to: number; needed: number };
  'metadata-committed': OfVoter & { from: number; to: number; holders: readonly number[] };
  'metadata-truncated': OfVoter & { from: number; to: number };
  'controller-found': InEpoch & { broker: number };
  'admin-timed-out': { step: AdminType; timeoutMs: number };
  'shutdown-timed-out': { broker: number; timeoutMs: number };
  /** A step named the active controller while there was none. */
  'no-active-controller': object;
}
