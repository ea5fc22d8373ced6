import { createRenderer, type StarlightExpressiveCodeOptions } from '@astrojs/starlight/expressive-code';
import { select } from '@astrojs/starlight/expressive-code/hast';
import type { StarlightPlugin } from '@astrojs/starlight/types';
import { LANGUAGES } from '../../i18n/language.ts';
import { siteMessages } from '../../i18n/site/index.ts';
import { languageOfFile } from './page-language.ts';

export const codeBlocks: StarlightExpressiveCodeOptions = {
  themes: ['github-dark-default', 'github-light-default'],
  useStarlightUiThemeColors: false,
  // Contrast is corrected against the theme's own background, so it must be close to the one that we show.
  customizeTheme: (theme) => {
    theme.bg = theme.type === 'dark' ? '#131f38' : '#fffdf8';
    theme.colors['editor.background'] = theme.bg;
  },
  getBlockLocale: ({ file }) => languageOfFile(file.path) ?? /\/(ko|ru)\//.exec(file.url?.pathname ?? '')?.[1],
  // Its script would make each wide block a landmark with no name. Blocks take the focus without one, and
  // scripts/copy-code.ts works the button. The dev server answers an empty script with a 404, hence the space.
  customCreateRenderer: async (options) => ({ ...(await createRenderer(options)), jsModules: [' '] }),
  plugins: [
    {
      name: 'Focusable blocks',
      hooks: {
        postprocessRenderedBlock: ({ renderData }) => {
          Object.assign(select('pre', renderData.blockAst)?.properties ?? {}, { tabIndex: 0 });
        },
      },
    },
    {
      name: 'No second copy of the code',
      hooks: {
        postprocessRenderedBlock: ({ renderData }) => {
          delete select('.copy button', renderData.blockAst)?.properties.dataCode;
        },
      },
    },
  ],
  defaultProps: { overridesByLang: { 'bash,sh,shell,console': { frame: 'code' } } },
  styleOverrides: {
    borderRadius: 'var(--oz-radius)',
    borderColor: 'var(--oz-line)',
    borderWidth: '1px',
    codeFontFamily: 'var(--oz-mono)',
    codeFontSize: '0.85rem',
    codeLineHeight: '1.65',
    uiFontFamily: 'var(--oz-font)',
    frames: {
      frameBoxShadowCssValue: 'none',
      editorTabBarBackground: 'var(--oz-surface-2)',
      editorActiveTabIndicatorTopColor: 'transparent',
      editorActiveTabIndicatorBottomColor: 'var(--oz-accent)',
    },
  },
};

export const codeBlockLabels: StarlightPlugin = {
  name: 'offset-zero:code-block-labels',
  hooks: {
    'config:setup': () => {},
    'i18n:setup': ({ injectTranslations }) => {
      for (const lang of LANGUAGES) {
        const { copy, copied, terminal } = siteMessages[lang];
        injectTranslations({
          [lang]: {
            'expressiveCode.copyButtonTooltip': copy,
            'expressiveCode.copyButtonCopied': copied,
            'expressiveCode.terminalWindowFallbackTitle': terminal,
          },
        });
      }
    },
  },
};
