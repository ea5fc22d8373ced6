import type { Finding } from '../source/finding.ts';
import { readRecipe, recipeCode } from '../source/recipe.ts';
import { pagePairs, type SourcePage } from '../source/source-page.ts';
import type { Sources } from './check.ts';
import { firstDifference, type Item } from './same-sequence.ts';

function linesOf(page: SourcePage): Item[] {
  const code = recipeCode(page).flatMap(({ lang, meta, value, position }) =>
    [`\`\`\`${lang} ${meta ?? ''}`.trim(), ...value.split('\n')].map((text, index) => ({
      text: `"${text}"`,
      line: (position?.start.line ?? 0) + index,
    })),
  );
  const links = readRecipe(page).recipe.buildsOn.sort();
  return [...code, ...links.map((name) => ({ text: `A link to the recipe of "${name}"`, line: code[0]?.line }))];
}

/** `npm run samples` runs one language's recipes, so the other's must be the same. */
export function checkSources({ pages }: Sources): Finding[] {
  return [
    ...pages.flatMap((page) => readRecipe(page).findings),
    ...pagePairs(pages).flatMap(([ko, ru]) => firstDifference(ko, linesOf(ko), ru, linesOf(ru))),
  ];
}
