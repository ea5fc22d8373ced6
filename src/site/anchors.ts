import type { Nodes } from 'mdast';
import { type TermId, termNamed } from '../i18n/glossary/terms.ts';
import { isEmbed } from './source/remark-embeds.ts';
import { explicitId } from './source/remark-heading-ids.ts';

export const termAnchor = (id: TermId): string => `term-${id}`;

function attributeOf(node: Nodes, tag: string, name: string): string | undefined {
  if (!isEmbed(node) || node.name !== tag) return undefined;
  const value = node.attributes.find((each) => 'name' in each && each.name === name)?.value;
  return typeof value === 'string' ? value : undefined;
}

/** The glossary's term that a `<NewTerm>` introduces. */
export function termIntroducedBy(node: Nodes): TermId | undefined {
  return termNamed(attributeOf(node, 'NewTerm', 'en') ?? '');
}

/** The id that a heading or a tag of a page's source will have in its HTML. */
export function anchorOf(node: Nodes): string | undefined {
  if (node.type === 'heading') return explicitId(node);
  const quiz = attributeOf(node, 'Quiz', 'name');
  const term = termIntroducedBy(node);
  return quiz ? `quiz-${quiz}` : term ? termAnchor(term) : attributeOf(node, 'Anchor', 'id');
}
