import { useStore } from '@nanostores/preact';
import type { ClusterView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { type KitMessages, kitMessages } from '../../../i18n/kit/index.ts';
import { stateOf } from '../../../widgets/stage/ReplicaRow.tsx';
import { InLanguages, useLanguages } from '../../slides/InLanguages.tsx';
import type { StepRuns } from '../../slides/scene.ts';

function wordsOn(view: ClusterView, messages: KitMessages): string[] {
  const states = view.partitions.flatMap((partition) =>
    partition.replicas.flatMap((replica) => {
      const broker = view.brokers.find(({ id }) => id === replica.broker);
      const state = broker && stateOf(broker, replica, partition, view);
      return state && (partition.replicas.length > 1 || state !== 'leader') ? messages.brokerStates[state] : [];
    }),
  );
  const clients = [view.producers.length > 0 && messages.producer, view.consumers.length > 0 && messages.consumer];
  const hasNoLeader = view.partitions.some(({ leader }) => leader === null);
  return [...clients, ...states, hasNoLeader && messages.noLeader].filter((word) => word !== false);
}

/** The picture is labelled in the main language. This gives the other half of the room the words that are on it now. */
export function PictureWords({ scene: { clock, lanes } }: { scene: StepRuns }): JSX.Element | null {
  useStore(clock.$shownMs);
  useStore(clock.$reel);
  const languages = useLanguages();
  if (languages.length < 2) return null;
  const said = (lang: (typeof languages)[number]): string[] =>
    lanes.flatMap((lane) => wordsOn(lane.$view.get(), kitMessages[lang]));
  const words = { ko: said('ko'), ru: said('ru') };
  return (
    <span class="oz-screen-words">
      {words.ko.map(
        (word, index) =>
          words.ko.indexOf(word) === index && (
            <InLanguages key={word} isInline text={(lang) => words[lang][index] ?? ''} />
          ),
      )}
    </span>
  );
}
