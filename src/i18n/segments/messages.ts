import type { FactOf } from '@offset-zero/sim';

type ByMode<Message> = Record<'offset' | 'time', Message>;

export interface LookupMessages {
  by: string;
  modes: ByMode<string>;
  target: ByMode<string>;
  back: string;
  next: string;
  segments: string;
  segmentsByOffset: string;
  segmentsByTime: string;
  timeLegend: string;
  offsetLegend: string;
  logLegend: string;
  empty: string;
  isSkipped: string;
  isFound: string;
  segment: ByMode<(baseOffset: number, target: string) => string>;
  timeEntry(target: string, time: string, offset: number): string;
  noTimeEntry(target: string): string;
  offsetEntry(wanted: number, offset: number, position: number): string;
  noOffsetEntry(wanted: number): string;
  skip: ByMode<(position: number, lastOffset: number) => string>;
  found(offset: number, position: number, skipped: number): string;
  notFound: ByMode<string>;
}

export interface SegmentsMessages {
  wait(duration: string): string;
  files: {
    write(kilobytes: number): string;
    quiet: string;
    active: string;
    closed: Record<FactOf<'segment-rolled'>['reason'], string>;
    holds(first: number, last: number): string;
    filled(bytes: string, limit: string): string;
    entries(count: number, bytes: number): string;
    age(age: string, limit: string): string;
  };
  lookup: LookupMessages;
  cache: {
    log: string;
    capacity: string;
    cached(count: number): string;
    evicted(count: number): string;
    hits(count: number): string;
    misses(count: number): string;
    stall(reader: string): string;
    resume(reader: string): string;
  };
  writeBack: {
    write: string;
    faults: Record<'kill' | 'power-off', string>;
    start: string;
    quiet: string;
    process: string;
    running: string;
    dead: string;
    acknowledged(count: number): string;
    cache: string;
    cacheNote: string;
    disk: string;
    diskNote: string;
    left(duration: string): string;
    lost: string;
  };
}
