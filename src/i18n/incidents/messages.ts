export interface IncidentMessages {
  symptoms: string;
  alerts: string;
  noAlerts: string;
  producer: string;
  log: string;
  consumer: string;
  /** Above a listing taken before the others. */
  earlier: (duration: string) => string;
  running: (brokers: string) => string;
  folds: Record<'fix' | 'post-mortem', string>;
}
