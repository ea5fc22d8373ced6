// Apart from html.ts, since the build's configuration imports this and can't load the engine.

/** The parts of the embed page that a single file fills in. */
export const SLOTS = { head: '<title>Offset Zero</title>', words: '<!--words-->' } as const;

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
