/** What to do about a write that failed, if the disk is the cause. Another folder would not have the rooms. */
export function diskAdvice(error: unknown): string | null {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOSPC' || code === 'EDQUOT' || message.includes('disk is full')) {
    return 'The disk is full. Free some space on it, and keep the same data folder.';
  }
  // This build of SQLite reports any failed write so, for want of space too.
  if (!message.includes('disk I/O error')) return null;
  return 'The disk may be full or unplugged. Free some space on it or plug it in, and keep the same data folder.';
}
