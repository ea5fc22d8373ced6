import type { Route } from '../kernel/state.ts';
import type { MessageType } from './messages.ts';

const route = (takesTime: boolean, wakes: Route['wakes'], diesWithSender = false): Route =>
  Object.freeze({ takesTime, wakes, diesWithSender });

const CARRIED = route(true, 'own');
/** Sessions, connecting and the groups' protocol: where these take time at all, their roles wait it out. */
const INSTANT = route(false, 'own');
const QUERY = route(false, 'none');
const CARRIED_WHILE_ALIVE = route(true, 'own', true);

export const ROUTES: Record<MessageType, Route> = {
  connect: INSTANT,
  'connect-response': INSTANT,
  disconnect: INSTANT,
  'connection-closed': CARRIED,
  produce: CARRIED,
  'produce-response': CARRIED,
  fetch: CARRIED_WHILE_ALIVE,
  'fetch-response': CARRIED,
  'consumer-fetch': CARRIED,
  'consumer-fetch-cancel': CARRIED,
  'consumer-fetch-response': CARRIED,

  register: INSTANT,
  'register-response': INSTANT,
  'broker-heartbeat': INSTANT,
  unfence: INSTANT,
  'begin-shutdown': CARRIED_WHILE_ALIVE,
  'end-shutdown': INSTANT,
  'alter-isr': CARRIED,
  'alter-isr-refusal': CARRIED,
  'metadata-fetch': QUERY,
  'metadata-update': route(true, 'all'),
  'metadata-request': QUERY,
  'metadata-watch': QUERY,
  'metadata-changed': INSTANT,
  'metadata-response': INSTANT,

  'find-leader': CARRIED,
  'named-leader': CARRIED,
  'fatal-error': INSTANT,
  'begin-epoch': CARRIED,
  'end-epoch': CARRIED,
  vote: CARRIED,
  'vote-response': CARRIED,
  'quorum-fetch': CARRIED_WHILE_ALIVE,
  'quorum-fetch-response': CARRIED,
  'quorum-beat': INSTANT,
  'session-heartbeat': INSTANT,
  'shutdown-approved': INSTANT,
  'process-ended': INSTANT,
  'admin-request': INSTANT,
  'admin-response': INSTANT,
  'controller-ready': INSTANT,
  'image-committed': INSTANT,
  'image-heard': INSTANT,

  'shard-role': INSTANT,
  'shard-append': INSTANT,
  'shard-append-response': INSTANT,
  'shard-wants-repeats': QUERY,
  'repeats-wanted': INSTANT,
  'find-coordinator': QUERY,
  'find-coordinator-response': INSTANT,
  'coordinator-connect': INSTANT,
  'coordinator-ready': INSTANT,
  'not-coordinator': INSTANT,

  'join-group': INSTANT,
  'join-abandoned': INSTANT,
  'join-response': INSTANT,
  'sync-group': INSTANT,
  'sync-response': INSTANT,
  'group-heartbeat': INSTANT,
  'rebalance-request': INSTANT,
  'rebalance-in-progress': INSTANT,
  'member-report': INSTANT,
  'member-refused': INSTANT,
  'leave-group': INSTANT,
  'offset-commit': INSTANT,
  'commit-overwritten': INSTANT,
  'offset-commit-response': INSTANT,
  'describe-group': QUERY,
  'describe-group-response': INSTANT,
};
