export interface EditorMessages {
  label: string;
  hint: string;
  apply: string;
  discard: string;
  /** Undoes `discard`. */
  bringBack: string;
  states: { same: string; ready: string; applied: string };
  mistakes(count: number): string;
  place(line: number, column: number): string;
  more(count: number): string;
  /** The experiment was changed by other means while the text was unfinished. */
  overtaken: string;
  /** The text is one of the kinds that are imported. */
  notAnExperiment: string;
  /** Why unfinished text will not outlive the page. */
  notKept: { secret: string; storage: string };
  file: {
    open: string;
    save: string;
    saveUnfinished: string;
    saved(name: string): string;
    refused(name: string): string;
    unreadable: string;
    inEditor: string;
  };
}
