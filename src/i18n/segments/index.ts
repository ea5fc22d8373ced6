import type { Catalogue } from '../language.ts';
import { ko } from './ko.ts';
import type { SegmentsMessages } from './messages.ts';
import { ru } from './ru.ts';

export const segmentsMessages: Catalogue<SegmentsMessages> = { ko, ru };
