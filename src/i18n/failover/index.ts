import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { FailoverMessages } from './messages.ts';
import { ru } from './ru.ts';

export const failoverMessages: Catalogue<FailoverMessages> = { ko, ru };
