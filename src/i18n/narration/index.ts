import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { NarrationMessages } from './messages.ts';
import { ru } from './ru.ts';

export const narrationMessages: Catalogue<NarrationMessages> = { ko, ru };
