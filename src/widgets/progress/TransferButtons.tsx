import { decodeText } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { progressMessages } from '../../i18n/progress/index.ts';
import { Button } from '../kit/Button.tsx';
import { FilePicker } from '../kit/FilePicker.tsx';
import { download } from '../share/download.ts';
import { createProgress, type ProgressStore } from './progress.ts';
import { $reading, mergeReading } from './reading-store.ts';
import { MOST_FILE_BYTES, type Records, readProgressFile, writeProgressFile } from './transfer.ts';

const FILE_NAME = 'offset-zero-progress.json';

export function Transfer({ stores }: { stores: ReadonlyMap<string, ProgressStore> }): JSX.Element {
  const messages = useMessages(progressMessages);
  const [notice, setNotice] = useState({ text: '', isProblem: false });

  const save = (): void => {
    const records = [...stores].flatMap(([name, { $progress }]): Records => {
      const { record } = $progress.get();
      return record ? [[name, record]] : [];
    });
    download(FILE_NAME, writeProgressFile({ records, reading: $reading.get() }), 'application/json');
  };

  const load = async (file: File): Promise<void> => {
    const read =
      file.size > MOST_FILE_BYTES
        ? ({ cause: 'too-large' } as const)
        : readProgressFile(decodeText(new Uint8Array(await file.arrayBuffer())).text);
    if ('cause' in read) {
      const cause = read.cause === 'damaged' ? messages.damagedEntry(read.quiz) : messages.problems[read.cause];
      setNotice({ text: messages.refused(file.name, cause), isProblem: true });
      return;
    }
    let unsaved = 0;
    for (const [name, record] of read.records) {
      // A quiz that this build lacks is kept too, for the build that has it.
      const store = stores.get(name) ?? createProgress(name);
      store.merge(record);
      const { trouble } = store.$progress.get();
      if (trouble === 'unsaved' || trouble === 'newer') unsaved++;
    }
    const isWhole = mergeReading(read.reading) && unsaved === 0;
    const lessons = Object.values(read.reading.finished).flat().length;
    setNotice({
      text: isWhole ? messages.imported(read.records.length, lessons) : messages.unsaved,
      isProblem: !isWhole,
    });
  };

  return (
    <div class="oz-controls">
      <Button data-action="export" onClick={save}>
        {messages.export}
      </Button>
      <FilePicker data-action="import" onFiles={load}>
        {messages.import}
      </FilePicker>

      <p class={notice.isProblem ? 'oz-refusal' : 'oz-progress-notice'} role="status">
        {notice.text}
      </p>
    </div>
  );
}
