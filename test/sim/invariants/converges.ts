import { firstDifference } from '../support/observe.ts';

/** After the repair, each ISR is whole, the logs are equal and committed, and a new reader gets all of them. */
export function* healedClusterConverges({ timeline }) {
  const { partitions, ledger, consumers, groups } = timeline.viewAt(timeline.endMs);
  const witness = consumers.find(({ name }) => name === 'witness');
  for (const { id, index, leader, isr, elr, replicas, settings } of partitions) {
    const head = replicas.find(({ broker }) => broker === leader);
    if (!head || isr.length < replicas.length || replicas.some(({ broker }) => elr.includes(broker))) {
      yield `${id} ends with leader ${leader}, ISR [${isr}] and ELR [${elr}]`;
      continue;
    }
    // Each broker rolls and cleans its own segments, so a cleaned log need not equal its neighbour's.
    const isCleaned = settings['cleanup.policy'] !== 'delete';
    const from = Math.max(...replicas.map((replica) => replica.logStartOffset));
    const content = ({ cells }) => (isCleaned ? [] : cells.filter(({ offset }) => offset >= from));
    for (const replica of replicas) {
      const { broker, logEndOffset, highWatermark } = replica;
      if (logEndOffset !== head.logEndOffset || highWatermark !== logEndOffset) {
        yield `${id} ends at ${head.logEndOffset}, but broker ${broker} at ${logEndOffset} with watermark ${highWatermark}`;
      }
      const difference = firstDifference(content(head), content(replica));
      if (difference) yield `${id} differs on broker ${broker}: ${difference}`;
    }
    const unread = head.cells.find(
      ({ offset }) =>
        offset >= head.logStartOffset && !witness.read.some((one) => one.partition === index && one.offset === offset),
    );
    if (unread) yield `a new reader never got ${id}@${unread.offset}`;
  }
  // A flushing action sends one record after another, so it may still be under way.
  const stuck = ledger.find(({ result, sentAtMs }) => result === 'pending' && sentAtMs < timeline.endMs - 120_000);
  if (stuck) yield `record ${stuck.id} has no result after the delivery timeout`;
  for (const { name, isRebalancing } of groups) if (isRebalancing) yield `group ${name} is still rebalancing`;
}
