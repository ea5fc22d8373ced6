import { useStore } from '@nanostores/preact';
import {
  DRAWN,
  drawCluster,
  firstShapes,
  fitsDrawing,
  type ImportedCluster,
  type ImportSource,
  isExperimentText,
} from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useMessages } from '../../../i18n/context.ts';
import { importMessages } from '../../../i18n/import/index.ts';
import { Button } from '../../kit/Button.tsx';
import { selectLine, useSettled } from '../editor/field.ts';
import '../../kit/kit.css';
import { Select } from '../forms/Select.tsx';
import type { Opening } from '../use-opening.ts';
import { Findings, Placed, type PlaceFinder, Warnings } from './Findings.tsx';
import './import.css';
import { Shapes } from './Shapes.tsx';
import { SourceFields } from './SourceFields.tsx';
import { $files, $kafka, $pasted, addSource, type FileRefusal, readFiles } from './sources.ts';
import { useCluster } from './use-cluster.ts';

export interface ImportPanelProps {
  onImport: Opening;
  /** Dropped somewhere else on the page. */
  files?: readonly File[] | undefined;
}

/** The body of the import dialog. It reads the input as it changes, so the user sees what it means before opening it. */
export function ImportPanel({ onImport, files: dropped }: ImportPanelProps): JSX.Element {
  const messages = useMessages(importMessages);
  const typed = useStore($pasted);
  const pasted = useSettled(typed);
  const files = useStore($files);
  const field = useRef<HTMLTextAreaElement>(null);
  const [fileRefusal, setFileRefusal] = useState<FileRefusal | null>(null);
  const [isOver, setOver] = useState(false);
  const sources = useMemo(
    () => [...(pasted.trim() === '' ? [] : [{ name: messages.pasted, text: pasted }]), ...files],
    [pasted, files],
  );
  const kafka = useStore($kafka);
  const versions: Record<string, string> = messages.version.options;
  const cluster = useCluster(sources, kafka);
  const take = async (picked: readonly File[]): Promise<void> => {
    const read = await readFiles(picked);
    setFileRefusal(Array.isArray(read) ? null : read);
    if (!Array.isArray(read) || (await opensAsExperiment(read, onImport))) return;
    for (const source of read) addSource(source);
  };
  useEffect(() => void (dropped && take(dropped)), [dropped]);

  const find: PlaceFinder = ({ file, line }) =>
    file === messages.pasted && line !== undefined ? () => field.current && selectLine(field.current, line) : undefined;
  const onDrag = (event: DragEvent): void => {
    // Dragged text is left to the field.
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  };
  const isRead = cluster?.problems.length === 0;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button that picks files does the same without a pointer.
    <div class="oz-import" data-over={isOver ? '' : undefined} onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      <SourceFields found={new Set(cluster?.inputs.map(({ kind }) => kind))} field={field} onFiles={take} />
      {sources.length > 0 && (
        <div class="oz-import-version">
          <Select
            name="kafka"
            label={messages.version.label}
            value={kafka}
            options={Object.keys(versions)}
            text={(option) => versions[option] ?? option}
            onChange={(version) => $kafka.set(version)}
          />
        </div>
      )}
      <div role="status" class="oz-import-status">
        {fileRefusal && (
          <p class="oz-import-box" data-tone="bad">
            {fileRefusal.code === 'unreadable' ? messages.unreadable(fileRefusal.file) : messages.cause(fileRefusal)}
          </p>
        )}
        {!cluster && sources.length > 0 && <p class="oz-import-summary">{messages.reading}</p>}
        {cluster && isRead && <p class="oz-import-summary">{messages.summary(...countsOf(cluster))}</p>}
        {cluster && !isRead && (
          <div class="oz-import-box" data-tone="bad">
            <strong>{messages.refused}</strong>
            <ul>
              {cluster.problems.map((problem, index) => (
                <Placed key={index} place={problem} find={find}>
                  {messages.cause(problem)}
                </Placed>
              ))}
            </ul>
          </div>
        )}
      </div>
      {cluster && isRead && <Result cluster={cluster} find={find} isStale={typed !== pasted} onImport={onImport} />}
    </div>
  );
}

/** Any file that is dropped on the page comes here, and a saved experiment should simply open. */
async function opensAsExperiment(sources: ImportSource[], open: ImportPanelProps['onImport']): Promise<boolean> {
  const text = sources.length === 1 ? sources[0]?.text.replace(/\r\n?/g, '\n') : undefined;
  // Bytes that were not understood would change a record's key.
  if (!text || !isExperimentText(text) || text.includes('\uFFFD')) return false;
  const { readText } = await import('../editor/reading.ts');
  const reading = readText(text);
  if (reading.kind !== 'experiment') return false;
  return (await open({ experiment: reading.experiment, text })) === undefined;
}

function countsOf({ brokers, topics, producers }: ImportedCluster): [number, number, number, number] {
  const partitions = topics.reduce((sum, topic) => sum + topic.partitions.length, 0);
  return [brokers.length, topics.length, partitions, producers.length];
}

interface ResultProps extends Pick<ImportPanelProps, 'onImport'> {
  cluster: ImportedCluster;
  find: PlaceFinder;
  /** The text has changed since it was read. */
  isStale: boolean;
}

function Result({ cluster, find, isStale, onImport }: ResultProps): JSX.Element {
  const messages = useMessages(importMessages);
  const suggested = useMemo(() => firstShapes(cluster), [cluster]);
  const [choice, setChoice] = useState<{ cluster: ImportedCluster; ids: number[]; refusal?: string }>();
  const { ids = suggested, refusal = undefined } = choice?.cluster === cluster ? choice : {};
  const fits = cluster.fitsWhole || fitsDrawing(cluster, ids);
  const unfit =
    ids.length === 0 ? messages.shapes.noneChosen : messages.shapes.tooMany(DRAWN.brokers, DRAWN.partitions);
  const open = async (): Promise<void> => {
    const answer = await onImport(drawCluster(cluster, cluster.fitsWhole ? undefined : ids));
    if (typeof answer === 'string') setChoice({ cluster, ids, refusal: answer });
  };
  return (
    <>
      <Warnings cluster={cluster} find={find} />
      {!cluster.fitsWhole && (
        <Shapes shapes={cluster.shapes} chosen={ids} onChange={(next) => setChoice({ cluster, ids: next })} />
      )}
      <Findings cluster={cluster} find={find} />
      <div class="oz-import-go">
        <p role="alert">{fits ? refusal : unfit}</p>
        <Button isPrimary data-do="import" isOff={!fits || isStale} onClick={open}>
          {messages.open}
        </Button>
      </div>
    </>
  );
}
