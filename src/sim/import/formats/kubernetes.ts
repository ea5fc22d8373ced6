import type { Evidence } from '../evidence.ts';
import { isVariableName } from '../names.ts';
import { expand, unknownValue } from '../placeholders.ts';
import { type Entry, entryOf } from '../properties.ts';
import { placeOf } from '../report.ts';
import { type Pieces, scanSource } from '../scan.ts';
import { at, fieldsOf, itemsOf, linesOf, partsOf, type Tree, textAt } from '../tree.ts';
import { type Container, isBroker, mayProduce, readContainer } from './container.ts';
import { isStrimzi, readStrimzi } from './strimzi.ts';
import { wordsOf } from './topic-commands.ts';

const SERVER_FILE = /^(server|broker|controller|kafka|kraft)[\w.-]*\.properties$/;
const SETTINGS_FILE =
  /^(?!.*(log4j|logback|jmx|jaas|metrics|prometheus|zookeeper)).*\.(properties|conf|env|ya?ml|json|sh)$/;

/** A manifest, or only the containers or the `env` list out of one. */
export function isKubernetes(tree: Tree): boolean {
  const isVariable = (item: Tree): boolean => isVariableName(textAt(item, 'name') ?? '');
  const hasContainers = (part: Tree): boolean =>
    at(part, 'containers')?.items !== undefined || (at(part, 'env')?.items?.some(isVariable) ?? false);
  return (
    textAt(tree, 'kind') !== undefined || (tree.items?.some(isVariable) ?? false) || partsOf(tree).some(hasContainers)
  );
}

interface ConfigMap {
  data: [string, Tree][];
  isUsed: boolean;
}

/** Returns what is left for the other readers: the applications' variables, and the files in ConfigMaps. */
export function readKubernetes(trees: readonly Tree[], found: Evidence): Pieces {
  const resources = trees.flatMap((tree) =>
    /List$/.test(textAt(tree, 'kind') ?? '') ? itemsOf(at(tree, 'items')) : [tree],
  );
  const nameOf = (resource: Tree): string => textAt(resource, 'metadata', 'name') ?? 'app';
  const pieces: Pieces = { sections: [], documents: [] };
  const maps = resources
    .filter((resource) => textAt(resource, 'kind') === 'ConfigMap')
    .map((resource) => ({ name: nameOf(resource), data: fieldsOf(at(resource, 'data')), isUsed: false }));
  const mapOf = (reference: Tree | undefined): ConfigMap | undefined =>
    maps.findLast(({ name }) => name === textAt(reference, 'name'));
  const mounted = new Set<Tree>();
  readStrimzi(resources.filter(isStrimzi), found);

  for (const resource of resources) {
    found.recognise(resource);
    const kind = textAt(resource, 'kind') ?? '';
    if (isStrimzi(resource)) continue;
    if (/^(Kafka(Cluster|Topic)?|Topic|HelmRelease|HelmChart|Kustomization)$/.test(kind)) {
      found.report.refuse({
        code: 'foreign-format',
        format: /^Helm/.test(kind) ? 'helm' : 'operator',
        ...placeOf(resource),
      });
      continue;
    }
    const parts = partsOf(resource);
    const listed = parts.flatMap((part) => [
      ...itemsOf(at(part, 'initContainers')),
      ...itemsOf(at(part, 'containers')),
    ]);
    const loose = kind ? [] : parts.filter((part) => at(part, 'env')?.items);
    const specs =
      listed.length > 0
        ? listed
        : loose.length > 0 || kind
          ? loose
          : [{ ...resource, fields: new Map([['env', resource]]) }];
    const volumes = parts.flatMap((part) =>
      itemsOf(at(part, 'volumes')).flatMap((volume) => at(volume, 'configMap') ?? []),
    );
    for (const spec of specs) {
      const container: Container = {
        name: nameOf(resource),
        place: placeOf(spec),
        image: textAt(spec, 'image'),
        count: Number(textAt(resource, 'spec', 'replicas') ?? (kind && kind !== 'DaemonSet' ? 1 : Number.NaN)),
        variables: variablesOf(spec, mapOf),
        words: wordsOf([at(spec, 'command'), at(spec, 'args')].flatMap(itemsOf).flatMap(linesOf)),
      };
      const isNode = isBroker(container);
      const sources = itemsOf(at(spec, 'envFrom'));
      for (const source of isNode ||
      mayProduce({ ...container, name: container.name + sources.map((own) => textAt(own, 'configMapRef', 'name')) })
        ? sources
        : []) {
        const reference = at(source, 'configMapRef');
        if (mapOf(reference)) continue;
        // Nobody should have to hand over a Secret.
        if (!reference || textAt(reference, 'optional') === 'true')
          found.report.note({ code: 'file-not-given', ...placeOf(source) });
        else found.report.refuse({ code: 'missing-file', ...placeOf(source) });
      }
      const file = (isNode ? volumes : []).flatMap((volume) => {
        const map = mapOf(volume);
        if (!map && !/jmx|metrics|log|jaas|cert|tls/.test(textAt(volume, 'name') ?? ''))
          found.report.refuse({ code: 'missing-file', ...placeOf(volume) });
        const own = map?.data.filter(([key]) => SERVER_FILE.test(key)) ?? [];
        // With several, a script picks one for each pod, and each is read as a broker's file by itself.
        if (own.length !== 1) return [];
        const [[key, text]] = own as [[string, Tree]];
        mounted.add(text);
        return scanSource(key, linesOf(text), found).sections.flatMap(({ entries }) => entries);
      });
      pieces.sections.push(...readContainer(container, file, found));
    }
  }
  for (const { name, data, isUsed } of maps) {
    const files = data.filter(([key]) => SETTINGS_FILE.test(key));
    for (const [key, text] of files.filter(
      ([, own]) => !mounted.has(own) && /kafka|acks|replica|messaging|stream|\.id\b|bootstrap/i.test(own.text ?? ''),
    )) {
      const inner = scanSource(`${name}/${key}`, linesOf(text), found);
      pieces.sections.push(...inner.sections);
      pieces.documents.push(...inner.documents);
    }
    if (!isUsed)
      pieces.sections.push({ label: name, entries: entriesOf(data.filter((pair) => !files.includes(pair))) });
  }
  return pieces;
}

function entriesOf(data: ConfigMap['data'], prefix: string = ''): Entry[] {
  return data.map(([name, field]) => entryOf(prefix + name, field.text ?? '', field));
}

function variablesOf(container: Tree, mapOf: (reference: Tree | undefined) => ConfigMap | undefined): Entry[] {
  const variables = itemsOf(at(container, 'envFrom')).flatMap((source) => {
    const map = mapOf(at(source, 'configMapRef'));
    if (map) map.isUsed = true;
    return entriesOf(map?.data.filter(([key]) => !SETTINGS_FILE.test(key)) ?? [], textAt(source, 'prefix'));
  });
  for (const item of itemsOf(at(container, 'env'))) {
    const entry = entryOf(textAt(item, 'name') ?? '', textAt(item, 'value') ?? '', at(item, 'name') ?? item);
    const reference = at(item, 'valueFrom', 'configMapKeyRef');
    const map = mapOf(reference);
    const given = entriesOf(map?.data ?? []).find(({ written }) => written === textAt(reference, 'key'));
    if (map) map.isUsed = true;
    if (given) variables.push({ ...entry, value: given.value, via: [given] });
    else if (at(item, 'valueFrom')) variables.push(unknownValue(entry));
    else variables.push(expand(entry, 'kubernetes', (name) => variables.findLast(({ written }) => written === name)));
  }
  return variables;
}
