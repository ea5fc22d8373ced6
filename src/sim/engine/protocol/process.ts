/** How a node's process ends, and how long things take on a small real one. */

export type DownCause = 'stop' | 'kill' | 'power-off' | 'wipe' | 'registration-timeout' | 'fatal-error';

export const SHUTDOWN_MS = 500;
export const BOOT_MS = 1500;
/** An admin step lasts until every broker has heard of it. */
export const ADMIN_MS = 100;
