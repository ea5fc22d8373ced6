import type { Standing } from '@offset-zero/sim';

export interface RetentionMessages {
  timeline: {
    question(day: number): string;
    check: string;
    verdict(isRight: boolean, day: number, survivors: string): string;
    day(day: number): string;
    nextDay: string;
    axis: string;
    within: string;
    overdue: string;
    segment(baseOffset: number): string;
    active: string;
    empty: string;
    expires(day: number): string;
    deleted(day: number): string;
    fresh: string;
  };
  compaction: {
    write: string;
    delete: string;
    wait: string;
    quiet: string;
    active: string;
    closed: string;
    standings: Record<Standing, string>;
    gap: string;
    left(duration: string): string;
    due: string;
    table: string;
    noKeys: string;
  };
}
