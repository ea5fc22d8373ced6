import { finish, parseExperiment, searchFaults, withSettings } from '@offset-zero/sim';
import fc from 'fast-check';

/** Setups that differ in all that the search's merging of like states might be blind to. */
export function setups(factors: number[]) {
  const of = fc.constantFrom;
  return fc
    .record({
      factor: of(...factors),
      racks: of('abc', 'aab', 'aba'),
      elr: of(0, 1),
      seed: fc.integer({ min: 1, max: 1000 }),
      lagMs: of(30_000, 10_000),
      idempotence: of(true, true, false),
      changes: fc.record({
        'min.insync.replicas': of(1, 2, 2),
        'unclean.leader.election.enable': of(false, false, true),
        'flush.messages': of(1, 1000, 1000),
        acks: of('all', 'all', 'all', '1', '0'),
        retries: of(2147483647, 2147483647, 3, 0),
        'linger.ms': of(0, 5, 3000),
        'max.in.flight.requests.per.connection': of(1, 5),
      }),
    })
    .map(({ factor, racks, elr, seed, lagMs, idempotence, changes }) =>
      withSettings(
        parseExperiment(`
format: 1
seed: ${seed}
features: { eligible.leader.replicas.version: ${elr} }
config: { replica.lag.time.max.ms: ${lagMs} }
brokers: [${[...racks].map((rack, index) => `{ id: ${index + 1}, rack: ${rack} }`)}]
topics: { t: { replicas: [[${[2, 1, 3].slice(0, factor)}]] } }
producers: { p: { ${idempotence ? '' : 'enable.idempotence: false'} } }
`),
        { ...changes },
      ),
    );
}

/** Each harm with the fewest faults that do it. */
export function harmsFound(setup, faults: number, unmerged: boolean) {
  const report = finish(searchFaults(setup, { faults }, { unmerged, rough: true }));
  return { report, harms: report.findings.map((found) => `${found.harm} ${found.faults.length}`) };
}
