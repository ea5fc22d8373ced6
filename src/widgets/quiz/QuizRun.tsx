import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { LazyFold } from '../kit/LazyFold.tsx';
import { LazyPanels } from '../run/LazyPanels.tsx';
import { PlayedRun, type PlayedRunProps } from '../run/PlayedRun.tsx';
import { Picture, type PictureProps } from '../scene/Picture.tsx';

type QuizRunProps = Omit<PlayedRunProps, 'picture'> & Pick<PictureProps, 'view' | 'show'>;

/** A quiz's run in the quiz's view, with the events and the ledger one tap away. */
export function QuizRun({ view, show, ...props }: QuizRunProps): JSX.Element {
  return (
    <PlayedRun {...props} picture={<Picture view={view} lanes={[props.player]} show={show} />}>
      <LazyFold class="oz-run-more" summary={useMessages(quizMessages).events}>
        <LazyPanels player={props.player} />
      </LazyFold>
    </PlayedRun>
  );
}
