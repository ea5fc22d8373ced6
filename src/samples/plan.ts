import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { nearestName } from '@offset-zero/sim';
import { RunnerError } from '../kafka/runner/errors.ts';
import { INSTALL_MAVEN, runTool } from '../kafka/runner/install.ts';
import { SAMPLES_FOLDER } from '../site/build/remark-samples.ts';
import { checkSources } from '../site/checks/recipes.check.ts';
import { describeFinding } from '../site/source/finding.ts';
import { type Commands, type Recipe, readRecipe } from '../site/source/recipe.ts';
import { readPages } from '../site/source/source-page.ts';

export interface Job {
  name: string;
  /** The blocks that start the cluster, from the recipes that this one builds on. */
  setup: Commands[];
  blocks: Commands[];
  /** It starts, stops or freezes a node, so no other recipe can use its cluster. */
  needsOwnCluster: boolean;
  samples: string[];
}

const TOUCHES_NODES = /kafka-server-start|\$BROKER/;

/** What a recipe may call beside Kafka's tools and the system's, with how to ask whether it is there. */
const PROGRAMS: Record<string, { probe: string[]; remedy: string }> = {
  python3: {
    probe: ['-c', 'import ensurepip, sqlite3, venv'],
    remedy: 'Install Python 3 with its venv module (apt install python3-venv, or brew install python).',
  },
  mvn: { probe: ['--version'], remedy: INSTALL_MAVEN },
  npm: { probe: ['--version'], remedy: 'It comes with Node: https://nodejs.org.' },
  kcat: { probe: ['-V'], remedy: 'Install it (apt install kcat, or brew install kcat).' },
};

const textOf = (blocks: Commands[]): string => blocks.map(({ text }) => text).join('\n');

function setupOf({ buildsOn }: Recipe, recipes: Recipe[], seen: Set<Recipe>): Commands[] {
  return recipes.flatMap((base) => {
    if (!buildsOn.includes(base.name) || seen.has(base)) return [];
    seen.add(base);
    return [...setupOf(base, recipes, seen), ...base.blocks.filter(({ isSetup }) => isSetup)];
  });
}

/** The course's recipes in reading order. A name is a chapter's, or a sample's file; with none, all are wanted. */
export function planJobs(root: string, names: string[]): Job[] {
  const { pages, unreadable } = readPages(root);
  const findings = [...unreadable, ...checkSources({ root, pages })];
  if (findings.length > 0) throw new RunnerError(findings.map(describeFinding).join('\n'));
  const recipes = pages
    .filter(({ lang }) => lang === 'ru')
    .sort((a, b) => Number(a.frontmatter.order ?? 0) - Number(b.frontmatter.order ?? 0))
    .map((page) => readRecipe(page).recipe)
    .filter(({ blocks }) => blocks.length > 0);
  const samples = readdirSync(join(root, SAMPLES_FOLDER));
  const jobs = recipes.map((recipe) => ({
    name: recipe.name,
    setup: setupOf(recipe, recipes, new Set([recipe])),
    blocks: recipe.blocks,
    needsOwnCluster: TOUCHES_NODES.test(textOf(recipe.blocks)),
    samples: samples.filter((file) => textOf(recipe.blocks).includes(file)),
  }));
  const answersTo = (job: Job): string[] => [job.name, ...job.samples];
  const known = jobs.flatMap(answersTo);
  for (const name of names.length > 0 ? names : samples) {
    if (known.includes(name)) continue;
    throw new RunnerError(
      samples.includes(name)
        ? `${SAMPLES_FOLDER}/${name}: no recipe runs this sample.`
        : `No recipe or sample is named "${name}"; the nearest is "${nearestName(name, known)}".`,
    );
  }
  return jobs.filter((job) => names.length === 0 || answersTo(job).some((name) => names.includes(name)));
}

/** Names every missing program at once, before anything starts. */
export async function requirePrograms(jobs: Job[]): Promise<void> {
  const complaints = await Promise.all(
    Object.entries(PROGRAMS).map(async ([program, { probe, remedy }]) => {
      const users = jobs.filter(({ blocks }) => new RegExp(`\\b${program} `).test(textOf(blocks)));
      if (users.length === 0) return [];
      return runTool(program, probe, remedy).then(
        () => [],
        () => [
          `"${program}" is missing or doesn't work, and is needed by ${users.map(({ name }) => name).join(', ')}. ${remedy}`,
        ],
      );
    }),
  );
  if (complaints.flat().length > 0) throw new RunnerError(complaints.flat().join('\n'));
  await runTool('bash', ['--version'], 'The recipes are written for it.');
}
