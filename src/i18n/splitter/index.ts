import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { SplitterMessages } from './messages.ts';
import { ru } from './ru.ts';

export const splitterMessages: Catalogue<SplitterMessages> = { ko, ru };
