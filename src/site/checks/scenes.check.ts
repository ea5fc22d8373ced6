import { join } from 'node:path';
import { runExperiment } from '@offset-zero/sim';
import { visit } from 'unist-util-visit';
import { parse } from 'yaml';
import { yamlNames } from '../../disk/course-files.ts';
import { InputError } from '../../i18n/english/input-error.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import type { Guess } from '../../widgets/scene/guess.ts';
import { answerOf, type GuessAttributes, type LoadedScene, loadScene, readGuess } from '../scenes.ts';
import type { Finding } from '../source/finding.ts';
import { type EmbedNode, isEmbed } from '../source/remark-embeds.ts';
import type { Sources } from './check.ts';
import { findingsOf, trialsOf } from './trials.ts';

type SceneTag = GuessAttributes & { name?: string };

function checkDirected({ scene }: LoadedScene): void {
  const lines = [scene.lead, ...scene.stops.map(({ caption }) => caption)];
  if (lines.some((line) => LANGUAGES.some((lang) => line[lang].length === 0))) {
    throw new InputError('a scene needs a lead, and a caption for every stop');
  }
  if (scene.stops[0]?.atMs === scene.startMs) throw new InputError('the first stop is the first frame');
  const hasControls = scene.type === 'run' && scene.actions.length + Object.keys(scene.settings).length > 0;
  if (hasControls && scene.task.ko.length === 0) throw new InputError('controls need a task that says what to try');
}

/** The attributes hold only literals, and JavaScript's are also YAML. */
function attributesOf({ attributes }: EmbedNode): SceneTag {
  return Object.fromEntries(
    attributes.flatMap((attribute) => {
      if (attribute.type !== 'mdxJsxAttribute') return [];
      const { name, value } = attribute;
      return [[name, typeof value === 'string' ? value : parse(value?.value ?? '', { logLevel: 'silent' })]];
    }),
  );
}

function checkGuess(guess: Guess, { experiments }: LoadedScene): void {
  const answerWith = (options = {}): number =>
    answerOf(
      guess,
      experiments.map((experiment) => runExperiment(experiment, options)),
    );
  const answer = answerWith();
  const other = experiments
    .slice(0, 1)
    .flatMap(trialsOf)
    .find(({ options }) => answerWith(options) !== answer);
  if (other) throw new InputError(`the prediction has another answer ${other.name}`);
}

/** Every scene is directed, and every prediction has one steady answer that is the same in both languages. */
export function checkSources({ root, pages, only = '' }: Sources): Finding[] {
  const content = join(root, 'content');
  const findings = yamlNames(join(content, 'scenes'))
    .filter((name) => name.startsWith(only))
    .flatMap((name) =>
      findingsOf(root, join(content, 'scenes', `${name}.yaml`), () => checkDirected(loadScene(name, content))),
    );
  const claimsOf = new Map<string, string>();
  for (const page of pages.filter(({ slug }) => slug.startsWith(only))) {
    visit(page.tree, (node) => {
      if (!isEmbed(node) || node.name !== 'Scene') return;
      const found = findingsOf(root, page.file, () => {
        const tag = attributesOf(node);
        const key = `${page.slug}/${tag.name}`;
        const loaded = loadScene(String(tag.name), content);
        const guess = readGuess(page.lang, tag) ?? loaded.guess?.[page.lang];
        const claims = JSON.stringify(guess?.options.map((option) => option.claims) ?? []);
        // The same claims have held in the other language.
        if (claimsOf.get(key) === claims) return;
        if (guess) checkGuess(guess, loaded);
        if (claimsOf.has(key)) throw new InputError("the options' claims differ between the languages");
        claimsOf.set(key, claims);
      });
      findings.push(...found.map(({ message }) => ({ file: page.file, line: node.position?.start.line, message })));
    });
  }
  return findings;
}
