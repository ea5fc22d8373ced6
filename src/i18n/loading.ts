import type { Language } from './language.ts';

const loads: Promise<unknown>[] = [];

/**
 * Stands in for an area's `ko.ts` or `ru.ts` in the browser bundle: an object that receives the messages
 * if the page is in that language, and otherwise stays empty and costs no request.
 * A page that shows every language at once says so with `<html data-languages="all">`.
 */
export function deferMessages(language: Language, load: () => Promise<object>): object {
  const messages = {};
  const { lang, dataset } = document.documentElement;
  if (lang === language || dataset.languages === 'all') {
    loads.push(load().then((loaded) => Object.assign(messages, loaded)));
  }
  return messages;
}

/** Resolves when every catalogue imported so far can be read. Islands wait for it by themselves. */
export async function messagesLoaded(): Promise<void> {
  await Promise.all(loads);
}
