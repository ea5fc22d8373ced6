/** The YAML reader's many reasons, grouped by what the writer should look for. */
export type SyntaxSlip = 'indent' | 'tab' | 'unclosed' | 'colon' | 'quote' | 'escape' | 'alias' | 'documents' | 'other';

const SLIPS: Record<string, SyntaxSlip> = {
  BAD_INDENT: 'indent',
  TAB_AS_INDENT: 'tab',
  MISSING_CHAR: 'unclosed',
  BLOCK_IN_FLOW: 'unclosed',
  BLOCK_AS_IMPLICIT_KEY: 'colon',
  MULTILINE_IMPLICIT_KEY: 'colon',
  BAD_SCALAR_START: 'quote',
  BAD_DQ_ESCAPE: 'escape',
  BAD_ALIAS: 'alias',
  ALIAS_PROPS: 'alias',
  MULTIPLE_ANCHORS: 'alias',
  MULTIPLE_DOCS: 'documents',
};

export function syntaxSlip({ reason, detail }: { reason: string; detail: string }): SyntaxSlip {
  // The reader's codes alone mislead here: a bracket left open is a bad indent to it, and a stray line a missing character.
  if (/^Flow (map|sequence)/.test(detail)) return 'unclosed';
  if (/^Implicit map keys/.test(detail)) return 'colon';
  if (/^Sequence item without|same column/.test(detail)) return 'indent';
  return SLIPS[reason] ?? 'other';
}
