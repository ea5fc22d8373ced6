export interface AcksMatrixMessages {
  minimum: string;
  failures(count: number): string;
  write(can: boolean): string;
  read(can: boolean): string;
  lose(can: boolean): string;
  hint: string;
  opened(minimum: number, failures: number): string;
  runs: Record<'outage' | 'loss', string>;
}
