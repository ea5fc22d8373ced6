import { type ClusterView, type Link, quorumStanding, voterStanding } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { quorumMessages } from '../../i18n/quorum/index.ts';
import { Icon } from '../kit/Icon.tsx';

const TONES = { deciding: 'good', electing: 'warn', 'no-majority': 'bad' } as const;

type Click = (event: { currentTarget: HTMLElement }) => void;

export interface VoterStripProps {
  view: ClusterView;
  /** Given, voters and broken links are buttons. */
  onVoter?(id: number): Click;
  onLink?(link: Link): Click;
}

function Item({ onClick, ...props }: { onClick: Click | undefined; children: ComponentChildren }): JSX.Element {
  return onClick ? <button type="button" aria-haspopup="dialog" onClick={onClick} {...props} /> : <span {...props} />;
}

/** The voters with their roles, their broken links, and whether they have a majority. */
export function VoterStrip({ view: { quorum, links }, onVoter, onLink }: VoterStripProps): JSX.Element | null {
  const messages = useMessages(quorumMessages);
  const { brokerStates } = useMessages(kitMessages);
  if (!quorum) return null;
  const { voters, majority } = quorum;
  const { present, state } = quorumStanding(quorum, links);
  return (
    <div class="oz-voter-strip" data-part="quorum" data-standing={state}>
      <p>
        <strong>KRaft</strong>
        <span class="oz-chip" data-tone={TONES[state]}>
          {messages.states[state]}
        </span>
        <small>{messages.tally(present, voters.length, majority)}</small>
      </p>
      <div class="oz-voter-list">
        {voters.map((voter) => {
          const { id, rack, isBroker } = voter;
          const role = voterStanding(voter);
          return (
            <Item key={id} data-voter={id} data-role={role} data-part={`controller:${id}`} onClick={onVoter?.(id)}>
              <strong>{(isBroker ? messages.node : messages.controller)(id)}</strong>{' '}
              <small>
                {role === 'active' && <Icon name="crown" />}
                {role === 'down' && <Icon name="cross" />}
                {messages.roles[role]}
              </small>{' '}
              {rack !== null && <em>{rack}</em>}
            </Item>
          );
        })}
      </div>
      <div class="oz-voter-links">
        {links
          .filter(({ link }) => voters.some(({ id }) => link.includes(id)))
          .map(({ link, cut }) => (
            <Item key={link.join()} data-voter-link={link.join('-')} onClick={onLink?.(link)}>
              <Icon name={cut ? 'cut' : 'wait'} />
              {link.join('–')} {brokerStates[cut ? 'cut' : 'slow']}
            </Item>
          ))}
      </div>
    </div>
  );
}
