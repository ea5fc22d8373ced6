import fc from 'fast-check';
import { storms } from './storms.ts';

/** The same storms, with controllers that they strike too. Only a controller's disk is never wiped. */

const oneOf = fc.constantFrom;

function faultsOn(voters, nodes) {
  const target = oneOf(...voters, 'active-controller', 'active-controller');
  const kind = oneOf('stop', 'kill', 'power-off', 'isolate', 'isolate', 'heal');
  const link = fc.tuple(target, oneOf(...nodes)).filter(([a, b]) => a !== b);
  return fc.oneof(
    { weight: 5, arbitrary: fc.tuple(kind, target).map(([type, id]) => ({ [type]: id })) },
    { weight: 2, arbitrary: oneOf({ start: voters }, { heal: 'all' }) },
    { weight: 3, arbitrary: link.map((cut) => ({ cut })) },
    {
      weight: 1,
      arbitrary: fc.tuple(link, oneOf('40ms', '600ms', '3s')).map(([ends, delay]) => ({ slow: { link: ends, delay } })),
    },
  );
}

export const quorumStorms = storms.chain((file) => {
  const brokers = Array.from({ length: file.brokers }, (_, index) => index + 1);
  return oneOf([11, 12, 13], [11, 12, 13], [1, 2, 3], [11, 1, 2], [11, 12, 13, 14, 15], [11], [1, 12]).chain(
    (voters) => {
      const nodes = [...new Set([...brokers, ...voters])];
      const spare = ({ wipe, ...rest }) =>
        wipe === undefined ? rest : { ...rest, [voters.includes(wipe) ? 'kill' : 'wipe']: wipe };
      // A broker that has waited for leave to stop gets it after the healing, and must be started again.
      const lastHeal = file.steps.findLastIndex((step) => step.heal === 'all');
      const steps = file.steps
        .map(spare)
        .toSpliced(lastHeal + 1, 0, { start: nodes }, { wait: '10s' }, { start: nodes });
      const action = fc.tuple(fc.oneof(fc.nat(60), fc.nat(15_000), fc.nat(40_000)), faultsOn(voters, nodes));
      return fc.array(action, { minLength: 1, maxLength: 10, size: 'max' }).map((faults) => ({
        ...file,
        controllers: voters,
        steps,
        actions: [...file.actions.map(spare), ...faults.map(([atMs, fault]) => ({ at: `${atMs}ms`, ...fault }))],
      }));
    },
  );
});
