/** `when` names an option or a case of the quiz: the paragraph is shown only if that holds in the run. */
export interface Paragraph {
  text: string;
  when?: string | undefined;
}

/** What one language says in one quiz. Each text is a template (template.ts). */
export interface Wording {
  title: string;
  question: string;
  marks: Record<string, string>;
  /** Of the options, events, items or conditions of the goal, by id. */
  labels: Record<string, string>;
  /** For an item that has no label of its own. */
  item: string;
  feedback: Record<string, Paragraph[]>;
  hints: string[];
  explanation: Paragraph[];
}
