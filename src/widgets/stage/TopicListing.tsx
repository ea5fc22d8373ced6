import { type ClusterView, describeTopics } from '@offset-zero/sim';
import type { JSX } from 'preact';
import './topic-listing.css';

const COMMAND = 'kafka-topics.sh --describe';

/** Lines wrap between fields, so that a phone shows the ISR without scrolling. */
export function TopicListing({ view }: { view: Pick<ClusterView, 'partitions'> }): JSX.Element {
  return (
    <div class="oz-listing" lang="en">
      <kbd>$ {COMMAND}</kbd>
      {describeTopics(view)
        .split('\n')
        .map((line, index) => (
          <samp key={index} data-partition-line={line.startsWith('\t') ? '' : undefined}>
            {line
              .trim()
              .split('\t')
              .map((field, place) => (
                <span key={place}>{field} </span>
              ))}
          </samp>
        ))}
    </div>
  );
}
