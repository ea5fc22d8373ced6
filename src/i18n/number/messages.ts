import type { NumberLimits, NumberRefusal } from '../typed-number.ts';

/** Why a typed number was refused, given the limits it was read with. */
export type NumberMessages = Record<NumberRefusal, (limits: NumberLimits) => string>;
