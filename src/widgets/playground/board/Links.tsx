import type { Link } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { kitMessages } from '../../../i18n/kit/index.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Icon } from '../../kit/Icon.tsx';
import { faultOn } from '../../kit/offers.ts';
import type { BoardParts } from './layout.ts';
import './links.css';

/** Nine brokers have 36 links. Past this many brokers only broken links are drawn, and a list holds them all. */
const MOST_FULLY_LINKED = 3;

/** Each link is a wire from the middle of one broker's column to the middle of the other's. */
export function Links({ view, brokers, inspect }: BoardParts): JSX.Element {
  const { board } = useMessages(playgroundMessages);
  const { brokerStates } = useMessages(kitMessages);
  const wires = brokers
    .flatMap((a, from) =>
      brokers.slice(from + 1).map((b, gap) => ({ link: [a.id, b.id] as Link, from, span: gap + 1 })),
    )
    .map((wire) => ({ ...wire, fault: faultOn(view, wire.link) }))
    .filter(({ fault }) => fault || brokers.length <= MOST_FULLY_LINKED)
    .sort((a, b) => a.span - b.span);
  return (
    <div class="oz-pg-row" data-every-link={brokers.length <= MOST_FULLY_LINKED ? '' : undefined}>
      <button
        type="button"
        class="oz-pg-row-head"
        data-control="network"
        aria-haspopup="dialog"
        onClick={inspect({ kind: 'network' })}
      >
        <span>{board.network}</span>
      </button>
      <div class="oz-pg-wires">
        {wires.map(({ link, from, span, fault }) => {
          const state = fault && (fault.cut ? 'cut' : 'slow');
          return (
            <button
              type="button"
              key={link.join()}
              class="oz-pg-wire"
              data-link={link.join('-')}
              data-state={state}
              style={{ gridColumn: `${2 * from + 2} / span ${2 * span}` }}
              aria-haspopup="dialog"
              aria-label={[board.link(link), state && brokerStates[state]].filter(Boolean).join(', ')}
              onClick={inspect({ kind: 'link', link })}
            >
              <span>
                {state && <Icon name={state === 'cut' ? 'cut' : 'wait'} />}
                {(span > 1 || brokers.length <= MOST_FULLY_LINKED) && link.join('–')}
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
