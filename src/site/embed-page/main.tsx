// The embed page's one script. It runs from the head, so that the first paint is in the right theme.
import { LinkError } from '@offset-zero/sim';
import { render } from 'preact';
import type { Language } from '../../i18n/language.ts';
import { plainText } from '../../i18n/quiz/template.ts';
import { HEIGHT_MESSAGE, HEIGHT_QUESTION } from '../../widgets/scene/embed/html.ts';
import { decodeEmbed, type Embedded } from '../../widgets/scene/embed/link.ts';
import { loadAskedView } from '../../widgets/scene/views.ts';
import { EmbedPage, type Trouble } from './EmbedPage.tsx';
import './embed-page.css';

const metaOf = (name: string): string | undefined =>
  document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;

/** A single file has its scene in it, and knows the course's address only if it was told. */
const ownFragment = metaOf('scene');
const course = ownFragment ? metaOf('course') : new URL('..', location.href).href;

function followTheme(): void {
  const told = new URLSearchParams(location.search).get('theme');
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => {
    document.documentElement.dataset.theme =
      told === 'light' || told === 'dark' ? told : dark.matches ? 'dark' : 'light';
  };
  dark.addEventListener('change', apply);
  apply();
}

/** A sandbox without `allow-forms` fires no `submit`. Enter in a field comes here too, as a click on the form's button. */
function submitByHand(event: MouseEvent): void {
  const button = (event.target as Element).closest('button');
  if (button?.type !== 'submit' || !button.form) return;
  event.preventDefault();
  button.form.dispatchEvent(new Event('submit', { cancelable: true }));
}

function readScene(): Embedded | Trouble {
  try {
    return decodeEmbed(ownFragment ?? location.hash) ?? 'none';
  } catch (error) {
    if (error instanceof LinkError) return error.problem.code;
    throw error;
  }
}

let isFirst = true;
function tellHeight(): void {
  const parts = [...document.querySelectorAll('#embed > *')];
  if (parts.length === 0) return;
  const height = Math.ceil(parts.reduce((sum, part) => sum + part.getBoundingClientRect().height, 0));
  parent.postMessage({ type: HEIGHT_MESSAGE, height, isFirst }, '*');
  isFirst = false;
}
const sizes = new ResizeObserver(tellHeight);

async function show(): Promise<void> {
  const content = readScene();
  if (typeof content !== 'string') {
    document.title = plainText(content.scene.title);
    await loadAskedView(content.scene.view);
  }
  const root = document.getElementById('embed') as HTMLElement;
  sizes.disconnect();
  render(null, root);
  render(<EmbedPage lang={document.documentElement.lang as Language} content={content} course={course} />, root);
  isFirst = true;
  for (const part of root.children) sizes.observe(part);
}

followTheme();
addEventListener('click', submitByHand);
addEventListener('DOMContentLoaded', show);
addEventListener('hashchange', show);
addEventListener('message', ({ data }) => data === HEIGHT_QUESTION && tellHeight());
