// Usage: merging [SETUPS [SEED]]. Whether merging like states hides a harm that the exact search finds with two faults.
import { totalSchedules, writeExperiment } from '@offset-zero/sim';
import fc from 'fast-check';
import { harmsFound, setups } from '../test/fault-search/family.ts';

const [numRuns = 40, seed = 1] = process.argv.slice(2).map(Number);
const total = { harms: 0, harmless: 0, differing: 0, merged: 0, exact: 0 };
for (const setup of fc.sample(setups([2, 3, 3]), { numRuns, seed })) {
  const [merged, exact] = [harmsFound(setup, 2, false), harmsFound(setup, 2, true)];
  total.harms += exact.harms.length;
  total.harmless += Number(exact.harms.length === 0);
  total.merged += totalSchedules(merged.report);
  total.exact += totalSchedules(exact.report);
  if (`${merged.harms}` === `${exact.harms}`) continue;
  total.differing++;
  console.log(`Merged: ${merged.harms}. Exact: ${exact.harms}.\n${writeExperiment(setup)}`);
}
console.log(`${numRuns} setups, ${total.harmless} of them harmless, and ${total.harms} harms in the others`);
console.log(`Schedules: ${total.exact} exact, ${total.merged} merged. Setups whose harms differ: ${total.differing}`);
process.exitCode = Number(total.differing > 0);
