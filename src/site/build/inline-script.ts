import { buildSync } from 'esbuild';

const built = new Map<string, string>();

/** A script with its imports, as text for the page itself. Astro's own scripts run too late to choose the first paint. */
export function inlineScript(file: string): string {
  const known = import.meta.env.PROD && built.get(file);
  if (known) return known;
  const define = { 'process.env.NODE_ENV': '"production"' };
  const { outputFiles } = buildSync({ entryPoints: [file], bundle: true, minify: true, write: false, define });
  const code = outputFiles.map(({ text }) => text).join('');
  built.set(file, code);
  return code;
}
