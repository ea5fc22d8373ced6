import { loadParts } from '@offset-zero/sim';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { messagesLoaded } from '../../i18n/loading.ts';
import { verdictMessages } from '../../i18n/verdict/index.ts';
import type { ChallengeSearchProps } from './ChallengeSearch.tsx';

/** The search for faults, which a lesson fetches only when an attempt has come this far. */
export function SearchedAttempt(props: ChallengeSearchProps): JSX.Element {
  const messages = useMessages(verdictMessages);
  const [state, setState] = useState<{ Search: ComponentType<ChallengeSearchProps> } | 'searching' | 'notSearched'>(
    'searching',
  );
  useEffect(() => {
    // A finding is replayed here, with whatever clients the search added.
    Promise.all([import('./ChallengeSearch.tsx'), loadParts()])
      .then(([{ ChallengeSearch }]) => messagesLoaded().then(() => setState({ Search: ChallengeSearch })))
      .catch(() => setState('notSearched'));
  }, []);
  return (
    <div class="oz-quiz-search" tabIndex={-1}>
      {typeof state === 'object' ? <state.Search {...props} /> : <p class="oz-quiz-part">{messages[state]}</p>}
    </div>
  );
}
