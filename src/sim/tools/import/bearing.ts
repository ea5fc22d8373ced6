/** Finds, in any spelling, the settings that bear on a verdict. One that no reader takes stops the import. */

import { dotted } from './names.ts';
import type { BearingSetting } from './types.ts';

const SPELLINGS: Record<Exclude<BearingSetting, 'replicas'>, string> = {
  acks: '(?:required)?acks|(?<=producer\\.)ack(?:\\.mode)?',
  'enable.idempotence': '(?:enable\\.?|(?<=(?:kafka|producer)[a-z.]{0,40}\\.))idempoten(?:ce|t)|idempotence',
  'min.insync.replicas': 'min(?:imum)?\\.?(?:in\\.?sync\\.?replicas|isr)',
  'unclean.leader.election.enable': 'unclean\\.?leader\\.?election(?:\\.?enabled?)?',
  'replication.factor':
    'replication\\.?factor|replicas?\\.assignments?(?:\\.\\d+)?|(?<=topics?\\.[a-z\\d.]{0,60})(?<!(?:sync|throttled)\\.)(?:replicas|replica\\.count|replication)',
  'broker.rack': 'broker\\.?rack|rack\\.command',
};
const SETTINGS = Object.keys(SPELLINGS) as BearingSetting[];
/** What follows a name that is given a value: in a settings file, on a command line or in a program. */
const ASSIGNED = /(?:[."'*`]*\s*(?:[=:(]|=>|:=)\s*[^\s=]|(?:\.config|["'])\s*,\s*\S|["']?\s+["']?(?:\.?\d|\$|all\b))/;
const SETTING = new RegExp(
  `(?<![a-z])(?:${Object.values(SPELLINGS)
    .map((spelling) => `(${spelling})`)
    .join('|')})(?=${ASSIGNED.source})`,
  'g',
);
const MAY_BEAR = /acks|idempoten|sync|isr|replica|unclean|rack/i;
/** These size the topics that Kafka and its tools keep for themselves. */
const OF_INTERNAL_TOPIC =
  /(offsets\.(topic|commit)|transaction\.state|(config|offset|status)\.storage|confluent\.|control\.center|ksql\.|kafkastore|share\.coordinator|remote\.log|metrics\.(reporter|topic)|(checkpoints|heartbeats|syncs)\.topic|deadletter|sample\.store)[a-z.]*$/;
const LONGEST_PREFIX = 80;

/** The settings to which this text gives a value. */
export function bearingSettings(text: string): BearingSetting[] {
  if (!MAY_BEAR.test(text)) return [];
  // A placeholder's name gives no value to anything.
  const plain = dotted(text.replace(/\$\{[^{}]*\}/g, '$$x'));
  return [...plain.matchAll(SETTING)].flatMap((match) => {
    const { index } = match;
    const setting = SETTINGS.find((_, place) => match[place + 1] !== undefined) as BearingSetting;
    const prefix = plain.slice(Math.max(0, index - LONGEST_PREFIX), index);
    const isOfProducer = setting === 'enable.idempotence' || (setting === 'acks' && !/offsets\.commit/.test(prefix));
    return !isOfProducer && OF_INTERNAL_TOPIC.test(prefix) ? [] : [setting];
  });
}

export function bearingOf(name: string): BearingSetting | undefined {
  return bearingSettings(`${name}=0`)[0];
}
