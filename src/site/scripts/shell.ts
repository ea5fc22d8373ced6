import { remember } from '../../widgets/storage/stored.ts';
import { connectCopyButton } from './copy-code.ts';
import { connectLanguageSwitch } from './language-switch.ts';
import { storeCourseWhenQuiet } from './offline-worker.ts';
import { LANGUAGE_KEY, THEME_KEY } from './preferences.ts';
import { connectSearch } from './search-dialog.ts';
import { followSections } from './sections.ts';
import { connectTermLink } from './term-links.ts';

const root = document.documentElement;

function connectThemeSwitch(button: HTMLElement): void {
  const isDark = (): boolean => root.dataset.theme === 'dark';
  button.ariaPressed = String(isDark());
  button.addEventListener('click', () => {
    root.dataset.theme = isDark() ? 'light' : 'dark';
    button.ariaPressed = String(isDark());
    remember(THEME_KEY, root.dataset.theme);
  });
}

document.querySelectorAll<HTMLElement>('[data-theme-switch]').forEach(connectThemeSwitch);
document.querySelectorAll<HTMLAnchorElement>('[data-language-switch]').forEach(connectLanguageSwitch);
document.querySelectorAll<HTMLElement>('#oz-contents').forEach(followSections);
document.querySelectorAll<HTMLAnchorElement>('a[data-term]').forEach(connectTermLink);
document.querySelectorAll<HTMLElement>('.oz-search-button').forEach(connectSearch);
document.querySelectorAll<HTMLElement>('.expressive-code .copy button').forEach(connectCopyButton);

addEventListener('load', storeCourseWhenQuiet);

remember(LANGUAGE_KEY, root.lang);
// The back button can bring a page back without running its scripts again.
addEventListener('pageshow', () => remember(LANGUAGE_KEY, root.lang));
