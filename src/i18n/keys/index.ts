import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { KeysMessages } from './messages.ts';
import { ru } from './ru.ts';

export const keysMessages: Catalogue<KeysMessages> = { ko, ru };
