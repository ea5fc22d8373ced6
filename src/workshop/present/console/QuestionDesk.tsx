import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { openRound } from '../../protocol/state.ts';
import { Options } from '../../slides/Options.tsx';
import { voters } from '../../slides/tally-rows.ts';
import type { TalkRoom } from '../talk.ts';
import { callable, Hands } from './Hands.tsx';
import { Panel, type QuestionDeskProps } from './parts.tsx';

/** Peers can teach each other when some of them are right and some are not. */
const WORTH_DISCUSSING = { from: 0.3, to: 0.7 };

function LiveVotes({ room, step, run, showing: { state } }: QuestionDeskProps & { room: TalkRoom }): JSX.Element {
  const { advice, unheard } = useMessages(consoleMessages);
  const { shared, people, tallies, correct } = useStore(room.$view);
  const isCurrent = shared.state.step === state.step;
  const [answered = 0] = voters(tallies);
  const share = (correct[0] ?? 0) / answered;
  const isTelling = isCurrent && openRound(state) === 1 && answered > shared.present / 2;
  const away = people.filter(({ isPresent, isOnline, hasVoted }) => isPresent && !isOnline && !hasVoted).length;
  return (
    <>
      <Options step={step} run={run} tallies={isCurrent ? tallies : null} showsAnswer />
      {isCurrent && away > 0 && <p class="oz-console-note">{unheard(away)}</p>}
      {isTelling && (
        <p class="oz-lectern-advice">
          {advice[share < WORTH_DISCUSSING.from ? 'few' : share > WORTH_DISCUSSING.to ? 'most' : 'split']}
        </p>
      )}
    </>
  );
}

/** The answer and the votes as they come, before the room may see either. */
export function QuestionDesk(props: QuestionDeskProps): JSX.Element {
  const messages = useMessages(consoleMessages);
  const lang = useLanguage();
  const { talk, step, run } = props;
  return (
    <Panel title={messages.votes}>
      <div class="oz-step oz-lectern-votes">
        {talk.room ? (
          <LiveVotes {...props} room={talk.room} />
        ) : (
          <Options step={step} run={run} tallies={null} showsAnswer />
        )}
      </div>
      {!talk.room && <Hands {...props} answers={callable(lang, props)} />}
    </Panel>
  );
}
