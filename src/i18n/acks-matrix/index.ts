import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { AcksMatrixMessages } from './messages.ts';
import { ru } from './ru.ts';

export const acksMatrixMessages: Catalogue<AcksMatrixMessages> = { ko, ru };
