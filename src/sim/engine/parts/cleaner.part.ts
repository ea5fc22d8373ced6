export { cleanLog as cleaner } from '../nodes/broker/cleaner.ts';
