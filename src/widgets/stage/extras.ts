/** What the general stage can show beyond logs, leaders and the ISR. For lessons that come before them, `basics` leaves out the ELR, and `before-acks` acks and min ISR. */
export const EXTRAS = ['disk', 'segments', 'epochs', 'health', 'describe', 'basics', 'before-acks'] as const;

export type Extra = (typeof EXTRAS)[number];
