import {
  type FaultEffect,
  type Finding,
  isOfCommits,
  type PartitionShape,
  type TopicRow as Row,
} from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { faultSearchMessages } from '../../i18n/fault-search/index.ts';
import { Icon } from '../kit/Icon.tsx';
import { outageWordsOf } from './FindingCard.tsx';
import { Text } from './Text.tsx';

const MOST_NAMED = 4;

interface TopicRowProps {
  row: Row;
  shape: PartitionShape | null;
  /** Whether its search is under way. */
  isSearching: boolean;
  namesProducers: boolean;
  /** Those of its topics that the listing shows failing already. */
  failing: string[];
  onPlay(finding: Finding): void;
  /** The cell of the fix. */
  children: ComponentChildren;
}

export function TopicRow({ row, shape, failing, children, ...shared }: TopicRowProps): JSX.Element {
  const { table } = useMessages(faultSearchMessages);
  const { topics, partitions, allPartitions, effects } = row;
  return (
    <tr data-topics={topics.slice(0, MOST_NAMED).join(' ')}>
      <th scope="row">
        <span class="oz-hunt-topics">{topics.slice(0, MOST_NAMED).join(', ')}</span>
        {topics.length > MOST_NAMED && (
          <details>
            <summary>{table.moreTopics(topics.length - MOST_NAMED)}</summary>
            {topics.slice(MOST_NAMED).join(', ')}
          </details>
        )}
        <span class="oz-hunt-note">
          {[table.partitions(partitions, allPartitions), ...(shape ? table.shape(shape) : [])].join(' · ')}
        </span>
        {failing.length > 0 && <span class="oz-hunt-remaining">{table.failing(failing.join(', '))}</span>}
      </th>
      {effects.map((effect, index) => (
        <td key={effect.faults} data-faults={effect.faults}>
          <span class="oz-hunt-label">{table.faults(effect.faults)}</span>
          <Effect
            effect={effect}
            isHarmed={effects.slice(0, index).some(({ findings }) => findings.length > 0)}
            {...shared}
          />
        </td>
      ))}
      <td data-cell="fix">
        <span class="oz-hunt-label">{table.fix}</span>
        <div class="oz-hunt-cell">{children}</div>
      </td>
    </tr>
  );
}

interface EffectProps extends Pick<TopicRowProps, 'isSearching' | 'namesProducers' | 'onPlay'> {
  effect: FaultEffect;
  /** By fewer faults. */
  isHarmed: boolean;
}

function Effect({ effect, isHarmed, isSearching, namesProducers, onPlay }: EffectProps): JSX.Element {
  const messages = useMessages(faultSearchMessages);
  const { table, harms, commits, fault, faultCount, play } = messages;
  const { findings, isSearched } = effect;
  return (
    <div class="oz-hunt-cell">
      {findings.map((finding, index) => (
        <button
          key={index}
          type="button"
          class="oz-hunt-harm"
          data-harm={finding.harm}
          data-do="play-finding"
          title={play}
          onClick={() => onPlay(finding)}
        >
          <Icon name="play" />
          <strong>{outageWordsOf(messages, finding)?.harm ?? harms[finding.harm]}</strong>{' '}
          <span>
            <Text
              of={[
                finding.faults.length === 0 && `${faultCount(0)}.`,
                ...finding.faults.map((one) => `${fault(one)}.`),
                isOfCommits(finding)
                  ? commits.group(finding.producer)
                  : namesProducers && table.producer(finding.producer),
              ]}
            />
          </span>
        </button>
      ))}
      {!isSearched && <span class="oz-hunt-note">{isSearching ? table.searching : table.unsearched}</span>}
      {isSearched && findings.length === 0 && (
        <span class={isHarmed ? 'oz-hunt-note' : 'oz-hunt-clear'}>{isHarmed ? table.nothingNew : table.nothing}</span>
      )}
    </div>
  );
}
