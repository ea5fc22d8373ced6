import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { factSentence } from '../../narration/sentence.ts';
import { storyOf } from '../../player/story.ts';
import { useDesk } from '../desk.ts';
import { Moment } from '../Moment.tsx';
import { ownActions, ownSteps, partingFacts, settingDifferences } from '../state/differences.ts';
import { Fates, Score } from './Outcomes.tsx';
import { PairTable, type Sides } from './PairTable.tsx';
import { StepText } from './StepText.tsx';

const MOST_STEPS = 12;

/** Two branches in words: what was made different, where the runs part, and what came of it. */
export function Differences(): JSX.Element {
  const { differences } = useMessages(playgroundMessages);
  const { sandbox } = useDesk();
  const { active, compared } = useStore(sandbox.$workspace);
  const sides: Sides = [
    { letter: active, timeline: useStore(sandbox.active.$timeline) },
    { letter: compared ?? active, timeline: useStore(sandbox.compared.$timeline) },
  ];
  sides.sort((a, b) => a.letter.localeCompare(b.letter));
  return (
    <div class="oz-pg-columns">
      <div>
        <h2>{differences.causes}</h2>
        <Causes sides={sides} />
        <Parting sides={sides} />
      </div>
      <div>
        <h2>{differences.outcome}</h2>
        <Score sides={sides} />
        <Fates sides={sides} />
      </div>
    </div>
  );
}

function Causes({ sides }: { sides: Sides }): JSX.Element {
  const { differences } = useMessages(playgroundMessages);
  const [a, b] = [sides[0].timeline.experiment, sides[1].timeline.experiment];
  const settings = settingDifferences(a, b);
  const deeds = [[a, b] as const, [b, a] as const].flatMap(([own, other], side) =>
    [...ownSteps(own, other).map((step) => ({ step, atMs: undefined })), ...ownActions(own, other)]
      .slice(0, MOST_STEPS)
      .map((deed) => ({ ...deed, own, letter: sides[side]?.letter })),
  );
  return (
    <>
      {settings.length + deeds.length === 0 && <p class="oz-pg-note">{differences.same}</p>}
      {settings.length > 0 && (
        <PairTable name="settings" heading={differences.setting} sides={sides}>
          {settings.map(({ owner, name, values }) => (
            <tr key={`${owner}/${name}`}>
              <th scope="row">
                {owner && `${owner}: `}
                <code>{name}</code>
              </th>
              {values.map((value, side) => (
                <td key={side}>
                  <code>{value ?? '—'}</code>
                </td>
              ))}
            </tr>
          ))}
        </PairTable>
      )}
      <ul class="oz-pg-list" data-list="deeds">
        {deeds.map(({ letter, atMs, step, own }, index) => (
          <li key={index}>
            <b class="oz-pg-letter">{letter}</b>
            {atMs !== undefined && <Moment atMs={atMs} />}
            <StepText step={step} experiment={own} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Parting({ sides }: { sides: Sides }): JSX.Element | null {
  const lang = useLanguage();
  const { differences } = playgroundMessages[lang];
  const facts = partingFacts(storyOf(sides[0].timeline, false), storyOf(sides[1].timeline, false));
  if (!facts) return null;
  return (
    <>
      <h2>{differences.parting}</h2>
      <ul class="oz-pg-list" data-list="parting">
        {sides.map(({ letter, timeline }, side) => {
          const fact = facts[side];
          return (
            <li key={letter}>
              <b class="oz-pg-letter">{letter}</b>
              {fact && <Moment atMs={fact.atMs} />}
              <span>{fact ? factSentence(lang, fact, timeline) : differences.nothingMore}</span>
            </li>
          );
        })}
      </ul>
    </>
  );
}
