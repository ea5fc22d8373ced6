export const whole = (count: number): string => count.toLocaleString('en-US');

export const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
