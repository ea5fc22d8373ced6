export interface BrokerMapMessages {
  rack(name: string): string;
  running: string;
  /** A replica as a screen reader says it. */
  replica(partition: number, role: 'leader' | 'inSync' | 'outOfSync'): string;
  legend: { leader: string; inSync: string; outOfSync: string };
  layout: string;
  layouts: Record<'byRack' | 'byNumber' | 'twoRacks', string>;
  copies(factor: number, minimum: number): string;
  hint: Record<'pairs' | 'racks', string>;
  table: Record<'pairs' | 'racks', string>;
  /** Read out for a cell of the table. */
  outage(brokers: string, writable: number, total: number): string;
  writable(count: number, total: number): string;
  writes: Record<'accepted' | 'refused' | 'offline', string>;
}
