import { interviewMessages } from '../../i18n/interview/index.ts';
import type { Language } from '../../i18n/language.ts';
import { createProgress, type QuizProgress } from '../progress/progress.ts';
import { isDue, recalledState } from '../progress/record.ts';
import { timeUntil } from '../progress/time-until.ts';

function noticeOf(lang: Language, { record, trouble }: QuizProgress): string {
  const messages = interviewMessages[lang];
  if (trouble === 'unsaved' || trouble === 'newer') return messages.unsaved;
  if (!record) return '';
  if (!record.review) return messages.learned;
  return isDue(record, Date.now()) ? messages.isDue : messages.comesBack(timeUntil(lang, record.review.atMs));
}

/**
 * Lets the learner say whether they knew the answer in a `<Question>`, on its own page or in a review.
 * Returns what reads the storage again.
 */
export function connectSelfCheck(card: HTMLElement, lang: Language, onAnswer?: (isKnown: boolean) => void): () => void {
  const store = createProgress(card.dataset.question ?? '');
  const chip = card.querySelector<HTMLElement>('.oz-chip');
  const notice = card.querySelector('[role=status]');
  const buttons = [...card.querySelectorAll<HTMLElement>('[data-knew]')];
  for (const button of buttons) {
    button.addEventListener('click', () => {
      const correct = button.dataset.knew === 'true';
      store.add({ correct, variant: 'spoken', atMs: Date.now(), isRepeatable: true });
      for (const each of buttons) each.ariaPressed = String(each === button);
      onAnswer?.(correct);
    });
  }
  store.$progress.listen((progress) => {
    const state = recalledState(progress.record);
    if (notice) notice.textContent = noticeOf(lang, progress);
    if (!chip || !state) return;
    chip.textContent = interviewMessages[lang].states[state];
    chip.dataset.tone = state === 'known' ? 'good' : 'warn';
  });
  store.refresh();
  return store.refresh;
}
