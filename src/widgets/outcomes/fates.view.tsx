import type { ClusterView, LedgerEntry, ReplicaView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { outcomeMessages } from '../../i18n/outcomes/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { Icon, RESULT_ICONS } from '../kit/Icon.tsx';
import type { Lane, View } from '../stage/view.ts';
import { absenceOf, HARMS, subjectOf } from './subject.ts';

const MOST_CELLS = 3;

function Replica({ replica, view }: { replica: ReplicaView; view: ClusterView }): JSX.Element {
  const messages = useMessages(outcomeMessages);
  const { broker, cells, ghosts, actsAsLeader } = replica;
  const absence = absenceOf(view, broker);
  const isLost = (record: number): boolean => view.ledger[record]?.fates.includes('lost') ?? false;
  const shown = [...cells, ...ghosts.filter(({ record }) => isLost(record))].sort((a, b) => a.offset - b.offset);
  return (
    <div class="oz-fates-replica" data-down={absence ?? undefined}>
      <span>
        {messages.broker(broker)} {absence ? <b>{messages[absence]}</b> : actsAsLeader && <i>{messages.leader}</i>}
      </span>
      <div>
        {shown.slice(-MOST_CELLS).map(({ offset, record, key, value }) => (
          <Cell key={`${offset} ${record}`} recordKey={key} value={value} isLost={isLost(record)} />
        ))}
      </div>
    </div>
  );
}

function Truth({ entry: { fates, holders } }: { entry: LedgerEntry }): JSX.Element {
  const messages = useMessages(outcomeMessages);
  const harm = HARMS.find((each) => fates.includes(each));
  const isSafe = fates.includes('committed') && !fates.includes('unavailable') && holders.length > 1;
  return (
    <span class="oz-chip" data-tone={harm ? 'bad' : isSafe ? 'good' : 'warn'}>
      {(harm || isSafe) && <Icon name={harm ? 'cross' : 'check'} />}
      {harm ? messages[harm] : messages.copies(holders.length)}
    </span>
  );
}

/** For one record in each run: what its producer was told, what became of it, and the logs that show it. */
function Fates({ lanes }: { lanes: Lane[] }): JSX.Element {
  const messages = useMessages(outcomeMessages);
  const subject = subjectOf(lanes);
  return (
    <div class="oz-fates">
      <p>
        <span>{subject && <Cell recordKey={subject.key} value={subject.value} />}</span>
        <span>{messages.told}</span>
        <span>{messages.truth}</span>
      </p>
      {lanes.map(({ label, view }, index) => {
        const entry = view.ledger[subject?.id ?? -1];
        const partition = view.partitions.find(({ id }) => id === `${subject?.topic}-${subject?.partition}`);
        return (
          <div key={index} data-part={`lane:${index}`}>
            <strong>{label}</strong>
            <span>
              {entry && (
                <span class="oz-chip" data-result={entry.result}>
                  <Icon name={RESULT_ICONS[entry.result]} />
                  {messages.results[entry.result]}
                </span>
              )}
            </span>
            <span>{entry && <Truth entry={entry} />}</span>
            <div class="oz-fates-logs">
              {partition?.replicas.map((replica) => (
                <Replica key={replica.broker} replica={replica} view={view} />
              ))}
            </div>
          </div>
        );
      })}
    </div>
  );
}

export const view: View = { Lanes: Fates };
