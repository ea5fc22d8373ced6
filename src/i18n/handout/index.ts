import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { HandoutMessages } from './messages.ts';
import { ru } from './ru.ts';

export const handoutMessages: Catalogue<HandoutMessages> = { ko, ru };
