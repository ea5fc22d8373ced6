import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useLanguage } from '../../i18n/context.ts';
import './question.css';
import { connectSelfCheck } from './self-check.ts';

/** The question as its own page has it, so that its text is written and rendered once. */
export async function fetchQuestion(pageHref: string, name: string): Promise<HTMLElement> {
  const page = new DOMParser().parseFromString(await (await fetch(pageHref)).text(), 'text/html');
  const card = page.getElementById(`quiz-${name}`);
  if (!card) throw new Error(`${pageHref} has no question ${name}.`);
  return card;
}

export function SpokenReview({ card, onAnswer }: { card: HTMLElement; onAnswer(isKnown: boolean): void }): JSX.Element {
  const lang = useLanguage();
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    holder.current?.replaceChildren(card);
    connectSelfCheck(card, lang, onAnswer);
  }, [card]);
  return <div class="oz-spoken-review" ref={holder} />;
}
