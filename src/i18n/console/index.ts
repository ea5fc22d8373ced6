import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import { ru } from './ru.ts';

export type ConsoleMessages = typeof ru;

export const consoleMessages: Catalogue<typeof ru> = { ko, ru };
