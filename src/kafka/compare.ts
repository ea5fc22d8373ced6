import { isDeepStrictEqual } from 'node:util';
import type { Experiment, Json } from '@offset-zero/sim';
import { type Chance, underChance } from './chance.ts';
import type { Moment, Observation } from './observation.ts';
import { readingsOf } from './readings.ts';
import type { Terms } from './terms.ts';

export interface Row {
  /** Null for the end of the run. */
  mark: string | null;
  path: string;
  kafka: Json;
  engine: Json;
  agrees: boolean;
  /** Set on a property that stands in for what this chance decides. */
  chance?: Chance;
}

/** One row for each value that real Kafka showed, at each mark and then at the end. */
export function compare(experiment: Experiment, terms: Terms, kafka: Observation, engine: Observation): Row[] {
  const rowsAt = (mark: string | null, real: Moment, simulated: Moment | undefined): Row[] => {
    const chances = terms.chance.filter(({ at }) => !at || at.includes(mark ?? 'end')).map(({ name }) => name);
    const read = (moment: Moment): ReturnType<typeof underChance> =>
      underChance(readingsOf(moment, experiment), chances, moment, experiment);
    const engineValues = new Map((simulated ? read(simulated) : []).map(({ path, value }) => [path, value]));
    return read(real).flatMap(({ path, value, chance }) => {
      if (value === undefined) return [];
      const other = engineValues.get(path);
      return {
        mark,
        path,
        kafka: value,
        engine: other ?? null,
        agrees: isDeepStrictEqual(value, other),
        ...(chance && { chance }),
      };
    });
  };
  return [
    ...Object.entries(kafka.marks).flatMap(([mark, moment]) => rowsAt(mark, moment, engine.marks[mark])),
    ...rowsAt(null, kafka.end, engine.end),
  ];
}
