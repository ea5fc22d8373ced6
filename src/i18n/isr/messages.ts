/** Durations arrive formatted. */
export interface IsrMessages {
  inside: string;
  outside: string;
  caughtUp: string;
  read(consumer: string, count: number): string;
  timer(lag: string, limit: string): string;
  latency: string;
  waiting: string;
  sentAt: string;
  plotSummary(count: number, longest: string, latest: string): string;
  noWrites: string;
  noEvents: string;
}
