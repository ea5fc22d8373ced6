import type { JSX } from 'preact';
import { acksMatrixMessages } from '../../i18n/acks-matrix/index.ts';
import { useMessages } from '../../i18n/context.ts';
import { Choice } from '../kit/Choice.tsx';
import { Frame } from '../kit/Frame.tsx';
import { Icon } from '../kit/Icon.tsx';
import { lazyComponent } from '../kit/lazy-component.tsx';
import type { ToolProps } from '../kit/tool-props.ts';
import { useCarriedState } from '../player/hooks.ts';
import { type Column, crashesIn, type Row, RUN_KINDS, type RunKind, type Verdict } from './matrix.ts';
import './acks-matrix.css';

const CellRun = lazyComponent(() => import('./CellRun.tsx').then((module) => module.CellRun));

export interface AcksMatrixProps extends Pick<ToolProps, 'lang' | 'id' | 'name' | 'title' | 'verification'> {
  columns: Column[];
  rows: Row[];
}

interface Opened {
  row: number;
  column: number;
  kind: RunKind;
}

/** Minimums against failures. A cell opens the runs that it was read from. */
export function AcksMatrix({ id, columns, rows, ...frame }: AcksMatrixProps): JSX.Element {
  const messages = acksMatrixMessages[frame.lang];
  const [opened, setOpened] = useCarriedState<Opened | null>(id, null);
  const row = opened && rows[opened.row];
  const whole = opened && columns[opened.column]?.[opened.kind];
  // Until a cell is opened, the playground gets the first column in which a broker fails, with every row's topic.
  return (
    <Frame {...frame} run={() => ({ experiment: (columns[1] ?? (columns[0] as Column)).outage })} class="oz-matrix">
      <table>
        <thead>
          <tr>
            <th scope="col">
              <abbr title="min.insync.replicas">{messages.minimum}</abbr>
            </th>
            {columns.map(({ outage }, column) => (
              <th key={column} scope="col">
                {messages.failures(crashesIn(outage))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ topic, minimum, verdicts }, index) => (
            <tr key={topic}>
              <th scope="row">{minimum}</th>
              {verdicts.map((verdict, column) => (
                <td key={column}>
                  <button
                    type="button"
                    data-cell={`${minimum}/${column}`}
                    aria-pressed={opened?.row === index && opened.column === column}
                    onClick={() => setOpened({ row: index, column, kind: verdict.canLose ? 'loss' : 'outage' })}
                  >
                    <Answers verdict={verdict} />
                  </button>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {opened && row && whole ? (
        <div class="oz-matrix-run">
          <div class="oz-controls">
            <Choice
              label={messages.opened(row.minimum, crashesIn(whole))}
              options={RUN_KINDS}
              value={opened.kind}
              text={(kind) => messages.runs[kind]}
              onChange={(kind) => setOpened({ ...opened, kind })}
            />
          </div>
          <CellRun key={JSON.stringify(opened)} whole={whole} topic={row.topic} showsDisk={opened.kind === 'loss'} />
        </div>
      ) : (
        <p class="oz-matrix-hint">{messages.hint}</p>
      )}
    </Frame>
  );
}

function Answers({ verdict: { canWrite, canRead, canLose } }: { verdict: Verdict }): JSX.Element {
  const messages = useMessages(acksMatrixMessages);
  const answer = (isGood: boolean, text: string, badTone: 'warn' | 'bad'): JSX.Element => (
    <span data-tone={isGood ? 'good' : badTone}>
      <Icon name={isGood ? 'check' : 'cross'} />
      {text}
    </span>
  );
  return (
    <>
      {answer(canWrite, messages.write(canWrite), 'warn')}
      {answer(canRead, messages.read(canRead), 'warn')}
      {answer(!canLose, messages.lose(canLose), 'bad')}
    </>
  );
}
