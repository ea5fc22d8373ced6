import { crashBroker, startBroker, stopBroker } from '../broker/lifecycle.ts';
import { cutLink, heal, isolate, slowLink } from '../broker/links.ts';
import { closeConsumer, crashConsumer } from '../consumer/group.ts';
import { processHeld } from '../consumer/processing.ts';
import { commitByHand, endActivity, seek, startConsuming, startPoll } from '../consumer/reading.ts';
import { addPartitions, alterTopic, electOnRequest } from '../controller/admin.ts';
import { partitionId } from '../controller/state.ts';
import { after, eachWithCause, emit, required } from '../core/events.ts';
import { hold, release, type Task } from '../core/task.ts';
import type { World } from '../core/world.ts';
import type { SendStep, Step } from '../experiment/types.ts';
import { startSending } from '../producer/accumulator.ts';
import { takeSnapshot } from '../results/outcome.ts';
import { countMark } from '../results/size.ts';

/** An admin step lasts until every broker has heard of it. */
const ADMIN_MS = 100;

type ConsumerStep = Exclude<Extract<Step, { by: string }>, SendStep>;
type BrokerStep = Extract<Step, { brokers: number[] }>;
type AdminStep = Extract<Step, { topic: string }>;

/** Begins a step. Whatever makes it last takes hold of `task`. */
export function perform(world: World, step: Step, stepIndex: number, task: Task): void {
  world.cause = null;
  if (step.type === 'send') startSending(world, step, stepIndex, task);
  else if ('by' in step) performAsConsumer(world, step, task);
  else if ('brokers' in step) performOnBrokers(world, step, task);
  else if ('topic' in step) performAsAdmin(world, step, task);
  else if (step.type === 'wait') after(world, step.ms, release, hold(task));
  else if (step.type === 'cut') cutLink(world, step.link);
  else if (step.type === 'slow') slowLink(world, step.link, step.delayMs);
  else if (step.type === 'heal') heal(world, step.target);
  else if (step.type === 'drop-response') required(world.producers, step.to).responsesToDrop++;
  else mark(world, step.name);
}

function mark(world: World, name: string): void {
  const { marks } = world.journal;
  countMark(world);
  emit(world, { type: 'marked', name });
  if (!marks.has(name)) marks.set(name, takeSnapshot(world));
}

function performAsConsumer(world: World, step: ConsumerStep, task: Task): void {
  const consumer = required(world.consumers, step.by);
  if (step.type === 'poll') startPoll(world, consumer, step, task);
  else if (step.type === 'consume') startConsuming(world, consumer, step.everyMs);
  else if (step.type === 'seek') seek(world, consumer, step.partition, step.to, task);
  else if (step.type === 'process') processHeld(world, consumer);
  else if (step.type === 'commit') commitByHand(world, consumer);
  else if (step.type === 'pause') endActivity(world, consumer);
  else if (step.type === 'close') closeConsumer(world, consumer);
  else crashConsumer(world, consumer);
}

function performOnBrokers(world: World, { type, brokers }: BrokerStep, task: Task): void {
  eachWithCause(world, brokers, (id) => {
    const broker = required(world.brokers, id);
    if (type === 'start') startBroker(world, broker, task);
    else if (type === 'stop') stopBroker(world, broker, task);
    else if (type === 'isolate') isolate(world, broker);
    else crashBroker(world, broker, type);
  });
}

function performAsAdmin(world: World, step: AdminStep, task: Task): void {
  if (step.type === 'add-partitions') addPartitions(world, step.topic, step.total);
  else if (step.type === 'alter') alterTopic(world, step.topic, step.settings);
  else electOnRequest(world, partitionId(step.topic, step.partition), step.election);
  after(world, ADMIN_MS, release, hold(task));
}
