import { eachWithCause } from '../../kernel/events.ts';
import type { Context } from '../../protocol/context.ts';
import type { GroupRequest, MessageOf } from '../../protocol/messages.ts';
import { renewSession } from './rebalance.ts';
import { loadGroup } from './records.ts';
import type { Coordinator, Group, Home } from './state.ts';
import { failWrite } from './writes.ts';

/** A broker coordinates the groups of the offsets partitions that it believes it leads, and turns the others away. */

export function onShardRole(
  ctx: Context,
  coordinator: Coordinator,
  { partition, records }: MessageOf<'shard-role'>,
): void {
  const { groups, homes, config } = coordinator;
  const broker = ctx.sender;
  eachWithCause(ctx, homes, ([name, own]) => {
    if (own !== partition) return;
    const values = { broker, partition, group: name };
    const old = groups.get(name);
    if (old?.home) {
      groups.delete(name);
      ctx.emit({ type: 'coordinator-resigned', ...values });
      unload(ctx, old, old.home);
    }
    if (!records) return;
    const timeoutMs = config['offsets.commit.timeout.ms'];
    const home = { broker, partition, timeoutMs, clients: [], writes: [], isFailing: false };
    const group = loadGroup(name, home, records, ctx.nowMs);
    groups.set(name, group);
    ctx.emit({ type: 'coordinator-loaded', ...values, members: group.members.length, commits: group.committed.size });
    for (const member of group.members) renewSession(ctx, member);
  });
}

/** A real client hears by its next heartbeat at the latest. With no members, the group's timeouts find nothing to do. */
function unload(ctx: Context, group: Group, { writes, clients }: Home): void {
  for (const write of writes.splice(0)) failWrite(ctx, write);
  for (const client of clients) ctx.send(client, { type: 'not-coordinator', request: null });
  group.members = [];
  group.rebalance = null;
}

export function onRepeatsWanted(
  ctx: Context,
  { groups }: Coordinator,
  { partition }: MessageOf<'shard-wants-repeats'>,
): void {
  for (const { home } of groups.values()) {
    if (home?.partition === partition) for (const client of home.clients) ctx.send(client, { type: 'repeats-wanted' });
  }
}

export function onConnect(ctx: Context, { groups }: Coordinator, request: MessageOf<'coordinator-connect'>): void {
  const { home, generation } = groups.get(request.group) as Group & { home: Home };
  if (!home.clients.includes(ctx.sender)) home.clients.push(ctx.sender);
  ctx.send(ctx.sender, { type: 'coordinator-ready', broker: home.broker, generation });
}

type Handle = (ctx: Context, coordinator: Coordinator, request: never) => void;

/** The same handlers, each of which sees only the requests of groups that are coordinated here. */
export function ofOwnGroups<Table extends Record<string, Handle>>(table: Table): Table {
  const guarded = (handle: Handle) => (ctx: Context, coordinator: Coordinator, request: GroupRequest) =>
    coordinator.groups.has(request.group)
      ? handle(ctx, coordinator, request as never)
      : ctx.send(ctx.sender, { type: 'not-coordinator', request });
  return Object.fromEntries(Object.entries(table).map(([type, handle]) => [type, guarded(handle)])) as unknown as Table;
}
