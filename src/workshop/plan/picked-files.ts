import type { NamedText } from '@offset-zero/sim';
import { decodeFile, type FileCause, MOST_BYTES_PER_CHARACTER, type Problem } from '@offset-zero/sim';
import { problemsOf, refuseFile } from '../../i18n/english/input-error.ts';
import type { Language } from '../../i18n/language.ts';
import { courseCauseText, isCourseCause } from '../../i18n/plan/causes.ts';
import { planMessages } from '../../i18n/plan/index.ts';
import { problemMessages } from '../../i18n/problems/index.ts';
import { isYamlName, kindOf, openLibrary, type PublishedLibrary, stemOf } from './library.ts';
import { PLAN_LIMITS, pastLimit } from './limits.ts';
import { resolvePlan } from './resolve.ts';
import type { Plan } from './types.ts';

/** From the files that an instructor picks in a browser to a plan, or to problems in their language. */

/** `held` is what the next pick adds to, so that only a corrected file has to be picked again. */
export type Picked = { held: NamedText[] } & ({ plan: Plan } | { problems: Problem<FileCause>[] });

async function readFile(file: File): Promise<NamedText> {
  const { name, size } = file;
  if (size > PLAN_LIMITS.fileCharacters * MOST_BYTES_PER_CHARACTER) refuseFile(name, pastLimit('fileCharacters'));
  const bytes = await file.arrayBuffer().catch(() => refuseFile(name, { code: 'unreadable' }));
  return decodeFile(name, new Uint8Array(bytes));
}

/** A new file replaces the one of its name, and a new plan the plans before it. */
function merged(held: readonly NamedText[], added: readonly NamedText[]): NamedText[] {
  const isPlan = (file: NamedText): boolean => kindOf(file) === 'plan';
  const hasPlan = added.some(isPlan);
  const stems = new Set(added.map(({ name }) => stemOf(name)));
  return [...held.filter((file) => !stems.has(stemOf(file.name)) && !(hasPlan && isPlan(file))), ...added];
}

export async function pickFiles(
  before: readonly NamedText[],
  files: readonly File[],
  loadLibrary: () => Promise<PublishedLibrary>,
): Promise<Picked> {
  let held = [...before];
  try {
    // Whoever selects all of a folder also gets its slides and its pictures.
    const wanted = files.filter(({ name }) => isYamlName(name));
    if (wanted.length === 0) refuseFile('', { code: 'no-plan' });
    if (wanted.length > PLAN_LIMITS.files) refuseFile('', pastLimit('files'));
    const read = await Promise.allSettled(wanted.map(readFile));
    held = merged(
      held,
      read.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])),
    );
    const problems = read.flatMap((result) => (result.status === 'rejected' ? problemsOf(result.reason) : []));
    if (problems.length > 0) return { held, problems };
    const library = await loadLibrary().catch(() => refuseFile('', { code: 'no-library' }));
    return { held, plan: resolvePlan(held, openLibrary(library)) };
  } catch (error) {
    return { held, problems: problemsOf(error) };
  }
}

export function wordProblem(language: Language, problem: Problem<FileCause>): { place: string; text: string } {
  const { file, line } = problem;
  const messages = planMessages[language];
  return {
    place: [file, line === undefined ? '' : messages.line(line)].filter(Boolean).join(', '),
    text: isCourseCause(messages.causes, problem)
      ? courseCauseText(messages.causes, problem)
      : problemMessages[language].cause(problem),
  };
}
