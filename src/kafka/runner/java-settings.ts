import { NEVER, SETTINGS, type SettingValue } from '@offset-zero/sim';
import { mapValues } from '../observation.ts';

const LONG_MAX = '9223372036854775807';
const ASSIGNOR = 'partition.assignment.strategy';

/** Settings as Java spells them. `partitioner` is the model's own. */
export function javaSettings({ partitioner: _, ...settings }: Record<string, SettingValue>): Record<string, string> {
  const assignors = Object.entries(SETTINGS.consumer[ASSIGNOR].aliases);
  return mapValues(settings, (value, name) => {
    if (name === ASSIGNOR) return assignors.find(([, short]) => short === value)?.[0] ?? String(value);
    return value === NEVER ? LONG_MAX : String(value);
  });
}
