/** What the general stage can show beyond logs, leaders and the ISR. */
export const EXTRAS = ['disk', 'segments', 'epochs', 'health', 'describe'] as const;

export type Extra = (typeof EXTRAS)[number];
