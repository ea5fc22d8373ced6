export { placeAsOtherClient as partitioners } from '../nodes/producer/other-partitioners.ts';
