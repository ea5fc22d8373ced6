import { useStore } from '@nanostores/preact';
import { encodeLink, LinkError, type LinkProblem, unlessRefused } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { LanguageContext } from '../../i18n/context.ts';
import { embedMessages } from '../../i18n/embed/index.ts';
import type { Language } from '../../i18n/language.ts';
import { plainText } from '../../i18n/quiz/template.ts';
import { Approximations } from '../../widgets/approximations/Approximations.tsx';
import { type Embedded, experimentsOf } from '../../widgets/scene/embed/link.ts';
import { ScenePlayer, useViewing } from '../../widgets/scene/ScenePlayer.tsx';
import type { Staging } from '../../widgets/scene/staging.ts';

export type Trouble = LinkProblem['code'] | 'none' | 'undrawn';

interface EmbedPageProps {
  lang: Language;
  content: Embedded | Trouble;
  /** The course's address in this language. */
  course: string | undefined;
}

function Refusal({ lang, trouble }: { lang: Language; trouble: Trouble }): JSX.Element {
  return (
    <p class="oz-embed-trouble" role="alert" data-trouble={trouble}>
      {embedMessages[lang].problems[trouble]}
    </p>
  );
}

function Caveats({ clock, lanes }: Staging): JSX.Element {
  const atMs = useStore(clock.$shownMs);
  // Only a scene of one run can be changed.
  useStore(lanes[0].$timeline);
  return <Approximations timelines={lanes.map((lane) => lane.$timeline.get())} atMs={atMs} />;
}

function Playing({ lang, scene, guess }: Embedded & { lang: Language }): JSX.Element {
  const viewing = useViewing(scene, guess);
  // A link may pair any view with any experiment.
  const [error] = useErrorBoundary();
  if (error) return <Refusal lang={lang} trouble="undrawn" />;
  return (
    <LanguageContext.Provider value={lang}>
      <ScenePlayer lang={lang} name={scene.name} scene={scene} guess={guess} viewing={viewing} />
      <Caveats {...viewing.director} />
    </LanguageContext.Provider>
  );
}

function runFragment({ scene }: Embedded): string | undefined {
  const [experiment, ...branches] = experimentsOf(scene);
  return experiment && unlessRefused(LinkError, () => encodeLink({ experiment, branches }));
}

function WaysBack({ lang, content, course }: EmbedPageProps): JSX.Element {
  const messages = embedMessages[lang];
  const embedded = typeof content === 'string' ? undefined : content;
  const name = (
    <>
      <strong>Offset Zero</strong> · {messages.course}
    </>
  );
  if (!course) return <span>{name}</span>;
  const run = embedded && runFragment(embedded);
  return (
    <>
      <a href={embedded?.lesson ? `${course}${embedded.lesson}/` : course} target="_blank" rel="noopener">
        {name}
      </a>
      {run && (
        <a href={`${course}playground/#${run}`} target="_blank" rel="noopener">
          {messages.playground} ↗
        </a>
      )}
    </>
  );
}

export function EmbedPage(props: EmbedPageProps): JSX.Element {
  const { lang, content } = props;
  return (
    <>
      <main>
        <h1 class="oz-hidden">{typeof content === 'string' ? 'Offset Zero' : plainText(content.scene.title)}</h1>
        {typeof content === 'string' ? <Refusal lang={lang} trouble={content} /> : <Playing lang={lang} {...content} />}
      </main>
      <footer>
        <WaysBack {...props} />
      </footer>
    </>
  );
}
