import type { Address } from '../../../kernel/state.ts';
import type { Context } from '../../../protocol/context.ts';
import type { MessageOf } from '../../../protocol/messages.ts';
import type { MetadataRecord } from '../../../protocol/metadata.ts';
import { type MetadataEntry, memberOn, nodeOf } from '../../../protocol/quorum.ts';
import { imageAfter } from '../metadata-log.ts';
import { onCommitted } from './active.ts';
import { tellBroker } from './channel.ts';
import { isVoter, type Leadership, lastEpochOf, type Member, reachedByMajority } from './state.ts';

/** The metadata log. Followers and observers pull it, and an entry is committed once a majority of the voters has it. */

export const recordsOf = (entries: readonly MetadataEntry[]): MetadataRecord[] =>
  entries.flatMap(({ record }) => record ?? []);

function applyUpTo(member: Member, offset: number): void {
  const { image, log } = member;
  member.image = imageAfter(image, recordsOf(log.slice(image.offset, offset)), offset);
}

/** Just past the last entry of this epoch or an earlier one. */
const endOfEpoch = ({ log }: Member, epoch: number): number => log.findLastIndex((entry) => entry.epoch <= epoch) + 1;

export function append(ctx: Context, member: Member, records: readonly MetadataEntry['record'][]): void {
  const { log, epoch, leadership } = member;
  for (const record of records) log.push(Object.freeze({ epoch, record }));
  if (leadership) spreadNews(ctx, member, leadership);
}

/** An entry of an earlier epoch counts only together with one of the leader's own. */
function spreadNews(ctx: Context, member: Member, leadership: Leadership): void {
  const { id: controller, log, image, voters } = member;
  const { reached, parked, epochStartOffset } = leadership;
  const to = reachedByMajority(member, log.length, reached);
  const commits = to > epochStartOffset && to > image.offset;
  if (commits) {
    applyUpTo(member, to);
    const holders = voters.filter((id) => id === controller || (reached.get(id) ?? 0) >= to);
    ctx.emit({ type: 'metadata-committed', controller, from: image.offset, to, holders });
  }
  for (const [fetcher, fetch] of parked) {
    if (fetch.offset === log.length && fetch.highWatermark === member.image.offset) continue;
    parked.delete(fetcher);
    answer(ctx, member, fetcher, fetch, null);
  }
  if (!commits) return;
  onCommitted(ctx, member, leadership);
  tellBroker(ctx, member);
}

function answer(
  ctx: Context,
  { log, image }: Member,
  fetcher: Address,
  { id, offset }: MessageOf<'quorum-fetch'>,
  diverged: MessageOf<'quorum-fetch-response'>['diverged'],
): void {
  const entries = diverged ? [] : log.slice(offset);
  ctx.send(fetcher, { type: 'quorum-fetch-response', id, entries, highWatermark: image.offset, diverged });
}

export function onQuorumFetch(ctx: Context, member: Member, fetch: MessageOf<'quorum-fetch'>): void {
  const { leadership, log } = member;
  if (!leadership || fetch.epoch !== member.epoch) return;
  if ((log[fetch.offset - 1]?.epoch ?? 0) !== fetch.lastEpoch) {
    const endOffset = endOfEpoch(member, fetch.lastEpoch);
    answer(ctx, member, ctx.sender, fetch, { epoch: log[endOffset - 1]?.epoch ?? 0, endOffset });
    return;
  }
  leadership.reached.set(nodeOf(ctx.sender), fetch.offset);
  leadership.parked.set(ctx.sender, fetch);
  spreadNews(ctx, member, leadership);
}

export function fetchLog(ctx: Context, member: Member, highWatermark: number | null): void {
  const { role, leader, epoch, log } = member;
  if (role !== 'follower' || leader === null) return;
  const id = ++member.lastId;
  member.fetchId = id;
  const position = { offset: log.length, lastEpoch: lastEpochOf(member) };
  ctx.send(memberOn(leader), { type: 'quorum-fetch', id, epoch, ...position, highWatermark });
}

export function onQuorumFetchResponse(
  ctx: Context,
  member: Member,
  { id, entries, highWatermark, diverged }: MessageOf<'quorum-fetch-response'>,
): void {
  if (id !== member.fetchId) return;
  const { log } = member;
  member.hasFetched = true;
  if (diverged) {
    const to = Math.min(diverged.endOffset, endOfEpoch(member, diverged.epoch));
    if (isVoter(member)) ctx.emit({ type: 'metadata-truncated', controller: member.id, from: log.length, to });
    log.length = to;
    fetchLog(ctx, member, null);
    return;
  }
  for (const entry of entries) log.push(entry);
  fetchLog(ctx, member, highWatermark);
  if (highWatermark <= member.image.offset) return;
  applyUpTo(member, highWatermark);
  tellBroker(ctx, member);
}
