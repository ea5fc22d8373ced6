import { placeReplicas } from '@offset-zero/sim';
import { describe, expect, it } from 'vitest';

/** One letter for each broker's rack. */
const cluster = (racks: string) => [...racks].map((rack, index) => ({ id: index + 1, rack }));

describe('placeReplicas', () => {
  it('counts on from the partition number when there are no racks', () => {
    const brokers = [1, 2, 3, 4, 5].map((id) => ({ id, rack: null }));
    expect([0, 3, 5].map((partition) => placeReplicas(brokers, partition, 3).join(''))).toEqual(['123', '451', '123']);
  });

  it.each(['aabbcc', 'abcabc', 'aaabbb', 'aaaabc', 'abbbbcc', 'aaaaab', 'aaa'])(
    'gives no rack of %s a further replica while another with a free broker has fewer',
    (racks) => {
      for (let factor = 1; factor <= racks.length; factor++) {
        for (let partition = 0; partition < racks.length; partition++) {
          const ids = placeReplicas(cluster(racks), partition, factor);
          expect(new Set(ids).size).toBe(factor);
          const used = (rack: string) => ids.filter((id) => racks[id - 1] === rack).length;
          const free = cluster(racks).filter(({ id }) => !ids.includes(id));
          const fewest = Math.min(...free.map(({ rack }) => used(rack)));
          expect(Math.max(...[...racks].map(used))).toBeLessThanOrEqual(fewest + 1);
        }
      }
    },
  );

  it('spreads leaders over racks, not over brokers', () => {
    const leaders = [0, 1, 2, 3, 4, 5].map((partition) => placeReplicas(cluster('aaab'), partition, 2)[0]);
    expect(leaders).toEqual([1, 4, 2, 4, 3, 4]);
  });

  it('takes a fenced broker last in its rack, before a second one of another rack, and never as leader', () => {
    expect(placeReplicas(cluster('aaa'), 1, 3, [2])).toEqual([3, 1, 2]);
    expect(placeReplicas(cluster('aab'), 1, 2, [3])).toEqual([2, 3]);
  });

  it('loads even racks evenly, and the lone broker of a small rack with every partition', () => {
    const loads = (racks: string) => {
      const replicas = [...racks].flatMap((_, partition) => placeReplicas(cluster(racks), partition, 3));
      return cluster(racks).map(({ id }) => replicas.filter((broker) => broker === id).length);
    };
    expect(loads('aabbcc')).toEqual([3, 3, 3, 3, 3, 3]);
    expect(loads('aaaabc').slice(4)).toEqual([6, 6]);
  });
});
