import { type LedgerEntry, type Order, ordersAfter } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { deliveryMessages } from '../../i18n/delivery/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { Icon } from '../kit/Icon.tsx';
import type { Lane, View } from '../stage/view.ts';
import { Beside, pastOf } from './Beside.tsx';

const WORST_FIRST: readonly Order['state'][] = ['phantom', 'unannounced', 'repeated', 'queued', 'agreed'];

function Shop({ sent, ...lane }: Lane & { sent: readonly LedgerEntry[] }): JSX.Element {
  const messages = useMessages(deliveryMessages);
  const past = pastOf(lane);
  const { result } = lane.player.$timeline.get();
  const orders = ordersAfter(past);
  const state = WORST_FIRST.find((each) => orders.some((order) => order.state === each));
  const hasOutbox = Object.keys(result.marks).some((name) => name.startsWith('outbox-'));
  const cellOf = ({ id }: Order, copy = 0): JSX.Element => (
    <Cell key={`${id} ${copy}`} recordKey={sent.find(({ value }) => value === id)?.key ?? null} value={id} />
  );
  return (
    <>
      <p>
        <strong>{lane.label}</strong>
        {past.facts.some(({ type }) => type === 'producer-crashed') && (
          <span class="oz-chip" data-tone="warn">
            <Icon name="bolt" /> {messages.crash}
          </span>
        )}
        {state && <b data-state={state}>{messages.orders[state]}</b>}
      </p>
      <Beside title={messages.database}>
        <div class="oz-shop-rows">
          <span data-table="orders">
            orders {orders.filter(({ isSaved }) => isSaved).map((order) => cellOf(order))}
          </span>
          {hasOutbox && (
            <span data-table="outbox">
              outbox {orders.filter(({ isInOutbox }) => isInOutbox).map((order) => cellOf(order))}
            </span>
          )}
        </div>
      </Beside>
      <div class="oz-shop-topic">
        <strong>Kafka</strong>
        <div class="oz-shop-rows">
          <span>{orders.map((order) => Array.from({ length: order.events }, (_, copy) => cellOf(order, copy)))}</span>
        </div>
      </div>
    </>
  );
}

/** Each shop's database beside its topic, and whether the two agree. */
function Shops({ lanes }: { lanes: Lane[] }): JSX.Element {
  // An order whose event is never sent has its colour from the other runs.
  const sent = lanes.flatMap(({ player }) => player.$timeline.get().result.ledger);
  return (
    <div class="oz-service">
      {lanes.map((lane, index) => (
        <div key={index} class="oz-shop" data-part={`lane:${index}`}>
          <Shop {...lane} sent={sent} />
        </div>
      ))}
    </div>
  );
}

export const view: View = { Lanes: Shops };
