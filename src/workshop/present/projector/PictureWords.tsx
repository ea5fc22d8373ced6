import type { JSX, RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lazyModule } from '../../../widgets/kit/lazy-module.ts';
import { InLanguages, useLanguages } from '../../slides/InLanguages.tsx';

/** It brings the catalogues of all views, which a talk in one language has no use for. */
const viewWords = lazyModule(() => import('./view-words.ts'));

function textsIn(root: Element): Set<string> {
  const texts = new Set<string>();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, textContent } = walker.currentNode;
    if (textContent && !parentElement?.closest('.oz-hidden, title')) texts.add(textContent.trim());
  }
  return texts;
}

/** The picture is labelled in the main language. This gives the other half of the room the words that are on it now. */
export function PictureWords({ around }: { around: RefObject<HTMLElement> }): JSX.Element | null {
  const [main, second] = useLanguages();
  const module = viewWords.useModule(second !== undefined);
  const [words, setWords] = useState<[string, string][]>([]);
  useEffect(() => {
    const picture = around.current?.querySelector('.oz-screen-picture');
    if (!picture || !module || !main || !second) return;
    const read = (): void => {
      const view = picture.querySelector<HTMLElement>('.oz-picture')?.dataset.view ?? '';
      const found = module.translatedWords(view, textsIn(picture), main, second);
      setWords((known) => (String(known) === String(found) ? known : found));
    };
    const observer = new MutationObserver(read);
    observer.observe(picture, { subtree: true, childList: true, characterData: true });
    read();
    return () => observer.disconnect();
  }, [module, main, second]);
  if (!second || words.length === 0) return null;
  return (
    <span class="oz-screen-words">
      {words.map(([word, translation]) => (
        <InLanguages key={word} text={(lang) => (lang === main ? word : translation)} />
      ))}
    </span>
  );
}
