import type { Address } from '../../kernel/state.ts';
import { hold } from '../../kernel/task.ts';
import type { Command, Context } from '../../protocol/context.ts';
import { membershipOf } from './group.ts';
import { unlessStalled } from './poll-loop.ts';
import { positionsOf } from './positions.ts';
import type { Consumer } from './state.ts';

/** The step, with the addresses of the application's two clients. */
type SendOffsets = Command<'send-offsets'> & Record<'producer' | 'address', Address>;

/** A member that has lost its place still shows the generation that it last had. With no offsets the call does nothing. */
function sendOffsets(ctx: Context, consumer: Consumer, { producer, address, task }: SendOffsets): void {
  const { name, generation, status } = consumer;
  const offsets = positionsOf(consumer, false);
  if (status !== 'member' || offsets.size === 0) return;
  const values = { ...membershipOf(consumer), consumer: name, address, generation, offsets };
  ctx.send(producer, { type: 'offsets-to-send', task: hold(task), offsets: values });
}

export const CONSUMER_HANDLERS = { 'send-offsets': unlessStalled(sendOffsets) };
