import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { FaultSearchMessages } from './messages.ts';
import { ru } from './ru.ts';

export const faultSearchMessages: Catalogue<FaultSearchMessages> = { ko, ru };
