import { useEffect, useState } from 'preact/hooks';
import { messagesLoaded } from '../../i18n/loading.ts';
import type { View } from '../stage/view.ts';
import type { ViewName } from './view-names.ts';

const MODULES: Record<ViewName, () => Promise<{ view: View }>> = {
  stage: () => import('../stage/stage.view.tsx'),
  voters: () => import('../voters/voters.view.tsx'),
  // Records
  journey: () => import('../journey/journey.view.tsx'),
  'log-and-queue': () => import('../two-readers/log-and-queue.view.tsx'),
  'record-parts': () => import('../record-bytes/record-parts.view.tsx'),
  // Partitions and keys
  shares: () => import('../splitter/shares.view.tsx'),
  merge: () => import('../splitter/merge.view.tsx'),
  hosts: () => import('../splitter/hosts.view.tsx'),
  workers: () => import('../splitter/workers.view.tsx'),
  'key-route': () => import('../keys/key-route.view.tsx'),
  stays: () => import('../keys/stays.view.tsx'),
  overtaking: () => import('../keys/overtaking.view.tsx'),
  // Consumers
  bookmarks: () => import('../bookmarks/bookmarks.view.tsx'),
  'bookmarks-by-hand': () => import('../bookmarks/bookmarks-by-hand.view.tsx'),
  lag: () => import('../bookmarks/lag.view.tsx'),
  rewind: () => import('../bookmarks/rewind.view.tsx'),
  group: () => import('../group/group.view.tsx'),
  'group-load': () => import('../group/group-load.view.tsx'),
  owners: () => import('../group/owners.view.tsx'),
  'poll-clocks': () => import('../poll-loop/poll-clocks.view.tsx'),
  // Beside Kafka
  payments: () => import('../delivery/payments.view.tsx'),
  guards: () => import('../delivery/guards.view.tsx'),
  gateway: () => import('../delivery/gateway.view.tsx'),
  'dual-write': () => import('../delivery/dual-write.view.tsx'),
  'dead-letter': () => import('../delivery/dead-letter.view.tsx'),
  statuses: () => import('../delivery/statuses.view.tsx'),
  // Storage
  'segment-files': () => import('../segments/segment-files.view.tsx'),
  'sparse-index': () => import('../segments/sparse-index.view.tsx'),
  'page-cache': () => import('../segments/page-cache.view.tsx'),
  'write-back': () => import('../segments/write-back.view.tsx'),
  lifetimes: () => import('../retention/lifetimes.view.tsx'),
  'retained-log': () => import('../retention/retained-log.view.tsx'),
  changelog: () => import('../retention/changelog.view.tsx'),
  // Replication
  copies: () => import('../replication/copies.view.tsx'),
  exchange: () => import('../replication/exchange.view.tsx'),
  'isr-timer': () => import('../isr/isr-timer.view.tsx'),
  // Writes
  fates: () => import('../outcomes/fates.view.tsx'),
  latency: () => import('../outcomes/latency.view.tsx'),
  attempts: () => import('../retries/attempts.view.tsx'),
  'write-order': () => import('../retries/write-order.view.tsx'),
  batching: () => import('../batches/batching.view.tsx'),
  linger: () => import('../batches/linger.view.tsx'),
  'size-limits': () => import('../batches/size-limits.view.tsx'),
  'transaction-log': () => import('../transactions/transaction-log.view.tsx'),
  // Failover
  epochs: () => import('../failover/epochs.view.tsx'),
  'read-repair': () => import('../failover/read-repair.view.tsx'),
  // Clusters
  'broker-map': () => import('../broker-map/broker-map.view.tsx'),
  quorum: () => import('../quorum/quorum.view.tsx'),
  'replica-copy': () => import('../operations/replica-copy.view.tsx'),
  disks: () => import('../operations/disks.view.tsx'),
};

const loaded = new Map<ViewName, View>();

/** A page fetches only the views that it draws. An island waits for this, so that its first frame is whole. */
export async function loadView(name: ViewName): Promise<void> {
  const { view } = await MODULES[name]();
  await messagesLoaded();
  loaded.set(name, view);
}

/** All that a file's `view` may come to draw, for where no first frame says which. */
export async function loadAskedView(name: ViewName = 'stage'): Promise<void> {
  await Promise.all([loadView(name), name === 'stage' && loadView('voters')]);
}

/** Undefined until the view has loaded. */
export function useView(name: ViewName): View | undefined {
  const [, setArrived] = useState<ViewName>();
  const view = loaded.get(name);
  useEffect(() => {
    if (!view) loadView(name).then(() => setArrived(name));
  }, [name]);
  return view;
}
