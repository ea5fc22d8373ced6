import type { Address } from '../../../kernel/state.ts';
import { hold, type Task } from '../../../kernel/task.ts';
import type { Command, Context, Handlers } from '../../../protocol/context.ts';
import type { FromClients } from '../../../protocol/messages.ts';
import { ADMIN_MS } from '../../../protocol/process.ts';
import type { AdminStep, ToBootstrap } from '../../../protocol/quorum.ts';
import { DIRECTORY_HANDLERS, showToClients } from '../directory.ts';
import type { Directory } from '../state.ts';
import { FORWARDING_MS } from './timing.ts';

/**
 * Stands for whichever broker a client asks. It has the newest metadata that a running broker has heard, since a client
 * asks one after another and keeps the newest, and it forwards admin requests to the active controller.
 */
interface Bootstrap extends Directory {
  controller: Address;
  readonly requests: Map<number, { step: AdminStep; task: Task }>;
  lastId: number;
}

function create(_: Context, setup: Pick<Bootstrap, 'image' | 'controller'>): Bootstrap {
  return { ...setup, watchers: [], requests: new Map(), lastId: 0 };
}

function forward(ctx: Context, bootstrap: Bootstrap, { task, ...step }: Command<AdminStep['type']>): void {
  const id = ++bootstrap.lastId;
  bootstrap.requests.set(id, { step, task: hold(task) });
  ctx.send(bootstrap.controller, { type: 'admin-request', id, step });
  ctx.after(FORWARDING_MS, giveUp, { bootstrap, id });
}

function finish(ctx: Context, { requests }: Bootstrap, { id }: { id: number }): void {
  const request = requests.get(id);
  if (request) ctx.release(request.task, ADMIN_MS);
  requests.delete(id);
}

function giveUp(ctx: Context, { bootstrap, id }: { bootstrap: Bootstrap; id: number }): void {
  const step = bootstrap.requests.get(id)?.step.type;
  if (step)
    ctx.emit({ type: 'admin-timed-out', step, timeoutMs: FORWARDING_MS }, ctx.troubleWith(bootstrap.controller));
  finish(ctx, bootstrap, { id });
}

const handlers: Handlers<Bootstrap, FromClients & ToBootstrap, AdminStep['type']> = {
  ...DIRECTORY_HANDLERS,
  'image-heard': (ctx, bootstrap, { image }) => {
    if (image.offset > bootstrap.image.offset) showToClients(ctx, bootstrap, image);
  },
  'image-committed': (ctx, _, { image, epoch }) => ctx.note({ type: 'metadata-known', image, epoch }),
  'controller-ready': (ctx, bootstrap) => {
    bootstrap.controller = ctx.sender;
    for (const [id, { step }] of bootstrap.requests) ctx.send(ctx.sender, { type: 'admin-request', id, step });
  },
  'admin-response': finish,
  'add-partitions': forward,
  alter: forward,
  elect: forward,
  reassign: forward,
};

export const BOOTSTRAP_ROLE = { isServer: true, handlers, create };
