import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import type { StageProps } from '../kit/Controls.tsx';
import { FoldedPanels } from '../run/LazyPanels.tsx';
import { PlayedRun, type PlayedRunProps } from '../run/PlayedRun.tsx';
import { Picture } from '../scene/Picture.tsx';
import type { ViewName } from '../scene/view-names.ts';

/** A quiz's run in the quiz's view, with the events and the ledger one tap away. */
export function QuizRun({ view, ...props }: PlayedRunProps & { view?: ViewName | undefined }): JSX.Element {
  const { show } = props;
  const stage = useMemo(
    () =>
      ({ player }: StageProps): JSX.Element => <Picture view={view} lanes={[player]} show={show} />,
    [view, show],
  );
  return (
    <PlayedRun {...props} stage={stage}>
      <FoldedPanels summary={useMessages(quizMessages).events} player={props.player} />
    </PlayedRun>
  );
}
