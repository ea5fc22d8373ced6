import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { ImportMessages } from './messages.ts';
import { ru } from './ru.ts';

export const importMessages: Catalogue<ImportMessages> = { ko, ru };
