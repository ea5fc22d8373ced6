import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { slidesMessages } from '../../../i18n/slides/index.ts';
import { Choice } from '../../../widgets/kit/Choice.tsx';
import { spellCode } from '../../protocol/addresses.ts';
import { storedTalk } from '../local-talk.ts';
import { Screen } from '../projector/Screen.tsx';
import { useRemote } from '../remote.ts';
import { fragmentOf, presentPath, type Route } from '../route.ts';
import type { Talk, TalkRoom } from '../talk.ts';
import { useShowing } from '../use-showing.ts';
import { BackAndNext } from './BackAndNext.tsx';
import { Display } from './Display.tsx';
import { HeldClose } from './HeldClose.tsx';
import './lectern.css';
import { Now } from './Now.tsx';
import { Outline } from './Outline.tsx';
import { People } from './People.tsx';
import { OtherLanguage, Trouble } from './parts.tsx';
import { Results } from './Results.tsx';
import { StepControls } from './StepControls.tsx';
import { Timer } from './Timer.tsx';

const TABS = ['now', 'outline', 'people', 'results'] as const;
type Tab = (typeof TABS)[number];

function Offline({ room }: { room: TalkRoom }): JSX.Element {
  const { reconnecting } = useMessages(consoleMessages);
  return <Trouble>{useStore(room.$isCutOff) && reconnecting}</Trouble>;
}

function NotKept(): JSX.Element {
  const { notKept } = useMessages(consoleMessages);
  return <Trouble>{!useStore(storedTalk().$isKept) && notKept}</Trouble>;
}

/** A window and not a tab, so that it can be dragged to the other screen. If that is refused, the link opens a tab. */
function openWindow(event: JSX.TargetedMouseEvent<HTMLAnchorElement>): void {
  const { href, target } = event.currentTarget;
  const opened = open(href, target, 'popup,width=1280,height=720');
  opened?.focus();
  if (opened) event.preventDefault();
}

/** The console during a talk: the projector and its controls on one side, and what is private on the other. */
export function Lectern({ talk, route }: { talk: Talk; route: Route }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(consoleMessages);
  const { joined } = useMessages(slidesMessages);
  const showing = useShowing(talk);
  const [tab, setTab] = useState<Tab>('now');
  const { plan, room } = talk;
  const desk = { talk, showing };
  // A clicker's "start the show" button sends F5, which must not reload this window.
  useRemote(talk);
  return (
    <main class="oz-console oz-lectern">
      <div class="oz-console-bar">
        <h1>{plan.title[lang]}</h1>
        <span class="oz-chip">
          {room
            ? `${messages.room(spellCode(room.code))} · ${joined(showing.audience?.present ?? 0)}`
            : messages.aloneLabel}
        </span>
        <a href={fragmentOf({ type: 'start', plan: null })}>{messages.toStart}</a>
        <OtherLanguage fragment={fragmentOf(route)} />
        <a
          class="oz-button"
          data-do="projector"
          href={presentPath(lang, 'projector') + fragmentOf(route)}
          target="offset-zero-projector"
          onClick={openWindow}
        >
          {messages.openProjector}
        </a>
      </div>
      {room ? <Offline room={room} /> : <NotKept />}
      <div class="oz-lectern-sides">
        <div>
          <section class="oz-lectern-preview" aria-label={messages.onProjector}>
            <Screen showing={showing} isPreview />
          </section>
          <BackAndNext {...desk} />
          {room && <HeldClose talk={talk} room={room} />}
          <StepControls key={showing.step.id} {...desk} />
          <Display {...desk} />
        </div>
        <div>
          <Timer {...desk} />
          <div class="oz-lectern-tabs">
            <Choice<Tab>
              label={<span class="oz-hidden">{messages.console}</span>}
              options={room ? TABS : TABS.slice(0, 2)}
              value={tab}
              text={(each) => messages.tabs[each]}
              onChange={setTab}
            />
          </div>
          {tab === 'now' && <Now {...desk} />}
          {tab === 'outline' && <Outline {...desk} />}
          {tab === 'people' && room && <People room={room} />}
          {tab === 'results' && room && <Results room={room} />}
        </div>
      </div>
    </main>
  );
}
