export interface Finding {
  /** From the project's root. */
  file: string;
  line?: number | undefined;
  message: string;
}

export function describeFinding({ file, line, message }: Finding): string {
  return `${file}${line ? `:${line}` : ''}: ${message}`;
}
