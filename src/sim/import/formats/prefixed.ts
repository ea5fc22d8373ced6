/** A producer's settings under a prefix of the application's own: `app.kafka.acks`, `KAFKA_PRODUCER_ACKS`. */

import { SETTINGS } from '../../experiment/settings.ts';
import type { Evidence } from '../evidence.ts';
import { isLibrdkafkaName } from '../names.ts';
import type { Entry } from '../properties.ts';
import { placeOf } from '../report.ts';
import { type ClientFile, readClient } from './client.ts';
import { JAVA_NAMES } from './librdkafka.ts';

const NAMES = [...JAVA_NAMES.keys(), ...Object.keys(SETTINGS.producer), 'transactional.id', 'value.serializer'];
const OF_PRODUCER = /(^|\.)(kafka|rdkafka|producers?)(\.|$)/;
/** The last is another library's word, whose defaults are not known. */
const OF_OTHERS = /^spring\.(kafka|cloud\.stream)|^mp\.messaging|(^|\.)(consumers?|admin|rabbit\w*)(\.|$)|required$/;

export function readPrefixed({ name: application, entries }: ClientFile, found: Evidence): void {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const own = NAMES.find((known) => entry.name.endsWith(`.${known}`));
    const name =
      own ?? /(?<=\.)(queue\.buffering|metadata\.broker|sasl\.mechanisms|batch\.num)\b.*/.exec(entry.name)?.[0];
    if (!name) continue;
    const prefix = entry.name.slice(0, -name.length - 1).replace(/\.(properties|props|config(uration)?|override)$/, '');
    if (!OF_PRODUCER.test(prefix) || OF_OTHERS.test(prefix)) continue;
    groups.set(prefix, [...(groups.get(prefix) ?? []), { ...entry, name }]);
  }
  for (const [prefix, own] of groups) {
    // `kafka.retries` or `kafka.batch-size` alone may be about anything.
    const isTelling = own.some(({ name }) => /acks$|idempotence$/.test(name) || isLibrdkafkaName(name));
    if (!isTelling && !/producer/.test(prefix)) continue;
    // .NET's client wraps librdkafka, and binds these names from appsettings.json.
    const isDotNet = own.some(({ written }) => /(^|[._:])(Acks|EnableIdempotence|LingerMs)$/.test(written));
    readClient(
      { name: application, place: placeOf(own[0] as Entry), entries: own },
      isDotNet ? 'librdkafka' : '',
      found,
    );
  }
}
