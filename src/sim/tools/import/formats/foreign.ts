/** Files that only mean something once their own tool has worked them out. They are refused by name. */

import { placeOf } from '../report.ts';
import type { Document } from '../tree.ts';
import { at, type Line } from '../tree.ts';
import type { ForeignFormat, ImportProblem } from '../types.ts';

const TELLING_LINES: [ForeignFormat, RegExp][] = [
  ['terraform', /^\s*(?:(?:resource|data) +"[\w-]+" +"[\w-]+"|(?:module|provider|variable) +"[\w-]+"|terraform) *\{/],
  ['helm', /^[^#]*\{\{-? *(?:\$?\.(?:Values|Release|Chart)\b|include "|toYaml )/],
  ['helm', /^[^#]*--set(?:-\w+)?[ =]["']?(?:kafka\.)?(?:provisioning\.topics|extraConfig|overrideConfiguration)/],
];
const CHART_KEYS =
  'replicaCount provisioning extraConfig extraConfigYaml overrideConfiguration configurationOverrides cp-kafka kraft extraEnvVars fullnameOverride nameOverride'.split(
    ' ',
  );

export function foreignFormatOf(lines: readonly Line[]): ImportProblem | undefined {
  for (const [format, pattern] of TELLING_LINES) {
    const line = lines.find(({ text }) => pattern.test(text));
    if (line) return { code: 'foreign-format', format, ...placeOf(line) };
  }
  return undefined;
}

/** A chart's values, at the top or under the name of a subchart or a kind of node. */
export function isHelmValues({ label, tree }: Document): boolean {
  const parts = [tree, at(tree, 'kafka'), at(tree, 'controller'), at(tree, 'broker')];
  return /(^|[/\\.-])values[\w.-]*\.ya?ml/.test(label) || parts.some((part) => CHART_KEYS.some((key) => at(part, key)));
}
