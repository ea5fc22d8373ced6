// Shows a chapter one lesson at a time. It stands in the page after the last lesson, and runs before any is painted.
import { mergedReading, READING_KEY, type Reading, toReading } from '../../widgets/progress/reading.ts';
import { recall, recallJson, remember } from '../../widgets/storage/stored.ts';
import { READING_MODE_KEY } from './preferences.ts';
import { READING_LINE, topOf } from './sections.ts';
import { openFoldsAround, targetOf } from './target.ts';

const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];

const root = document.documentElement;
const lessons = all('.oz-lesson');
const chapter = all('[data-chapter]')[0]?.dataset.chapter ?? '';
const [wholeSwitch] = all('[data-whole-switch]');
const offers = all('.oz-resume');
let current: HTMLElement | undefined;
// Not the widgets' store, whose library every chapter would then load twice.
let reading = toReading(recallJson(READING_KEY));

const anchorOf = (lesson: HTMLElement): string => lesson.dataset.lesson ?? '';
const lessonNamed = (anchor: unknown): HTMLElement | undefined => lessons.find((each) => anchorOf(each) === anchor);
const lessonAround = (element: Element | null): HTMLElement | undefined =>
  lessons.find((each) => each.contains(element));
const isWhole = (): boolean => root.dataset.reading === 'whole';
const isFinished = (anchor = ''): boolean => reading.finished[chapter]?.includes(anchor) ?? false;

function markFinished(): void {
  for (const link of all('[data-lesson-link]'))
    link.toggleAttribute('data-finished', isFinished(link.dataset.lessonLink));
}

/** A storage that is blocked or full stops nobody: the record then lasts as long as the page. */
function keep(next: Reading): void {
  reading = next;
  remember(READING_KEY, JSON.stringify(next));
  markFinished();
}

/** Another tab may have written since, or another page while this one waited behind the back button. */
function catchUp(): void {
  reading = toReading(recallJson(READING_KEY));
  markFinished();
}

function setWhole(isOn: boolean): void {
  root.dataset.reading = isOn ? 'whole' : 'lessons';
  wholeSwitch?.setAttribute('aria-checked', String(isOn));
}

/** The build lists all that a lesson's first widget needs, which would otherwise be found one file after another. */
function preloadScripts(anchor: string): void {
  const list = document.querySelector<HTMLTemplateElement>(`[data-scripts-of="${anchor}"]`);
  if (list) document.head.append(list.content);
}

function show(lesson: HTMLElement | undefined): void {
  if (!lesson || lesson === current) return;
  current?.removeAttribute('data-open');
  current = lesson;
  const anchor = anchorOf(lesson);
  lesson.toggleAttribute('data-open', true);
  preloadScripts(anchor);
  if (isFinished(anchor)) lesson.toggleAttribute('data-revealed', true);
  root.toggleAttribute('data-later-lesson', lesson !== lessons[0]);
  for (const place of all('[data-lesson-place]')) place.hidden = place.dataset.lessonPlace !== anchor;
  for (const link of all('[data-lesson-link]')) link.ariaCurrent = link.dataset.lessonLink === anchor ? 'step' : null;
}

function notePlace(): void {
  if (!current) return;
  const number = lessons.indexOf(current) + 1;
  keep({ ...reading, last: { chapter, anchor: anchorOf(current), number, count: lessons.length, atMs: Date.now() } });
}

/** Puts on show what a hash names, so that the browser can scroll to it. */
function uncover(hash: string): HTMLElement | undefined {
  const target = targetOf(hash);
  const lesson = lessonAround(target);
  if (!target || !lesson) return undefined;
  show(lesson);
  openFoldsAround(target);
  if (target.id !== anchorOf(lesson) && !target.checkVisibility()) lesson.toggleAttribute('data-revealed', true);
  return target;
}

/** An address may name no lesson, as the skip link's does, so each entry of the history remembers its own. */
function followAddress(): HTMLElement | undefined {
  const target = uncover(location.hash);
  if (!target) show(lessonNamed(history.state?.lesson) ?? (location.hash ? current : undefined) ?? lessons[0]);
  if (current) history.replaceState({ ...history.state, lesson: anchorOf(current) }, '');
  return target;
}

/** The link that was pressed has gone with its lesson, and would take the keyboard's place along. */
function focusOn(target: HTMLElement | undefined): void {
  const isChapterStart = !isWhole() && current === lessons[0] && (!target || target.id === current?.dataset.lesson);
  const place = isChapterStart ? targetOf('#_top') : target;
  if (!place) return;
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
}

/** Where the learner left off in this chapter, unless that is its start or they have finished it. */
function lessonToResume(): HTMLElement | undefined {
  const { last } = reading;
  const afterFinished = lessons[lessons.findLastIndex((each) => isFinished(anchorOf(each))) + 1];
  const lesson = (afterFinished && last?.chapter === chapter && lessonNamed(last.anchor)) || afterFinished;
  return lesson === lessons[0] ? undefined : lesson;
}

function finish(lesson: HTMLElement | undefined): void {
  const isHeld = !isWhole() && lesson?.matches(':not([data-revealed]):has(> :not(details) [data-holding])');
  if (lesson && !isHeld) keep(mergedReading(reading, { last: null, finished: { [chapter]: [anchorOf(lesson)] } }));
}

setWhole(recall(READING_MODE_KEY) === 'whole');
const resumed = !followAddress() && current === lessons[0] && lessonToResume();
const offer = resumed && offers[lessons.indexOf(resumed)];
// While the offer stands, the place that it leads to is not overwritten.
if (offer) offer.hidden = false;
else notePlace();

markFinished();
addEventListener('storage', catchUp);
addEventListener('pageshow', ({ persisted }) => persisted && catchUp());

addEventListener('click', ({ target, defaultPrevented, ctrlKey, metaKey, shiftKey, altKey }) => {
  const link = target instanceof Element ? target.closest('a') : null;
  if (!link || defaultPrevented || ctrlKey || metaKey || shiftKey || altKey) return;
  if (link.closest('.oz-lesson-end')) finish(lessonAround(link));
  // A link to the address that is already open fires no event, though its fold may have been shut since.
  if (link.href === location.href) uncover(link.hash);
});

addEventListener('popstate', () => {
  // The browser restores the scroll of an entry that has been seen before.
  const isNew = !history.state?.lesson;
  const target = followAddress();
  if (isNew && target) target.checkVisibility() ? target.scrollIntoView() : scrollTo(0, 0);
  for (const each of offers) each.hidden ||= current !== lessons[0];
  notePlace();
});
addEventListener('hashchange', () => {
  const target = targetOf(location.hash);
  if (!target || lessonAround(target)) focusOn(target ?? undefined);
});

addEventListener(
  'scroll',
  () => {
    if (!isWhole()) return;
    const lesson = lessons.findLast((each) => topOf(each) < innerHeight * READING_LINE) ?? lessons[0];
    if (lesson === current) return;
    show(lesson);
    notePlace();
  },
  { passive: true },
);

wholeSwitch?.addEventListener('click', () => {
  if (!current) return;
  const top = topOf(current);
  const wasWhole = isWhole();
  setWhole(!wasWhole);
  remember(READING_MODE_KEY, wasWhole ? 'lessons' : 'whole');
  scrollBy(0, topOf(current) - top);
  if (wasWhole) history.replaceState({ ...history.state, lesson: anchorOf(current) }, '', `#${anchorOf(current)}`);
});

// Only the lower half of the window counts: a jump to a heading shows the end of the lesson before it, above.
const ends = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) finish(lessonAround(target));
  },
  { rootMargin: '-50% 0px 0px' },
);
for (const end of all('.oz-lesson-end')) ends.observe(end);
