import { readdirSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { parseArgs } from 'node:util';
import { statesFormat } from '@offset-zero/sim';
import { isFolder, readTextFile } from '../../disk/text-file.ts';
import { FILE_KINDS } from '../../i18n/english/course-causes.ts';
import { blamingFile, InputError, problemsOf, refuseFile } from '../../i18n/english/input-error.ts';
import { isYamlName, kindOf } from '../../workshop/plan/library.ts';
import { isPictureName } from '../../workshop/plan/pictures.ts';
import { Remarks } from '../../workshop/plan/remarks.ts';
import { type Command, EXIT, UsageError } from '../command.ts';
import { VALIDATORS } from './file.ts';

/** One of these at the margin marks a file as ours, even if it forgets its `format`. */
const OWN_FIELDS = /^\uFEFF?(sections|blocks|experiment|brokers|explanation):/m;

function yamlFilesUnder(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return isYamlName(entry.name) ? path : [];
    return entry.name.startsWith('.') || entry.name === 'node_modules' ? [] : yamlFilesUnder(path);
  });
}

function filesAt(path: string): string[] {
  try {
    return isFolder(path) ? yamlFilesUnder(path) : [normalize(path)];
  } catch (error) {
    return refuseFile(path, { code: 'unworded', detail: (error as Error).message });
  }
}

/** Null for another program's file that only lies in a folder. */
function validate(file: string, isNamed: boolean, remarks: Remarks): string | null {
  if (isPictureName(file)) {
    refuseFile(file, { code: 'unworded', detail: `a picture is checked with its plan: validate ${dirname(file)}` });
  }
  const text = readTextFile(file);
  if (!statesFormat(text) && !OWN_FIELDS.test(text)) {
    if (!isNamed) return null;
    refuseFile(file, {
      code: 'unworded',
      detail: 'this is no experiment, scene, quiz or plan: each begins with "format: 1"',
    });
  }
  const kind = kindOf({ name: file, text });
  remarks.onRead({ name: file, text });
  let summary: string;
  try {
    summary = blamingFile(file, () => VALIDATORS[kind](file, text, remarks));
  } catch (error) {
    // A misspelt name is often why no option holds.
    const problems = problemsOf(error);
    const slips = remarks.slips(problems);
    throw slips.length > 0 ? new InputError([...slips, ...problems]) : error;
  }
  const slips = remarks.slips();
  if (slips.length > 0) throw new InputError(slips);
  return `${FILE_KINDS[kind]} (${summary})`;
}

export const validateCommand: Command = {
  usage: 'PATH...',
  summary: 'Check experiments, scenes, quizzes and plans, or folders of them, as loading them would.',
  async run(args) {
    const { positionals } = parseArgs({ args, allowPositionals: true });
    if (positionals.length === 0) throw new UsageError('Name a file or a folder.');
    const named = positionals.map(normalize);
    // A fault in an experiment is met again by every file that names it.
    const told = new Set<string>();
    const counts = { sound: 0, faulty: 0 };
    for (const file of new Set(positionals.flatMap(filesAt))) {
      try {
        const remarks = new Remarks();
        const summary = validate(file, named.includes(file), remarks);
        console.log(summary ? `ok       ${file}: ${summary}` : `skipped  ${file}: it has no "format: 1"`);
        for (const note of remarks.notes) console.error(note);
        if (summary) counts.sound++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        counts.faulty++;
        const lines = error.message.split('\n');
        const isOwnFault = lines.some((line) => line.startsWith(`${file}:`));
        console.log(`failed   ${file}${isOwnFault ? '' : ': a file that it uses has a fault'}`);
        for (const line of lines) {
          // Without the path, since a YAML anchor brings one line's fault to every place that uses it.
          const fault = line.replace(/^(.*?:\d+):\d+:/, '$1:').replace(/ \(at \S+\)$/, '');
          if (!told.has(fault)) console.error(line);
          told.add(fault);
        }
      }
    }
    const total = counts.sound + counts.faulty;
    if (total === 0)
      throw new InputError(`${positionals.join(', ')}: there is no experiment, scene, quiz or plan here`);
    if (counts.faulty === 0) return EXIT.ok;
    if (total > 1) console.log(`${counts.faulty} of ${total} files failed.`);
    return EXIT.badInput;
  },
};
