import { connectLanguageSwitch } from './language-switch.ts';
import { LANGUAGE_KEY, remember, THEME_KEY } from './preferences.ts';
import { followSections } from './sections.ts';
import { connectTermCard } from './term-cards.ts';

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
document.querySelectorAll<HTMLAnchorElement>('a[data-term]').forEach(connectTermCard);

remember(LANGUAGE_KEY, root.lang);
// The back button can bring a page back without running its scripts again.
addEventListener('pageshow', () => remember(LANGUAGE_KEY, root.lang));
