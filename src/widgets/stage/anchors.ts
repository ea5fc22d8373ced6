import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useAfterLayout } from '../kit/after-layout.ts';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Where an element with a `data-anchor` lies in its picture. A replica's also tells where its surroundings do. */
export interface Anchor extends Box {
  partition?: Box;
  partitions?: Box;
}

export type Anchors = ReadonlyMap<string | undefined, Anchor>;

function measure(picture: HTMLElement): Anchors {
  const frame = picture.getBoundingClientRect();
  // A projector enlarges the picture with a transform, and paths are drawn in the picture's own pixels.
  const scale = frame.width / picture.offsetWidth || 1;
  const boxOf = (element: Element): Box => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const x = (value: number): number => Math.round((value - frame.x) / scale);
    const y = (value: number): number => Math.round((value - frame.y) / scale);
    return { left: x(left), top: y(top), right: x(right), bottom: y(bottom) };
  };
  return new Map(
    [...picture.querySelectorAll<HTMLElement>('[data-anchor]')].map((element) => {
      const [partition, partitions] = ['.oz-partition', '.oz-partitions'].map((selector) => {
        const around = element.closest(selector);
        return around ? boxOf(around) : undefined;
      });
      return [element.dataset.anchor, { ...boxOf(element), partition, partitions }];
    }),
  );
}

/** Measures a picture's anchors when `arrangement` changes, when a row has slid, and when the picture is resized. */
export function useAnchors(picture: RefObject<HTMLElement>, arrangement: unknown): Anchors {
  const [anchors, setAnchors] = useState<Anchors>(new Map());
  useAfterLayout(picture, (element) => setAnchors(measure(element)), [arrangement]);
  useEffect(() => {
    const element = picture.current;
    if (!element) return;
    const update = (): void => setAnchors(measure(element));
    const onSlid = ({ propertyName }: TransitionEvent): unknown => propertyName === 'transform' && update();
    const observer = new ResizeObserver(update);
    observer.observe(element);
    element.addEventListener('transitionend', onSlid);
    return () => {
      observer.disconnect();
      element.removeEventListener('transitionend', onSlid);
    };
  }, []);
  return anchors;
}
