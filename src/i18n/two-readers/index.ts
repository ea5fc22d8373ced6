import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { TwoReadersMessages } from './messages.ts';
import { ru } from './ru.ts';

export const twoReadersMessages: Catalogue<TwoReadersMessages> = { ko, ru };
