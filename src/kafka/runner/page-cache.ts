import { readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { topicOf } from '../observation.ts';
import { type Batch, batchesIn, readCheckpoint, segmentFiles, unlessMissing } from './disk.ts';

/** Linux's vm.dirty_expire_centisecs. */
const WRITE_BACK_MS = 30_000;
const LOOK_EVERY_MS = 250;

/** Emulates a power cut on one broker's folder: notes when each batch appears, and later cuts off the young ones. */
export class PageCache {
  private readonly writtenAtMs = new Map<string, number>();
  private readonly changedAtMs = new Map<string, number>();
  private readonly timer = setInterval(() => this.look(), LOOK_EVERY_MS).unref();

  constructor(private readonly folder: string) {}

  /** Call it once the broker is dead. */
  lose(flushesEveryWrite: (topic: string) => boolean): void {
    this.look();
    // Kafka's own word on what it has flushed, at a clean stop for one.
    const checkpoint = readCheckpoint(join(this.folder, 'recovery-point-offset-checkpoint'));
    const flushedTo = new Map(checkpoint.map(([topic, index, offset]) => [`${topic}-${index}`, Number(offset)]));
    for (const { partition, path } of this.activeSegments()) {
      if (flushesEveryWrite(topicOf(partition))) continue;
      const isUnsaved = ({ nextOffset, identity }: Batch): boolean =>
        nextOffset > (flushedTo.get(partition) ?? 0) &&
        Date.now() - (this.writtenAtMs.get(path + identity) ?? 0) < WRITE_BACK_MS;
      const first = batchesIn(readFileSync(path)).find(isUnsaved);
      if (first) truncateSync(path, first.position);
    }
    this.look();
  }

  close(): void {
    clearInterval(this.timer);
  }

  /** Kafka flushes a segment when it rolls, so only the last of each log is at risk. */
  private activeSegments(): { partition: string; path: string }[] {
    const names = unlessMissing(() => readdirSync(this.folder)) ?? [];
    return names
      .filter((name) => /-\d+$/.test(name) && !name.startsWith('__cluster_metadata'))
      .flatMap((partition) => {
        const active = segmentFiles(join(this.folder, partition)).at(-1);
        return active ? [{ partition, path: active.path }] : [];
      });
  }

  private look(): void {
    const segments = this.activeSegments();
    const forget = (isGone: (key: string) => boolean): void => {
      for (const key of this.writtenAtMs.keys()) if (isGone(key)) this.writtenAtMs.delete(key);
    };
    // A batch that is cut off and copied again is young again.
    if (segments.length === 0) forget(() => true);
    for (const { path } of segments) {
      const changedAtMs = unlessMissing(() => statSync(path).mtimeMs);
      if (changedAtMs === undefined || changedAtMs === this.changedAtMs.get(path)) continue;
      this.changedAtMs.set(path, changedAtMs);
      const batches = batchesIn(unlessMissing(() => readFileSync(path)) ?? Buffer.alloc(0));
      const present = new Set(batches.map(({ identity }) => path + identity));
      forget((key) => key.startsWith(path) && !present.has(key));
      for (const key of present) if (!this.writtenAtMs.has(key)) this.writtenAtMs.set(key, changedAtMs);
    }
  }
}
