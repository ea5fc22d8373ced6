import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { RecordBytesMessages } from './messages.ts';
import { ru } from './ru.ts';

export const recordBytesMessages: Catalogue<RecordBytesMessages> = { ko, ru };
