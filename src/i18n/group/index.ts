import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { GroupMessages } from './messages.ts';
import { ru } from './ru.ts';

export const groupMessages: Catalogue<GroupMessages> = { ko, ru };
