import { compact, needsCleaning } from '../../log/compaction.ts';
import { lastStableOffset } from '../../log/transactions.ts';
import type { Context } from '../../protocol/context.ts';
import type { Replica } from './state.ts';

export function cleanLog(ctx: Context, { broker, partition, log, highWatermark, settings }: Replica): void {
  const stable = lastStableOffset(log, highWatermark);
  if (!needsCleaning(log, stable, settings)) return;
  const records = compact(log, stable, settings, ctx.nowMs);
  ctx.emit({ type: 'log-compacted', broker: broker.id, partition, records, upToOffset: log.cleanedOffset });
}
