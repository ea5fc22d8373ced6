import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Nodes, Root } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement, MdxjsEsm } from 'mdast-util-mdx';
import { visit } from 'unist-util-visit';

export const EMBEDS_DIRECTORY = fileURLToPath(new URL('../embeds/', import.meta.url));

export type EmbedNode = (MdxJsxFlowElement | MdxJsxTextElement) & { name: string };

/** A capitalised tag in MDX. */
export function isEmbed(node: Nodes): node is EmbedNode {
  return (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') && /^[A-Z]/.test(node.name ?? '');
}

/** The names that a page imports by itself. */
export function importedNames(tree: Root): Set<string> {
  const statements = tree.children.flatMap((node) => (node.type === 'mdxjsEsm' ? (node.data?.estree?.body ?? []) : []));
  const specifiers = statements.flatMap((node) => (node.type === 'ImportDeclaration' ? node.specifiers : []));
  return new Set(specifiers.map((specifier) => specifier.local.name));
}

function importNode(name: string, path: string): MdxjsEsm {
  return {
    type: 'mdxjsEsm',
    value: `import ${name} from ${JSON.stringify(path)};`,
    data: {
      estree: {
        type: 'Program',
        sourceType: 'module',
        body: [
          {
            type: 'ImportDeclaration',
            specifiers: [{ type: 'ImportDefaultSpecifier', local: { type: 'Identifier', name } }],
            source: { type: 'Literal', value: path },
            attributes: [],
          },
        ],
      },
    },
  };
}

/** Imports the embeds that a page uses, and no others, and tells each the line it stands on. */
export function remarkEmbeds(): (tree: Root) => void {
  return (tree) => {
    const ownImports = importedNames(tree);
    const used = new Map<string, string>();
    visit(tree, (node) => {
      if (!isEmbed(node) || ownImports.has(node.name)) return;
      const path = join(EMBEDS_DIRECTORY, `${node.name}.astro`);
      if (!existsSync(path)) return;
      used.set(node.name, path);
      node.attributes.push({ type: 'mdxJsxAttribute', name: 'data-line', value: String(node.position?.start.line) });
    });
    tree.children.unshift(...[...used].map(([name, path]) => importNode(name, path)));
  };
}
