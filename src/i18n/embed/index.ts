import { ko } from './ko.ts';
import { ru } from './ru.ts';

export const embedMessages = { ko, ru };
