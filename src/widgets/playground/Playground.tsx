import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Language } from '../../i18n/language.ts';
import { Frame } from '../kit/Frame.tsx';
import { useHandover, usePauseOffScreen } from '../player/hooks.ts';
import { Branches } from './Branches.tsx';
import { Boards } from './board/Boards.tsx';
import { Dock } from './Dock.tsx';
import { createDesk, DeskContext, TABS } from './desk.ts';
import { Inspector } from './inspector/Inspector.tsx';
import { Tabs } from './panels/Tabs.tsx';
import './playground.css';
import { PRESETS, type Presets } from './state/presets.ts';
import { Toolbar } from './Toolbar.tsx';
import { Undrawn } from './Undrawn.tsx';
import { useShelf } from './use-shelf.ts';
import { useShortcuts } from './use-shortcuts.ts';
import { Waiting } from './Waiting.tsx';

export function Playground({ lang, presets }: { lang: Language; presets: Presets }): JSX.Element {
  const desk = useMemo(() => createDesk(presets[PRESETS[0]]), []);
  const { sandbox, $tab } = desk;
  const shelf = useShelf(desk, presets);
  const isPlaying = useStore(sandbox.clock.$playing);
  const root = useRef<HTMLDivElement>(null);
  usePauseOffScreen(root, sandbox.clock);
  useShortcuts(sandbox);
  useEffect(() => sandbox.clock.pause, []);
  useHandover(
    'playground',
    () => ({ tab: $tab.get(), atMs: sandbox.nowMs() }),
    ({ tab, atMs }) => {
      if (TABS.includes(tab)) $tab.set(tab);
      if (Number.isFinite(atMs)) sandbox.clock.seek(atMs);
    },
  );
  return (
    <Frame lang={lang} class="oz-playground">
      <DeskContext.Provider value={desk}>
        <div class="oz-pg" ref={root} data-playing={String(isPlaying)}>
          <Toolbar shelf={shelf} presets={presets} />
          <Branches />
          <Undrawn />
          <Boards />
          <Dock shelf={shelf} />
          <Tabs shelf={shelf} />
          <Inspector />
          <Waiting />
        </div>
      </DeskContext.Provider>
    </Frame>
  );
}
