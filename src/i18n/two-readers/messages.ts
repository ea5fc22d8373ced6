export interface TwoReadersMessages {
  log: string;
  queue: string;
  holds(count: number): string;
  position(offset: number): string;
  nothing: string;
  read: string;
  rewind: string;
  send: string;
}
