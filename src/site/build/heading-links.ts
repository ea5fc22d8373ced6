import type { AstroIntegration } from 'astro';
import type { Root } from 'hast';
import { visit } from 'unist-util-visit';
import { siteMessages } from '../../i18n/site/index.ts';
import { languageOfFile } from './page-language.ts';
import { textOf } from './rehype-tables.ts';

function rehypeHeadingLinks(): (tree: Root, file: { path: string }) => void {
  return (tree, { path }) => {
    const lang = languageOfFile(path);
    visit(tree, 'element', ({ properties, children: [heading, link] }) => {
      if (!lang || !String(properties.className).includes('sl-heading-wrapper')) return;
      const label = link?.type === 'element' ? link.children.at(-1) : undefined;
      if (heading?.type !== 'element' || label?.type !== 'element') return;
      label.children = [{ type: 'text', value: siteMessages[lang].sectionLink(textOf(heading)) }];
    });
  };
}

/** Names the link beside each heading in its page's language. It must come after Starlight, which makes the links. */
export function headingLinks(): AstroIntegration {
  return {
    name: 'offset-zero:heading-links',
    hooks: {
      'astro:config:setup': ({ updateConfig }) =>
        void updateConfig({ markdown: { rehypePlugins: [rehypeHeadingLinks] } }),
    },
  };
}
