import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export interface Layout {
  /** The value of `data-layout`. */
  name: string;
  /** It is tried only while those before it come out at less than this scale. */
  below: number;
}

export interface FitProps {
  /** The largest scale. */
  most?: number;
  /** The preferred first. The one that comes out largest stays. */
  layouts?: readonly Layout[];
  class?: string;
  style?: JSX.CSSProperties;
  /** Given, the content is measured again only when this or a size changes: for a picture that is redrawn often. */
  steadyFor?: unknown;
  children: ComponentChildren;
}

const LEAST_SCALE = 0.3;
const HALVINGS = 6;
/** A later layout must be this much larger to be worth leaving the preferred one. */
const WORTH_IT = 1.08;

function fit(box: HTMLElement, content: HTMLElement, most: number, layouts: readonly Layout[]): void {
  const { clientWidth: width, clientHeight: height } = box;
  if (width === 0) return;
  const wide = [content, ...content.querySelectorAll('.oz-partition-head')];
  // A log is held to the room that was set aside for it. One that has outgrown that room scrolls.
  const logs = [...content.querySelectorAll<HTMLElement>('.oz-replica-rows')];
  const isNarrowEnough = (): boolean =>
    wide.every((each) => each.scrollWidth <= each.clientWidth + 1) &&
    logs.every((log) => log.offsetWidth <= (log.parentElement?.clientWidth ?? 0) + 1);
  const fits = (layout: string, scale: number): boolean => {
    content.dataset.layout = layout;
    content.style.width = `${width / scale}px`;
    return content.offsetHeight * scale <= height && isNarrowEnough();
  };
  const largest = (layout: string, least: number): number => {
    if (fits(layout, most)) return most;
    let [low, high] = [least, most];
    for (let round = 0; round < HALVINGS; round++) {
      const middle = (low + high) / 2;
      [low, high] = fits(layout, middle) ? [middle, high] : [low, middle];
    }
    return low;
  };
  const preferred = layouts[0]?.name ?? '';
  let best = { layout: preferred, scale: largest(preferred, LEAST_SCALE) };
  for (const { name: layout, below } of layouts.slice(1)) {
    const least = best.scale * WORTH_IT;
    if (best.scale < below && least <= most && fits(layout, least)) best = { layout, scale: largest(layout, least) };
  }
  fits(best.layout, best.scale);
  content.style.scale = String(best.scale);
  box.style.setProperty('--spare', `${Math.max(0, height - content.offsetHeight * best.scale)}px`);
}

/** Fills its place with its content at the largest scale at which nothing is cut off. */
export function Fit({ most = 1, layouts = [], class: extra = '', style, steadyFor, children }: FitProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const refit = useRef(() => {});
  refit.current = () => box.current && content.current && fit(box.current, content.current, most, layouts);
  useLayoutEffect(() => void refit.current(), [steadyFor ?? children, most]);
  useLayoutEffect(() => {
    let frame = 0;
    // In the next frame, because changing a size inside its own observer is reported as an error.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => refit.current());
    });
    for (const element of [box.current, content.current]) if (element) observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, []);
  return (
    <div class={`oz-fit ${extra}`} style={style} ref={box}>
      <div ref={content}>{children}</div>
    </div>
  );
}
