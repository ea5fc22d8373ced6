import type { Step } from '../../engine/experiment/types.ts';
import { settingAt } from '../experiment/change.ts';
import type { Moves, Quiz } from './types.ts';

/** Killing three brokers in one step is three moves, as it would be by hand. */
function movesIn(step: Step): number {
  if ('brokers' in step) return step.brokers.length;
  return step.type === 'send' ? (step.count ?? 1) : 1;
}

export function countMoves({ experiment }: Pick<Quiz, 'experiment'>, { settings, actions }: Moves): number {
  const changed = Object.entries(settings).filter(
    ([address, value]) => String(value) !== String(settingAt(experiment, address)),
  );
  return actions.reduce((sum, { step }) => sum + movesIn(step), changed.length);
}
