import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { GlossaryMessages } from './messages.ts';
import { ru } from './ru.ts';

export const glossaryMessages: Catalogue<GlossaryMessages> = { ko, ru };
