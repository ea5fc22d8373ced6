/** What the general stage can show beyond logs, leaders and the ISR. `basics` leaves out the ELR, for a lesson that comes before it. */
export const EXTRAS = ['disk', 'segments', 'epochs', 'health', 'describe', 'basics'] as const;

export type Extra = (typeof EXTRAS)[number];
