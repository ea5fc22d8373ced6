import fc from 'fast-check';
import { storms } from './storms.ts';

/** The usual storms, in which `safe` and its twin write in transactions and the group reads what is committed. */

const oneOf = fc.constantFrom;
const OWN_TOPICS = ['__transaction_state', '__consumer_offsets'];

const transaction = fc
  .tuple(
    oneOf('safe', 'safe', 'twin'),
    oneOf('commit-transaction', 'commit-transaction', 'abort-transaction', 'crash-producer', null),
    oneOf('a', 'b'),
    fc.boolean(),
  )
  .map(([by, ending, of, flush]) => ({
    opening: [{ 'begin-transaction': by }, { send: { by, to: 't', key: 'k{n}', value: 'in{n}', count: 3, flush } }],
    closing: [{ 'send-offsets': { by, of } }, ...(ending ? [{ [ending]: by }] : [])],
  }));

export const transactionStorms = fc
  .tuple(
    storms,
    fc.array(transaction, { minLength: 8, maxLength: 8 }),
    fc.subarray(OWN_TOPICS),
    oneOf('pay', 'other'),
    oneOf(5000, 60_000),
  )
  .map(([file, transactions, placed, twinId, timeoutMs]) => {
    const { replicas, 'min.insync.replicas': minimum } = file.topics.t;
    const repair = file.steps.findLastIndex((step) => step.heal) - 1;
    const steps = transactions.flatMap(({ opening, closing }, place) => {
      const [from, to] = [place, place + 1].map((end) => Math.floor((end * repair) / transactions.length));
      return [...opening, ...file.steps.slice(from, to), ...closing];
    });
    const elections = placed.flatMap((topic) =>
      replicas.map((_, partition) => ({ elect: { topic, partition, type: 'unclean' } })),
    );
    const ending = file.steps.slice(repair);
    const safe = { ...file.producers.safe, 'transaction.timeout.ms': timeoutMs, 'max.block.ms': 8000 };
    return {
      ...file,
      topics: {
        ...file.topics,
        ...Object.fromEntries(placed.map((name) => [name, { replicas, 'min.insync.replicas': minimum }])),
      },
      producers: {
        ...file.producers,
        safe: { ...safe, 'transactional.id': 'pay' },
        twin: { ...safe, 'transactional.id': twinId },
      },
      consumers: Object.fromEntries(
        Object.entries(file.consumers).map(([name, own]) => [name, { ...own, 'isolation.level': 'read_committed' }]),
      ),
      steps: [{ consume: 'a' }, ...steps, ...ending.toSpliced(-2, 0, ...elections)],
    };
  });
