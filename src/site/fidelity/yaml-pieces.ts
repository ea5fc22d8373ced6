import { CST, Lexer } from 'yaml';

export interface Piece {
  text: string;
  kind: 'key' | 'comment' | 'plain';
}

const MARKERS: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/** A file in pieces to colour. Shiki's markup for it would outweigh the rest of a comparison page. */
export function yamlPieces(source: string): Piece[] {
  const tokens = [...new Lexer().lex(source)].filter((token) => !MARKERS.includes(token));
  return tokens.map((text, index) => {
    if (text.startsWith('#')) return { text, kind: 'comment' };
    return { text, kind: tokens[index + 1] === ':' ? 'key' : 'plain' };
  });
}
