import { readFileSync } from 'node:fs';
import { bytesOf, type EncodedBatch, encodeBatch, readExperiment, Timeline } from '@offset-zero/sim';
import { describe, expect, it } from 'vitest';
import { crc32c } from '../../src/sim/engine/log/crc32c.ts';
import { createRecord, utf8 } from '../../src/sim/engine/log/record-format.ts';

interface Stored {
  timestampType: string;
  records: { key: string | null; value: string | null; headers: Record<string, string>; createdAtMs: number }[];
  baseOffset: number;
  leaderEpoch: number;
  maxTimestampMs: number;
  producer: [number, number, number];
  hex: string;
}

const stored: Stored[] = JSON.parse(readFileSync(new URL('batches/batches.json', import.meta.url), 'utf8')).batches;

const allBytes = ({ header, records }: EncodedBatch) => bytesOf([...header, ...records.flatMap((item) => item.fields)]);

describe('the bytes of a batch', () => {
  it('uses the Castagnoli checksum', () => {
    expect(crc32c(utf8('123456789'))).toBe(0xe3069283);
  });

  it.each(stored)('equal a real segment file at offset $baseOffset under $timestampType', (real) => {
    const { baseOffset, leaderEpoch, maxTimestampMs, records } = real;
    const [producerId, epoch, first] = real.producer;
    const batch = {
      baseOffset,
      lastOffset: baseOffset + records.length - 1,
      entries: records.map((record, id) => ({ offset: baseOffset + id, record: createRecord({ id, ...record }) })),
      leaderEpoch,
      bytes: 0,
      maxTimestampMs,
      isAppendTime: real.timestampType === 'LogAppendTime',
      sequencing: producerId < 0 ? null : { producerId, epoch, first, last: first + records.length - 1 },
      deleteHorizonMs: null,
    };
    expect(Buffer.from(allBytes(encodeBatch(batch, 0))).toString('hex')).toBe(real.hex);
  });

  it('are as many as the engine counts towards a segment', () => {
    const send = { by: 'app', to: 'orders', key: '키{n}', value: 'я', headers: { trace: '7f' } };
    const experiment = readExperiment({
      format: 1,
      brokers: 1,
      topics: { orders: { replicas: [[1]] } },
      producers: { app: {} },
      steps: [{ send: { ...send, count: 70 } }, { wait: '1s' }, { send: { ...send, size: 300, flush: true } }],
    });
    const timeline = new Timeline(experiment);
    const batches = timeline.viewAt(timeline.endMs).partitions[0]?.replicas[0]?.segments[0]?.batches ?? [];
    expect(batches).toHaveLength(2);
    for (const batch of batches) expect(allBytes(encodeBatch(batch, 1e12))).toHaveLength(batch.bytes);
  });
});
