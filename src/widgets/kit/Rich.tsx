import type { JSX } from 'preact';
import type { Span } from '../../i18n/quiz/template.ts';

export function Rich({ spans }: { spans: readonly Span[] }): JSX.Element {
  return (
    <>
      {spans.map(({ text, code, bold }, index) => {
        const inner = code ? <code key={index}>{text}</code> : text;
        return bold ? <strong key={index}>{inner}</strong> : inner;
      })}
    </>
  );
}

export function Paragraphs({ paragraphs }: { paragraphs: readonly Span[][] }): JSX.Element {
  return (
    <>
      {paragraphs.map((spans, index) => (
        <p key={index}>
          <Rich spans={spans} />
        </p>
      ))}
    </>
  );
}
