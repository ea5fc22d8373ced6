import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { ProgressMessages } from './messages.ts';
import { ru } from './ru.ts';

export const progressMessages: Catalogue<ProgressMessages> = { ko, ru };
