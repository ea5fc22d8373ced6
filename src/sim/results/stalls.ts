import { troubleBetween } from '../broker/links.ts';
import { isUnderMinIsr, type Replica } from '../broker/state.ts';
import { required } from '../core/events.ts';
import type { FactId } from '../core/facts.ts';
import type { World } from '../core/world.ts';

/** Why a leader's watermark stands short of its log end. A timeout has no event behind it, so this is its cause. */
export function stalledBy(world: World, leader: Replica | undefined): FactId | null {
  if (!leader?.leadership || leader.highWatermark === leader.log.endOffset) return null;
  if (isUnderMinIsr(leader)) return leader.state.changedBy;
  for (const { id, logEndOffset } of leader.leadership.followers) {
    if (!leader.state.isr.includes(id) || logEndOffset === leader.log.endOffset) continue;
    const trouble = troubleBetween(leader.broker, required(world.brokers, id));
    if (trouble !== null) return trouble;
  }
  return null;
}
