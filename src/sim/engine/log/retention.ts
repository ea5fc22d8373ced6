import type { TopicSettings } from '../experiment/settings.ts';
import type { Log, Segment } from './state.ts';

export type DeletionReason = 'time' | 'size' | 'log-start';

/** Why the first segment must go now, if it must. After UnifiedLog.deleteOldSegments, which works only from the front. */
export function deletionReason(
  log: Log,
  watermark: number,
  settings: TopicSettings,
  nowMs: number,
): DeletionReason | null {
  const [first, next] = log.segments;
  if (!first || (!next && first.bytes === 0) || (next?.baseOffset ?? log.endOffset) > watermark) return null;
  if (next && next.baseOffset <= log.startOffset) return 'log-start';
  if (settings['cleanup.policy'] === 'compact') return null;
  if (settings['retention.bytes'] >= 0 && log.bytes - first.bytes >= settings['retention.bytes']) return 'size';
  return nowMs >= expiryMs(log, settings) ? 'time' : null;
}

/** When the newest record of the first segment passes `retention.ms`. An emptied segment ages by its file's time. */
export function expiryMs(log: Log, settings: TopicSettings): number {
  const { bytes, maxTimestampMs, modifiedAtMs } = log.segments[0] as Segment;
  return expiryOf(bytes > 0 ? maxTimestampMs : modifiedAtMs, settings);
}

/** The first moment at which this timestamp is older than `retention.ms`. */
export function expiryOf(timestampMs: number, settings: TopicSettings): number {
  if (settings['retention.ms'] < 0 || settings['cleanup.policy'] === 'compact') return Number.POSITIVE_INFINITY;
  return timestampMs + settings['retention.ms'] + 1;
}
