import { ko } from './ko.ts';
import { ru } from './ru.ts';

export const approximationMessages = { ko, ru };
