import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { isScalar, parseDocument, visit } from 'yaml';
import { PACKAGE_ROOT } from '../disk/package-root.ts';
import { readTextFile } from '../disk/text-file.ts';
import { InputError } from '../i18n/english/input-error.ts';
import { isLanguage, type Language, otherLanguage } from '../i18n/language.ts';
import { isYamlName, languageInName } from '../workshop/plan/library.ts';
import { SCHEMA_NAMES, schemaText } from '../workshop/schemas/schemas.ts';
import { type Command, EXIT, UsageError } from './command.ts';

type Files = [name: string, content: string | Uint8Array][];

const EXAMPLE = join(PACKAGE_ROOT, 'examples/outage');
const COMMENTS: Record<Language, RegExp> = { ko: /^#.*\p{sc=Hangul}.*\n/gmu, ru: /^#.*\p{sc=Cyrillic}.*\n/gmu };

function withoutLanguage(text: string, language: Language): string {
  const document = parseDocument(text.replace(COMMENTS[language], ''));
  visit(document, { Pair: (_, { key }) => (isScalar(key) && key.value === language ? visit.REMOVE : undefined) });
  return document.toString({ lineWidth: 0 }).replace(/\[ (.*?) \]/g, '[$1]');
}

function exampleFiles(only: Language | undefined): Files {
  const dropped = only && otherLanguage(only);
  return readdirSync(EXAMPLE).flatMap((name): Files => {
    const path = join(EXAMPLE, name);
    if (!dropped || !isYamlName(name)) return [[name, readFileSync(path)]];
    return languageInName(name) === dropped ? [] : [[name, withoutLanguage(readTextFile(path), dropped)]];
  });
}

function write(folder: string, files: Files, mayReplace: boolean): void {
  try {
    const taken = files
      .map(([name]) => name)
      .filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
    if (taken.length > 0 && !mayReplace) {
      throw new InputError(`${folder} already has ${taken.join(', ')}. Nothing was written. Name another folder.`);
    }
    for (const [name, content] of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Can't write to ${folder}: ${(error as Error).message}`);
  }
}

function nextSteps(folder: string): string {
  const quoted = (path: string): string => (/[\s&()']/.test(path) ? `"${path}"` : path);
  return `Wrote an example workshop to ${folder}.
  slow-worker.yaml   the experiment: a cluster, its settings and what happens to it
  loop.yaml          a scene: how that run is drawn, where it stops and what is said there
  what-happens.yaml  a prediction, with its wording beside it
  fix-it.yaml        a challenge, likewise
  plan.yaml          the plan, which also has a picture, a poll and a timeline
  schemas/           for your editor to complete and check these files

  offset-zero run ${quoted(join(folder, 'slow-worker.yaml'))}
  offset-zero validate ${quoted(folder)}
  offset-zero workshop --plan ${quoted(folder)}`;
}

export const initCommand: Command = {
  usage: 'DIR [--lang ko|ru|both] [--schemas]',
  summary: 'Write a small workshop to make your own. --schemas writes only the JSON Schemas, anew.',
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { lang: { type: 'string', default: 'both' }, schemas: { type: 'boolean', default: false } },
    });
    const [folder, ...extra] = positionals;
    if (!folder || extra.length > 0) throw new UsageError('Name one folder. Put a path that has spaces in quotes.');
    const only = isLanguage(values.lang) ? values.lang : undefined;
    if (!only && values.lang !== 'both') throw new UsageError(`--lang takes ko, ru or both, not "${values.lang}".`);
    const schemas: Files = SCHEMA_NAMES.map((name) => [`schemas/${name}.json`, schemaText(name)]);
    write(folder, values.schemas ? schemas : [...exampleFiles(only), ...schemas], values.schemas);
    console.log(values.schemas ? `Wrote the schemas to ${join(folder, 'schemas')}.` : nextSteps(folder));
    return EXIT.ok;
  },
};
