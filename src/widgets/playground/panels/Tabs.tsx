import { useStore } from '@nanostores/preact';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { TABS, type Tab, useDesk } from '../desk.ts';
import { Setup } from '../forms/Setup.tsx';
import { Later } from '../Later.tsx';
import type { Shelf } from '../state/shelf.ts';
import { Differences } from './Differences.tsx';
import { Logs } from './Logs.tsx';
import './panels.css';
import { Script } from './Script.tsx';
import { Search } from './Search.tsx';
import { Story } from './Story.tsx';
import { Text } from './Text.tsx';

const PANELS: Record<Tab, ComponentType<{ shelf: Shelf | null }>> = {
  story: Story,
  differences: Differences,
  logs: Logs,
  setup: Setup,
  script: Script,
  search: Search,
  scene: () => (
    <Later load={() => import('../director/DirectorPanel.tsx')}>{({ DirectorPanel }) => <DirectorPanel />}</Later>
  ),
  text: Text,
};

export function Tabs({ shelf }: { shelf: Shelf | null }): JSX.Element {
  const messages = useMessages(playgroundMessages);
  const { sandbox, $tab, $reveals } = useDesk();
  const { compared } = useStore(sandbox.$workspace);
  const opened = useStore(sandbox.$opened);
  const reveals = useStore($reveals);
  const chosen = useStore($tab);
  const tabs = TABS.filter((tab) => tab !== 'differences' || compared !== null);
  const open = tabs.includes(chosen) ? chosen : 'story';
  const list = useRef<HTMLDivElement>(null);
  // A search goes on, and keeps its findings, while another tab is open.
  const hasSearched = useRef(false);
  hasSearched.current ||= open === 'search';
  const focus = (tab: Tab): void =>
    list.current?.querySelector<HTMLElement>(`[data-tab="${tab}"]`)?.focus({ preventScroll: true });
  useEffect(() => {
    if (reveals === 0) return;
    focus(open);
    list.current?.scrollIntoView({ block: 'start' });
  }, [reveals]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const place = tabs.indexOf(open);
    const target = { ArrowLeft: place - 1, ArrowRight: (place + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const next = target === undefined ? undefined : tabs.at(target);
    if (!next) return;
    event.preventDefault();
    $tab.set(next);
    focus(next);
  };
  return (
    <div class="oz-pg-tabs">
      <div role="tablist" ref={list} aria-label={messages.views} onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            type="button"
            role="tab"
            key={tab}
            id={`oz-tab-${tab}`}
            data-tab={tab}
            aria-selected={tab === open}
            aria-controls={tab === open ? `oz-panel-${tab}` : undefined}
            tabIndex={tab === open ? 0 : -1}
            onClick={() => $tab.set(tab)}
          >
            {messages.tabs[tab]}
          </button>
        ))}
      </div>
      {tabs
        .filter((tab) => tab === open || (tab === 'search' && hasSearched.current))
        .map((tab) => {
          const Panel = PANELS[tab];
          return (
            <div
              role="tabpanel"
              key={tab}
              id={`oz-panel-${tab}`}
              aria-labelledby={`oz-tab-${tab}`}
              hidden={tab !== open}
            >
              {/* Nothing that a panel holds outlasts the work that it was about. */}
              <Panel key={opened} shelf={shelf} />
            </div>
          );
        })}
    </div>
  );
}
