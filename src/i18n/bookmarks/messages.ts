/** What a group has made of one offset. */
export type Progress = 'processed' | 'repeated' | 'held' | 'skipped';

export interface BookmarkMessages {
  logStart: string;
  logEnd: string;
  position: string;
  commit: string;
  lag: string;
  none: string;
  notStarted: string;
  progress: Record<Progress, string>;
  /** For a screen reader. */
  offsetsThatAre(progress: string, offsets: string): string;
  group: string;
  tools: Record<'read' | 'take' | 'process' | 'commit' | 'crash' | 'send' | 'seek' | 'time', string>;
  hoursAgo(hours: number): string;
}
