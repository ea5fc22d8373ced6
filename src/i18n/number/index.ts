import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { NumberMessages } from './messages.ts';
import { ru } from './ru.ts';

export const numberMessages: Catalogue<NumberMessages> = { ko, ru };
