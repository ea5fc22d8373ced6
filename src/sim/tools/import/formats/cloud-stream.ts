/** Spring Cloud Stream's Kafka binder. The order of overrides is that of its `createProducerConfigs`. */

import type { ClientFile, Evidence } from '../evidence.ts';
import { dotted } from '../names.ts';
import { type Entry, lastOf, under } from '../properties.ts';
import { placeOf } from '../report.ts';
import { bootSettings, clientSettings } from './spring.ts';

const STREAM = /^spring\.cloud\.stream\./;
const BINDING = /^(?:kafka\.)?bindings\.(.+?)\.(destination|group|binder|content\.?type|producer|consumer)(?:\.|$)/;
/** The binder for Kafka Streams sizes the topics that it creates, and Streams its own. */
const STREAMS_FACTORS: [string, RegExp][] = [
  ['streams', /^kafka\.streams\.binder\.replication\.?factor$/],
  ['changelog', /^kafka\.streams\.binder\.configuration\.replication\.factor$/],
];

const startingWith = (prefix: string): RegExp => new RegExp(`^${prefix.replace(/\W/g, '\\$&')}\\.`);
const lastLike = (entries: readonly Entry[], pattern: RegExp): Entry | undefined =>
  entries.findLast(({ name }) => pattern.test(name));

/** Whether the application has a Kafka binder. */
export function readCloudStream({ name: application, entries }: ClientFile, found: Evidence): boolean {
  const stream = under(entries, STREAM);
  const [first] = stream;
  const mentions = (word: RegExp): boolean =>
    entries.some(({ name, value }) => word.test(name) || (/(type|binder)$/.test(name) && word.test(value)));
  if (!first || (mentions(/rabbit|rocketmq|pulsar|kinesis/) && !mentions(/kafka/))) return false;
  found.recognise(first);
  for (const [topic, pattern] of STREAMS_FACTORS) {
    const factor = lastLike(stream, pattern);
    if (factor) found.addTopic({ name: `${application}-${topic}`, place: placeOf(factor), factor, entries: [] });
  }
  const bindings = new Map<string, Set<string>>();
  for (const { name } of stream) {
    const [, binding, part = ''] = BINDING.exec(name) ?? [];
    if (binding) bindings.set(binding, (bindings.get(binding) ?? new Set<string>()).add(part));
  }
  // A function with no binding in the file may be a supplier, whose output takes the binder's defaults.
  for (const name of lastLike(entries, /^spring\.cloud\.(stream\.)?function\.definition$/)?.value.split(';') ?? []) {
    const own = dotted(name.replace(/[|,\s]/g, ''));
    const isBound = (bound: string): boolean => bound.replace(/[|,]/g, '').includes(`bindings.${own}.`);
    if (/^[\w.]+$/.test(own) && !stream.some((entry) => isBound(entry.name))) bindings.set(`${own}.out.0`, new Set());
  }
  const isOutput = (binding: string, parts: Set<string>): boolean =>
    /(^|\.)out\.\d+$/.test(binding) ||
    parts.has('producer') ||
    !(/(^|\.)(in\.\d+|input)$/.test(binding) || parts.has('group') || parts.has('consumer'));
  const binders = [
    ...new Set(stream.flatMap(({ name }) => /^binders\.(.+?)\.(?:type|environment)\b/.exec(name)?.[1] ?? [])),
  ];

  const read = (binding: string | undefined, isWritten: boolean): void => {
    const general = binding ? under(stream, startingWith(`bindings.${binding}`)) : [];
    const chosen = (lastOf(general, 'binder') ?? lastLike(stream, /^default\.?binder$/))?.value;
    for (const binder of chosen ? [dotted(chosen)] : binders.length > 0 ? binders : ['kafka']) {
      const own = under(stream, startingWith(`binders.${binder}`));
      if (!/^k(afka|stream)/.test(lastOf(own, 'type')?.value ?? (own.length > 0 ? 'kafka' : binder))) continue;
      const name = binding ? binding.replaceAll('.', '-') : application;
      const file = {
        name,
        place: placeOf(general[0] ?? first),
        entries: [...entries, ...under(own, /^environment\./)],
      };
      readBinding(file, { binding, destination: lastOf(general, 'destination'), isWritten }, found);
    }
  };
  for (const [binding, parts] of bindings) read(binding, isOutput(binding, parts));
  if ([...bindings].some((binding) => isOutput(...binding))) return true;
  // StreamBridge writes with no binding in the file.
  const mayWrite = bindings.size === 0 || stream.some(({ name }) => /acks$|producer\./.test(name));
  if (mayWrite) read(undefined, true);
  else found.report.note({ code: 'consumer-settings', ...placeOf(first) });
  return true;
}

interface Binding {
  binding: string | undefined;
  destination: Entry | undefined;
  isWritten: boolean;
}

function readBinding(file: ClientFile, { binding, destination, isWritten }: Binding, found: Evidence): void {
  const { report } = found;
  const kafka = under(file.entries, /^spring\.cloud\.stream\.kafka\./);
  const side = isWritten ? 'producer' : 'consumer';
  const own = [`default.${side}`, ...(binding ? [`bindings.${binding}.${side}`] : [])].flatMap((prefix) =>
    under(kafka, startingWith(prefix)),
  );
  const factors = [
    ...kafka.filter(({ name }) => /^binder\.replication\.?factor$/.test(name)),
    ...own.filter(({ name }) => /^topic\.replication\.?factor$/.test(name)),
  ];
  for (const entry of factors) report.account(entry);
  const [factor, settings] = [factors.at(-1), clientSettings(own, /^topic\.properties\./, report)];
  const creates = lastLike(kafka, /^binder\.auto\.?create\.?topics$/)?.value !== 'false';
  if (!creates) for (const entry of settings) report.account(entry);
  else if (factor || settings.length > 0) {
    const place = placeOf(factor ?? file.place);
    for (const name of (destination?.value ?? file.name).split(',')) {
      found.addTopic({ name: name.trim(), place, factor, entries: settings });
    }
  }
  if (!isWritten) return;
  if (destination) found.impliedTopics.push({ name: destination.value, place: file.place, entries: [] });
  // The binder for Kafka Streams leaves the client's defaults alone.
  const streams = clientSettings(
    kafka,
    /^streams\.binder\.(?:configuration\.(?:producer\.)?|producer\.?properties\.)/,
    report,
  );
  if (kafka.some(({ name }) => name.startsWith('streams.')) && !kafka.some(({ name }) => name.startsWith('binder.'))) {
    found.addProducer({ ...file, client: 'java', entries: streams });
    return;
  }
  const entries = [
    ...kafka.filter(({ name }) => /^binder\.required\.?acks$/.test(name)).map((entry) => ({ ...entry, name: 'acks' })),
    ...bootSettings(file.entries, report),
    ...clientSettings(kafka, /^binder\.configuration\./, report),
    ...clientSettings(kafka, /^binder\.producer\.?properties\./, report),
    // A transactional binder has one producer for all of its bindings.
    ...(lastLike(kafka, /^binder\.transaction\.transaction\.?id\.?prefix$/)
      ? clientSettings(kafka, /^binder\.transaction\.producer\.configuration\./, report)
      : clientSettings(own, /^configuration\./, report)),
  ];
  found.addProducer({ ...file, client: 'cloud-stream', defaults: { acks: '1' }, entries });
}
