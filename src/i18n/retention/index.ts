import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { RetentionMessages } from './messages.ts';
import { ru } from './ru.ts';

export const retentionMessages: Catalogue<RetentionMessages> = { ko, ru };
