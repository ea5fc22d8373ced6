import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { ConsoleMessages } from './messages.ts';
import { ru } from './ru.ts';

export const consoleMessages: Catalogue<ConsoleMessages> = { ko, ru };
