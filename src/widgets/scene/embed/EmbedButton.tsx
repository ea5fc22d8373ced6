import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useLanguage } from '../../../i18n/context.ts';
import { embedMessages } from '../../../i18n/embed/index.ts';
import { lazyComponent } from '../../kit/lazy-component.tsx';
import { coursePath } from '../../share/path.ts';
import type { Embedded } from './link.ts';

const EmbedPanel = lazyComponent(() => import('./EmbedPanel.tsx').then((module) => module.EmbedPanel));

/** In the foot of a lesson's scene. It embeds the scene as written, whatever the learner has changed. */
export function EmbedButton({ name, scene, guess }: Embedded & { name: string }): JSX.Element {
  const lang = useLanguage();
  const [isOpen, setOpen] = useState(false);
  const embedded = useMemo(() => {
    const lesson = location.pathname.slice(coursePath(lang).length).replace(/\/?(index\.html)?$/, '');
    return { scene, guess, lesson: lesson || undefined };
  }, [scene, guess]);
  return (
    <>
      <button type="button" data-control="embed" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {embedMessages[lang].embed}
      </button>
      {isOpen && <EmbedPanel name={name} embedded={embedded} />}
    </>
  );
}
