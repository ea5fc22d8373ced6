import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { KitMessages } from './messages.ts';
import { ru } from './ru.ts';

export const kitMessages: Catalogue<KitMessages> = { ko, ru };
