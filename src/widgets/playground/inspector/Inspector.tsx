import { useStore } from '@nanostores/preact';
import type { ClusterView, Step } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { kitMessages } from '../../../i18n/kit/index.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { quorumMessages } from '../../../i18n/quorum/index.ts';
import { clockText } from '../../player/clock-text.ts';
import { voterOf } from '../board/layout.ts';
import { Dialog } from '../Dialog.tsx';
import { type Thing, useDesk } from '../desk.ts';
import type { Refusal } from '../state/sandbox.ts';
import { experimentOf } from '../state/workspace.ts';
import { refusalText } from '../wording.ts';
import type { Scene } from './Action.tsx';
import { BrokerActions, RackActions } from './BrokerActions.tsx';
import { ConsumerActions } from './ConsumerActions.tsx';
import './inspector.css';
import { LinkActions, NetworkActions } from './LinkActions.tsx';
import { PartitionActions } from './PartitionActions.tsx';
import { ProducerActions } from './ProducerActions.tsx';

/** What can be done, at the moment shown, to the thing that was clicked. */
export function Inspector(): JSX.Element | null {
  const inspected = useStore(useDesk().$inspected);
  return inspected && <Card {...inspected} />;
}

function Card({ thing, anchor }: { thing: Thing; anchor: HTMLElement }): JSX.Element {
  const lang = useLanguage();
  const { inspector } = playgroundMessages[lang];
  const { sandbox, $inspected, $playsOn } = useDesk();
  const view = useStore(sandbox.active.$view);
  const playsOn = useStore($playsOn);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const alert = useRef<HTMLParagraphElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => alert.current?.scrollIntoView({ block: 'nearest' }), [refusal]);
  // Going from a broker to one of its links removes the button that had the focus.
  useLayoutEffect(() => body.current?.focus(), [thing]);
  const finish = (refused: Refusal | null): void => {
    setRefusal(refused);
    if (refused) return;
    $inspected.set(null);
    if (playsOn) sandbox.clock.playTo(Number.POSITIVE_INFINITY);
  };
  const scene: Scene = {
    view,
    experiment: experimentOf(sandbox.$workspace.get()),
    act: (...steps: Step[]) => sandbox.act(...steps).then(finish),
    edit: (experiment) => sandbox.edit(experiment).then(finish),
    inspect: (other) => $inspected.set({ thing: other, anchor }),
  };
  return (
    <Dialog title={useTitle(thing, view)} anchor={anchor} onClose={() => $inspected.set(null)}>
      <div class="oz-pg-inspector" ref={body} tabIndex={-1}>
        <Actions thing={thing} scene={scene} />
        {refusal && (
          <p class="oz-refusal" role="alert" ref={alert}>
            {refusalText(lang, refusal)}
          </p>
        )}
        <div class="oz-pg-inspector-foot">
          <label class="oz-check">
            <input type="checkbox" name="plays-on" checked={playsOn} onChange={() => $playsOn.set(!playsOn)} />
            {inspector.playsOn}
          </label>
          <code>{clockText(lang, view.atMs)}</code>
        </div>
      </div>
    </Dialog>
  );
}

function useTitle(thing: Thing, view: ClusterView): string {
  const quorum = useMessages(quorumMessages);
  const kit = useMessages(kitMessages);
  const { board } = useMessages(playgroundMessages);
  switch (thing.kind) {
    case 'broker': {
      const voter = voterOf(view, thing.id);
      return (voter ? quorum[voter.isBroker ? 'node' : 'controller'] : kit.broker)(thing.id);
    }
    case 'link':
      return board.link(thing.link);
    case 'network':
      return board.network;
    case 'rack':
    case 'partition':
      return board[thing.kind](thing.name);
    default:
      return `${kit[thing.kind]} ${thing.name}`;
  }
}

function Actions({ thing, scene }: { thing: Thing; scene: Scene }): JSX.Element | null {
  switch (thing.kind) {
    case 'broker':
      return <BrokerActions id={thing.id} {...scene} />;
    case 'link':
      return <LinkActions link={thing.link} {...scene} />;
    case 'network':
      return <NetworkActions {...scene} />;
    default: {
      const Named = {
        rack: RackActions,
        partition: PartitionActions,
        producer: ProducerActions,
        consumer: ConsumerActions,
      }[thing.kind];
      return <Named name={thing.name} {...scene} />;
    }
  }
}
