import { useStore } from '@nanostores/preact';
import { computed } from 'nanostores';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Playback } from '../player/playback.ts';
import type { Extra } from '../stage/extras.ts';
import './picture.css';
import '../views.css';
import type { Lane, View } from '../stage/view.ts';
import type { ViewName } from './view-names.ts';
import { useView } from './views.ts';

export interface PictureProps {
  view?: ViewName | undefined;
  lanes: readonly Playback[];
  labels?: readonly ComponentChildren[] | undefined;
  show?: readonly Extra[] | undefined;
  /** Names from the `data-part` attributes of the view. */
  focus?: readonly string[] | undefined;
}

/** A part stays lit if it is named, or lies inside or around one that is. Only the outermost is dimmed, as dimming adds up. */
function dimOutside(picture: HTMLElement, focus: readonly string[]): void {
  const parts = [...picture.querySelectorAll<HTMLElement>('[data-part]')];
  const named = parts.filter((part) => part.dataset.part?.split(' ').some((name) => focus.includes(name)));
  for (const part of parts) {
    const isLit = named.length === 0 || named.some((other) => other.contains(part) || part.contains(other));
    part.toggleAttribute('data-dim', !isLit && !part.parentElement?.closest('[data-dim]'));
  }
}

function Drawing({ view, lanes }: { view: View; lanes: Lane[] }): JSX.Element {
  if ('Lanes' in view) return <view.Lanes lanes={lanes} />;
  const [only] = lanes;
  if (only && lanes.length === 1) return <view.Run {...only} />;
  return (
    <div class="oz-picture-lanes">
      {lanes.map((lane, index) => (
        <div key={index} data-part={`lane:${index}`}>
          <p class="oz-picture-label">{lane.label}</p>
          <view.Run {...lane} />
        </div>
      ))}
    </div>
  );
}

/** Runs as a view draws them, in a lesson, a check or a workshop. */
export function Picture({ view: asked = 'stage', lanes, labels, show = [], focus = [] }: PictureProps): JSX.Element {
  const name = asked === 'stage' && lanes.some((lane) => lane.$view.get().quorum) ? 'voters' : asked;
  const view = useView(name);
  const $views = useMemo(
    () =>
      computed(
        lanes.map((lane) => lane.$view),
        (...views) => views,
      ),
    [...lanes],
  );
  const views = useStore($views);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (root.current) dimOutside(root.current, focus);
  }, [view, focus.join(), focus.length > 0 && views]);
  const drawn = lanes.map(
    (player, index): Lane => ({
      player,
      view: views[index] ?? player.$view.get(),
      show,
      label: labels?.[index] ?? null,
    }),
  );
  return (
    <div class="oz-picture" data-view={name} data-focus={focus.join(' ') || undefined} ref={root}>
      {view && <Drawing view={view} lanes={drawn} />}
    </div>
  );
}
