// Astro's loader for islands, cut down to what a chapter has: `client:visible`, no slots, and plain data as props.
// build/light-islands.ts puts it in the pages for which that is enough.

/** Astro writes each value with its type: 0 for a plain one or an object, 1 for an array, 11 for an infinity. */
type Tagged = [0, unknown] | [1, Tagged[]] | [11, number];

function revive([type, value]: Tagged): unknown {
  if (type === 1) return value.map(revive);
  if (type === 11) return value / 0;
  if (typeof value !== 'object' || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, revive(field)]));
}

for (const island of document.querySelectorAll('astro-island')) {
  const attribute = (name: string): string => island.getAttribute(name) ?? '';
  const observer = new IntersectionObserver(async (entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    const load = (name: string) => import(/* @vite-ignore */ attribute(name));
    const [code, renderer] = await Promise.all([load('component-url'), load('renderer-url')]);
    const props = revive([0, JSON.parse(attribute('props'))]);
    await renderer.default(island)(code[attribute('component-export')], props, {}, {});
    island.removeAttribute('ssr');
  });
  // The island itself has no box.
  for (const child of island.children) observer.observe(child);
}

export {};
