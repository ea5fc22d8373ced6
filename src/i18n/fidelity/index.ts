import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { FidelityMessages } from './messages.ts';
import { ru } from './ru.ts';

export const fidelityMessages: Catalogue<FidelityMessages> = { ko, ru };
