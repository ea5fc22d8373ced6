import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { ShareMessages } from './messages.ts';
import { ru } from './ru.ts';

export const shareMessages: Catalogue<ShareMessages> = { ko, ru };
