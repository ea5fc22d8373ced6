import {
  type Fact,
  type LinkView,
  metadataChange,
  type QuorumView,
  quorumStanding,
  type VoterView,
  voterStanding,
} from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { quorumMessages } from '../../i18n/quorum/index.ts';
import { Icon } from '../kit/Icon.tsx';
import { COLUMNS, Panel } from './Panel.tsx';

const TONES = { deciding: 'good', electing: 'waiting', 'no-majority': 'bad' } as const;

function Entry({
  voter,
  offset,
  isCommitted,
}: {
  voter: VoterView;
  offset: number;
  isCommitted: boolean;
}): JSX.Element | null {
  const { changes } = useMessages(quorumMessages);
  const change = metadataChange(voter.entries, offset);
  if (!change) return null;
  const { kind, numbers } = change;
  return (
    <span class="oz-record" data-change={kind} data-uncommitted={!isCommitted || undefined}>
      <small>{changes[kind]}</small>
      <span>
        {numbers.join(',')}
        {kind === 'topic' && <Icon name="sliders" />}
        {kind === 'broker-in' && <Icon name="check" />}
        {(kind === 'broker-out' || (kind === 'leader' && numbers.length === 0)) && <Icon name="cross" />}
      </span>
    </span>
  );
}

interface VotersProps {
  quorum: QuorumView;
  links: readonly LinkView[];
  /** Of the whole run. */
  facts: readonly Fact[];
  zones: readonly (string | null)[];
}

/** Each voter's copy of the metadata log, from the last entry that the run began with. */
export function Voters({ quorum, links, facts, zones }: VotersProps): JSX.Element {
  const messages = useMessages(quorumMessages);
  const { voters, majority, committedOffset } = quorum;
  const { present, state } = quorumStanding(quorum, links);
  const end = Math.max(...voters.map(({ logEndOffset }) => logEndOffset));
  const firstNews = facts.find((fact) => fact.type === 'metadata-appended' || fact.type === 'metadata-committed');
  const start = Math.max((firstNews?.from ?? committedOffset) - 1, end - COLUMNS);
  const offsets = Array.from({ length: COLUMNS }, (_, column) => start + column);
  return (
    <Panel
      part="quorum"
      title={messages.metadata}
      tally={messages.tally(present, voters.length, majority)}
      tone={TONES[state]}
      verdict={messages.states[state]}
      zones={zones}
      committed={committedOffset - start}
      holders={voters.map((voter) => ({
        part: `controller:${voter.id}`,
        zone: voter.rack,
        name: (voter.isBroker ? messages.node : messages.controller)(voter.id),
        role: voterStanding(voter),
        isDown: voter.status === 'down',
        cells: offsets.map((offset) => (
          <Entry key={offset} voter={voter} offset={offset} isCommitted={offset < committedOffset} />
        )),
      }))}
    />
  );
}
