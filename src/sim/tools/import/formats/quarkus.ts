/** Quarkus and SmallRye Reactive Messaging, whose Kafka connector gives a channel `acks=1` unless told otherwise. */

import { SETTINGS } from '../../../engine/experiment/settings.ts';
import type { ClientFile, Evidence } from '../evidence.ts';
import { addTo, type Entry, lastOf, under } from '../properties.ts';
import { placeOf } from '../report.ts';

/** A channel's name may have dots, so it is known by the attribute that follows it. */
const ATTRIBUTES = [
  ...Object.keys(SETTINGS.producer),
  ...['connector', 'topic', 'enabled', 'transactional.id', 'value.serializer', 'key.serializer', 'min.insync.replicas'],
];

const channelOf = ({ written }: Entry): string | undefined => /\.outgoing\."?([\w-]+)/.exec(written)?.[1];

export function isQuarkus(entries: readonly Entry[]): boolean {
  return entries.some(({ name }) => /^(mp\.messaging|quarkus)\./.test(name));
}

export function readQuarkus({ name: application, entries }: ClientFile, found: Evidence): void {
  const shared = [
    ...under(entries, /^kafka\.(?!streams\.)/),
    ...under(entries, /^mp\.messaging\.connector\.smallrye\.kafka\./),
  ];
  const channels = new Map<string, Entry[]>();
  for (const entry of under(entries, /^mp\.messaging\.outgoing\./)) {
    const name = ATTRIBUTES.find((attribute) => entry.name.endsWith(`.${attribute}`));
    // `cloud-events.enabled` and the like are not the channel's own switch.
    if (
      !name ||
      (name === 'enabled' && /(health|tracing|events|readiness|topic\.verification)[.a-z]*$/.test(entry.name))
    )
      continue;
    const channel = entry.name.slice(0, -name.length - 1).replaceAll('.', '-');
    addTo(channels, channel, { ...entry, name });
  }
  // A channel that has only attributes of no account here still writes.
  const named = new Set([...channels.values()].flat().map(channelOf));
  for (const entry of under(entries, /^mp\.messaging\.outgoing\./)) {
    const channel = channelOf(entry);
    if (channel && !named.has(channel)) addTo(channels, channel, entry);
  }
  const streams = entries.find(({ name }) => /^(quarkus\.)?kafka\.streams\./.test(name));
  // Streams has the Java client's defaults. Settings for its producer are read like those under any other prefix.
  if (streams && !entries.some(({ name }) => /^kafka\.streams\.(producer\.|acks)/.test(name))) {
    found.addProducer({ name: `${application}-streams`, place: placeOf(streams), client: 'java', entries: [] });
  }
  const incoming = entries.find(({ name }) => name.startsWith('mp.messaging.incoming.'));
  // A channel that only the code names is attached to Kafka by itself.
  if (channels.size === 0 && shared.length > 0 && (!(incoming ?? streams) || lastOf(shared, 'acks')))
    channels.set(application, []);
  if (incoming) found.recognise(incoming);
  if (incoming && channels.size === 0) found.report.note({ code: 'consumer-settings', ...placeOf(incoming) });

  for (const [name, own] of channels) {
    const connector = lastOf(own, 'connector')?.value ?? 'smallrye-kafka';
    const all = [...shared, ...own];
    if (/^smallrye-(?!kafka)/.test(connector) || lastOf(own, 'enabled')?.value === 'false') {
      for (const entry of own) found.report.account(entry);
      continue;
    }
    const place = placeOf(own[0] ?? (shared[0] as Entry));
    found.addProducer({ name, place, client: 'quarkus', defaults: { acks: '1' }, entries: all });
  }
}
