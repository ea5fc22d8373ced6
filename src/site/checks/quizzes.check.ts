import { join } from 'node:path';
import { factsFound, gradePrediction, type LoadedQuiz, mistakenNumbers, type Quiz, quizList } from '@offset-zero/sim';
import { visit } from 'unist-util-visit';
import { loadQuiz, yamlNames } from '../../disk/course-files.ts';
import { suggestion } from '../../i18n/english/course-causes.ts';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { ACTION_KINDS } from '../../widgets/kit/offers.ts';
import { VIEW_NAMES } from '../../widgets/scene/view-names.ts';
import { EXTRAS } from '../../widgets/stage/extras.ts';
import { chapterNumber } from '../outline.ts';
import { loadWording } from '../quiz-wording.ts';
import type { Finding } from '../source/finding.ts';
import { isEmbed } from '../source/remark-embeds.ts';
import type { SourcePage } from '../source/source-page.ts';
import type { Sources } from './check.ts';
import { checkChallenge } from './quiz/challenge.ts';
import { checkPrediction, type Refuse } from './quiz/prediction.ts';
import { checkUnseen } from './quiz/unseen.ts';
import { checkSameStructure, checkWording, type Played } from './quiz/wording.ts';
import { findingsOf } from './trials.ts';

interface Use {
  name: string;
  lang: Language;
  file: string;
  line: number | undefined;
}

function play({ file }: LoadedQuiz, quiz: Quiz): Played {
  const refuse: Refuse = (path, cause) =>
    file.refuse(path, quiz.variant ? `${cause}, in the variant ${quiz.variant}` : cause);
  const { task } = quiz;
  if (task.kind !== 'challenge') return { quiz, run: checkPrediction({ ...quiz, task }, refuse) };
  const { played, run } = checkChallenge({ ...quiz, task }, refuse);
  return { quiz: played, run };
}

/** A query for facts or a known mistake may come to nothing in some variants, but not in all. */
function checkNothingIsIdle({ file, variants: [first] }: LoadedQuiz, played: readonly Played[]): void {
  for (const { quiz, run } of played) for (const query of Object.values(quiz.values)) quizList(quiz, run, query);
  if (first.task.kind !== 'challenge' && first.facts.length === 0) {
    file.refuse(['facts'], 'a prediction of the course must quote "facts"');
  }
  first.facts.forEach((_, index) => {
    if (played.some(({ quiz, run }) => factsFound(quiz, run, quiz.facts.slice(index, index + 1)).length > 0)) return;
    file.refuse(['facts', index], 'this query finds no fact in any variant');
  });
  const reached = played.flatMap(({ quiz: { task, ...rest }, run }) => {
    if (task.kind !== 'number') return [];
    const quiz = { ...rest, task };
    const mistakes = mistakenNumbers(quiz, run).flatMap(([, value]) => gradePrediction(quiz, value, run).mistakes);
    return mistakes.map((mistake) => mistake.type === 'number' && mistake.known);
  });
  const idle = Object.keys('mistakes' in first.task ? first.task.mistakes : {}).find((id) => !reached.includes(id));
  if (idle)
    file.refuse(['mistakes', idle], 'in every variant this is the right answer, an earlier mistake or no number');
}

function checkKitNames({ file, show, view, variants: [{ task }] }: LoadedQuiz): void {
  const lists = [
    { field: 'show', names: show, valid: EXTRAS },
    { field: 'actions', names: task.kind === 'challenge' ? task.actions : [], valid: ACTION_KINDS },
  ];
  if (view !== undefined && !VIEW_NAMES.some((known) => known === view)) {
    file.refuse(['view'], `there is no view "${view}"${suggestion(view, VIEW_NAMES)}`);
  }
  for (const { field, names, valid } of lists) {
    const stray = names.find((name) => !valid.some((known) => known === name));
    if (stray) file.refuse([field], `the stage has no "${stray}"${suggestion(stray, valid)}`);
  }
}

function checkQuiz(root: string, name: string, chapters: readonly SourcePage[]): Finding[] {
  const content = join(root, 'content');
  return findingsOf(root, join(content, 'quizzes', `${name}.yaml`), () => {
    const loaded = loadQuiz(content, name);
    checkKitNames(loaded);
    const played = loaded.variants.map((quiz) => play(loaded, quiz));
    checkNothingIsIdle(loaded, played);
    if (chapters.length > 0) checkUnseen(loaded, played, content);
    const [one, ...others] = LANGUAGES.map((lang) => {
      const wording = loadWording(content, lang, name, loaded.variants[0]);
      checkWording(lang, wording, played);
      return wording;
    });
    for (const other of others) if (one) checkSameStructure(loaded.variants[0], one, other);
  });
}

function usesOn({ tree, lang, file }: SourcePage): Use[] {
  const uses: Use[] = [];
  visit(tree, (node) => {
    if (!isEmbed(node) || node.name !== 'Quiz') return;
    const name = node.attributes.find((attribute) => 'name' in attribute && attribute.name === 'name')?.value;
    uses.push({ name: typeof name === 'string' ? name : '', lang, file, line: node.position?.start.line });
  });
  return uses;
}

function checkUses(uses: readonly Use[], names: readonly string[]): Finding[] {
  return uses.flatMap(({ name, file, line }, index) => {
    const lacking = LANGUAGES.find((lang) => !uses.some((use) => use.name === name && use.lang === lang));
    const finding = (message: string): Finding[] => [{ file, line, message }];
    if (!names.includes(name)) return finding(`there is no quiz "${name}"${suggestion(name, names)}`);
    if (lacking) return finding(`no page in content/${lacking} uses the quiz "${name}"`);
    const isRepeated = uses.findIndex((use) => use.name === name && use.file === file) < index;
    return isRepeated ? finding(`the quiz "${name}" is already on this page`) : [];
  });
}

/** Each quiz has one answer in each variant, whatever the seed and the latency, and is worded in both languages. */
export function checkSources({ root, pages, only = '' }: Sources): Finding[] {
  const names = yamlNames(join(root, 'content', 'quizzes'));
  const strayWording = LANGUAGES.flatMap((lang) =>
    yamlNames(join(root, 'content', lang, 'quizzes'))
      .filter((name) => !names.includes(name))
      .map((name) => ({
        file: `content/${lang}/quizzes/${name}.yaml`,
        message: `there is no content/quizzes/${name}.yaml for this wording`,
      })),
  );
  const uses = pages.flatMap((page) => usesOn(page));
  const chapters = pages.filter(({ frontmatter }) => chapterNumber(frontmatter) !== undefined);
  const chaptersWith = (name: string): SourcePage[] =>
    chapters.filter(({ file }) => uses.some((use) => use.name === name && use.file === file));
  return [
    ...names.filter((name) => name.startsWith(only)).flatMap((name) => checkQuiz(root, name, chaptersWith(name))),
    ...strayWording,
    ...checkUses(uses, names),
  ];
}
