import type { JSX } from 'preact';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { Button } from '../../../widgets/kit/Button.tsx';
import { download } from '../../../widgets/share/download.ts';
import { spellCode } from '../../protocol/addresses.ts';
import {
  type ChallengeResult,
  EXPORT_FILES,
  type ExportFile,
  type PollResult,
  type QuestionResult,
} from '../../protocol/results.ts';
import { Bars, Rounds } from '../../slides/Votes.tsx';
import { fragmentOf } from '../route.ts';
import type { TalkRoom } from '../talk.ts';
import { failureText, Guarded, Panel, Trouble, useErrand } from './parts.tsx';
import { usePolled } from './use-polled.ts';

function Question({ result: { question, rounds, shift, misconceptions } }: { result: QuestionResult }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(consoleMessages);
  const totals = rounds.map(({ answered }) => answered);
  return (
    <>
      <p>{question[lang]}</p>
      <Rounds right={rounds.map(({ correct }) => correct)} totals={totals} />
      {shift && <p class="oz-console-note">{messages.shift(shift.wrongToRight, shift.rightToWrong)}</p>}
      {misconceptions.length > 0 && <h3>{messages.misconceptions}</h3>}
      <ul class="oz-console-rows oz-lectern-mistakes">
        {misconceptions.map(({ type, about, label, feedback, counts }) => (
          <li key={`${type} ${about}`}>
            <div>
              {label[lang]}
              <small>{feedback[lang]}</small>
            </div>
            <Bars counts={counts} totals={totals} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Poll({ result: { question, answered, options } }: { result: PollResult }): JSX.Element {
  const lang = useLanguage();
  return (
    <>
      <p>{question[lang]}</p>
      <ul class="oz-console-rows oz-lectern-mistakes">
        {options.map(({ letter, label, count }) => (
          <li key={letter}>
            <div>{label[lang]}</div>
            <Bars counts={[count]} totals={[answered]} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Challenge({ result: { tried, solved, efforts } }: { result: ChallengeResult }): JSX.Element {
  const messages = useMessages(consoleMessages);
  const afterwards = efforts.filter(({ wasSolvedBefore }) => wasSolvedBefore === false).length;
  return (
    <>
      <p>{messages.challengeResult(tried, solved)}</p>
      {afterwards > 0 && <p class="oz-console-note">{messages.solvedAfterShown(afterwards)}</p>}
    </>
  );
}

export function Results({ room: { code, instructor } }: { room: TalkRoom }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(consoleMessages);
  const { value: results, error } = usePolled(() => instructor.results(code), code);
  const [failure, run] = useErrand();
  const steps = results
    ? [...results.questions, ...results.polls, ...results.challenges].sort((a, b) => a.step - b.step)
    : [];
  const save = async (file: ExportFile): Promise<void> => {
    const blob = await instructor.exportFile(code, file, lang);
    download(`offset-zero-${code}-${file}`, blob, blob.type);
  };
  const remove = async (): Promise<void> => {
    await instructor.deleteRoom(code);
    location.hash = fragmentOf({ type: 'start', plan: null });
  };
  return (
    <>
      <div class="oz-console-buttons">
        {EXPORT_FILES.map((file) => (
          <Button key={file} data-do={file} onClick={() => run(() => save(file))}>
            {messages.exports[file]}
          </Button>
        ))}
      </div>
      <Trouble>{failure || (error !== null && failureText(messages, error))}</Trouble>
      {results && steps.length === 0 && <p class="oz-console-note">{messages.noResults}</p>}
      {steps.map((result) => (
        <Panel key={result.id} title={result.title[lang]}>
          <div class="oz-step oz-lectern-result">
            {'rounds' in result && <Question result={result} />}
            {'options' in result && <Poll result={result} />}
            {'efforts' in result && <Challenge result={result} />}
          </div>
        </Panel>
      ))}
      <div class="oz-console-buttons">
        <Guarded data-do="delete" warning={messages.deleteWarning(spellCode(code))} onClick={() => run(remove)}>
          {messages.deleteRoom}
        </Guarded>
      </div>
    </>
  );
}
