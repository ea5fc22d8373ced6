// Usage: check [--against CHECKOUT] [LISTING]. Wall time of `offset-zero check`, from the start of its process to the end.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PACKAGE_ROOT } from '../src/disk/package-root.ts';
import { seconds } from './command/time.ts';

const { values, positionals } = parseArgs({ options: { against: { type: 'string' } }, allowPositionals: true });
const folder = mkdtempSync(join(tmpdir(), 'offset-zero-bench-'));

/** `traitsOf` gives a topic's replication factor and settings. */
function listing(
  name: string,
  topics: number,
  partitions: number,
  traitsOf: (topic: number) => [number, string],
): string {
  const lines = Array.from({ length: topics }, (_, number) => {
    const [topic, [factor, configs]] = [`payments.settlement-events.v${number}`, traitsOf(number)];
    const rows = Array.from({ length: partitions }, (_, index) => {
      const ids = Array.from({ length: factor }, (_, copy) => ((number + index + copy) % 6) + 1);
      return `\tTopic: ${topic}\tPartition: ${index}\tLeader: ${ids[0]}\tReplicas: ${ids}\tIsr: ${ids}\tElr: \tLastKnownElr: \n`;
    });
    return `Topic: ${topic}\tPartitionCount: ${partitions}\tReplicationFactor: ${factor}\tConfigs: ${configs}\n${rows.join('')}`;
  });
  writeFileSync(join(folder, name), lines.join(''));
  return join(folder, name);
}

const USUAL: [number, string] = [3, 'min.insync.replicas=2'];
const ODD: [number, string][] = [
  [3, 'min.insync.replicas=1'],
  [2, 'min.insync.replicas=1'],
  [1, 'min.insync.replicas=1'],
  [3, 'min.insync.replicas=2,unclean.leader.election.enable=true'],
];
const oneShape = join(PACKAGE_ROOT, 'test/fault-search/setups/three-racks.yaml');
const flushing = (topic: number): [number, string] => [3, `min.insync.replicas=2,flush.messages=${topic + 1}`];
const ROWS: Record<string, string[]> = {
  'Thirty topics of five shapes, with fixes': [
    positionals[0] ?? listing('thirty', 30, 12, (n) => ODD[n % 10] ?? USUAL),
  ],
  'One shape, two faults': [oneShape],
  'One shape, three faults': [oneShape, '--faults', '3', '--no-fix'],
  '10,000 partitions, one fault': [listing('large', 200, 50, () => USUAL), '--faults', '1'],
  '100,000 partitions, one fault': [listing('huge', 2000, 50, () => USUAL), '--faults', '1'],
  '20 shapes, one fault': [listing('varied', 20, 3, flushing), '--faults', '1'],
  '200 shapes, one fault': [listing('motley', 200, 3, flushing), '--faults', '1'],
};

for (const [label, args] of Object.entries(ROWS)) {
  const own = ['check', ...args, '--kafka', '4.4'];
  const other = values.against ? `; the other checkout ${seconds(values.against, ['check', ...args])}` : '';
  console.log(
    `${label.padEnd(44)}${seconds(PACKAGE_ROOT, own)}; one thread ${seconds(PACKAGE_ROOT, [...own, '--jobs', '1'])}${other}`,
  );
}
rmSync(folder, { recursive: true });
