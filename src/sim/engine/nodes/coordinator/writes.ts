import type { StateWrite } from '../../log/record-format.ts';
import type { Context } from '../../protocol/context.ts';
import type { FactValues } from '../../protocol/facts.ts';
import type { MessageOf } from '../../protocol/messages.ts';
import { applyCommits } from './records.ts';
import type { Coordinator, Group, OnWritten, Write } from './state.ts';

/** A write counts once the watermark has passed it, as one under `acks=all` does. After CoordinatorRuntime. */

/** Outside the faults it is stored at once. Of a repeat that the broker skips, nobody hears. */
export function store<Payload>(
  ctx: Context,
  group: Group,
  records: readonly StateWrite[],
  onWritten: OnWritten<Payload> | null,
  payload: Payload,
  isRepeat = false,
): void {
  const { home } = group;
  const write = { group, id: (home?.writes.at(-1)?.id ?? 0) + 1, records, onWritten, payload, hasFailed: false };
  if (!home) {
    complete(ctx, write);
    return;
  }
  home.writes.push(write);
  ctx.send(home.broker, {
    type: 'shard-append',
    partition: home.partition,
    key: group.name,
    id: write.id,
    records,
    isRepeat,
  });
  ctx.after(home.timeoutMs, onTimeout, write);
}

function complete(ctx: Context, { group, records, onWritten, payload, hasFailed }: Write): void {
  onWritten?.(ctx, payload as never, hasFailed ? 'late' : 'stored');
  applyCommits(group, records);
}

export function onAppended(
  ctx: Context,
  { groups }: Coordinator,
  { key, id, result }: MessageOf<'shard-append-response'>,
): void {
  const home = groups.get(key)?.home;
  const write = home?.writes.find((one) => one.id === id);
  if (!home || !write) return;
  home.writes = home.writes.filter((other) => other !== write);
  if (result === 'refused') failWrite(ctx, write, result);
  if (result !== 'stored') return;
  home.isFailing = false;
  complete(ctx, write);
}

/** The records stay in the log, and may yet be committed. */
function onTimeout(ctx: Context, write: Write): void {
  if (write.group.home?.writes.includes(write)) failWrite(ctx, write, 'timeout');
}

export function failWrite(ctx: Context, write: Write, reason?: FactValues['group-write-failed']['reason']): void {
  const { home, name: group } = write.group;
  if (!home || write.hasFailed) return;
  const { broker, partition, timeoutMs, isFailing } = home;
  if (reason && !isFailing) ctx.emit({ type: 'group-write-failed', broker, partition, group, reason, timeoutMs });
  home.isFailing = write.hasFailed = true;
  write.onWritten?.(ctx, write.payload as never, 'failed');
}
