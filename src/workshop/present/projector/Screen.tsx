import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { LanguageContext } from '../../../i18n/context.ts';
import type { Language } from '../../../i18n/language.ts';
import { type SlidesMessages, slidesMessages } from '../../../i18n/slides/index.ts';
import { joinAddress } from '../../protocol/addresses.ts';
import { closedRound } from '../../protocol/state.ts';
import { Chronicle } from '../../slides/Chronicle.tsx';
import { Countdown } from '../../slides/Countdown.tsx';
import { InLanguages, LanguagesContext } from '../../slides/InLanguages.tsx';
import { Photo } from '../../slides/Photo.tsx';
import { BreakBody, SlideBody } from '../../slides/PlainSteps.tsx';
import { isAnswerOut, isSituation, RUN_PAGE } from '../../slides/pages.ts';
import '../../slides/slides.css';
import type { Showing } from '../use-showing.ts';
import { ChallengeScreen } from './ChallengeScreen.tsx';
import { Fit } from './Fit.tsx';
import { JoinWords, Qr } from './Join.tsx';
import { PollScreen, SlideScreen } from './PlainScreens.tsx';
import { QuestionScreen } from './QuestionScreen.tsx';
import { RunScreen } from './RunScreen.tsx';
import './screen.css';

/** Laid out at this size or a little more one way, and then scaled, so that every projector shows the same. */
const WIDTH = 1280;
const HEIGHT = 720;

function cueOf({ step, state, audience }: Showing): keyof SlidesMessages['cues'] | null {
  const { phase, stop } = state;
  if (state.isReleased) return 'try';
  if (phase === 'show') return null;
  if (step.type === 'poll') {
    if (phase === 'reveal') return 'tally';
    return audience ? (closedRound(state) ? 'closed' : step.isPrediction ? 'vote' : 'poll') : 'hands';
  }
  if (phase === 'solution') return stop === RUN_PAGE ? 'run' : 'why';
  if (phase === 'explain') return 'why';
  if (phase === 'reveal') return isAnswerOut(state) ? 'answer' : 'run';
  if (audience && !isSituation(stop) && closedRound(state)) return 'closed';
  if (phase !== 'vote') return phase;
  return isSituation(stop) ? 'read' : audience ? 'vote' : 'hands';
}

function Body(showing: Showing): JSX.Element | null {
  const { plan, step, state, scene, tallies, audience, desk } = showing;
  if (audience && (desk.cover === 'join' || (step.type === 'slide' && step.showsJoin))) {
    return (
      <div class="oz-screen-row">
        <Fit>
          <div class="oz-screen-stack">
            {desk.cover !== 'join' && <Photo plan={plan} step={step} />}
            {desk.cover !== 'join' && step.type === 'slide' && <SlideBody step={step} />}
            <JoinWords audience={audience} />
          </div>
        </Fit>
        <Qr address={joinAddress(audience.origin, audience.code)} />
      </div>
    );
  }
  if (step.type === 'slide') return <SlideScreen plan={plan} step={step} />;
  if (step.type === 'poll') return <PollScreen plan={plan} step={step} tallies={tallies} />;
  if (step.type === 'timeline') {
    return (
      <Fit most={1.3}>
        <Chronicle step={step} reached={state.stop} />
      </Fit>
    );
  }
  if (step.type === 'break' || !scene) {
    return (
      <Fit most={1.8}>
        <BreakBody endsAtMs={state.endsAtMs} />
      </Fit>
    );
  }
  if (step.type === 'question') return <QuestionScreen step={step} state={state} scene={scene} tallies={tallies} />;
  if (step.type === 'challenge') return <ChallengeScreen step={step} state={state} scene={scene} />;
  return <RunScreen step={step} state={state} scene={scene} />;
}

function countText(lang: Language, { state: { phase }, audience }: Showing): string {
  const { answered = 0, present = 0, isCutOff, doubt } = audience ?? {};
  if (doubt) return consoleMessages[lang].onWall[doubt];
  if (isCutOff) return consoleMessages[lang].onWall.noCounts;
  const messages = slidesMessages[lang];
  if (phase === 'vote' || phase === 'revote') return messages.answered(answered, present);
  return phase === 'work' ? messages.solved(answered, present) : messages.joined(present);
}

function Foot(showing: Showing): JSX.Element {
  const { plan, step, state, audience } = showing;
  const isCounting = ['vote', 'revote', 'work'].includes(state.phase);
  const isTroubled = Boolean(audience?.isCutOff || audience?.doubt);
  return (
    <div class="oz-screen-foot" style={{ '--share': (state.step + 1) / plan.steps.length }}>
      <span
        data-count={audience && isCounting && !isTroubled ? '' : undefined}
        data-trouble={isTroubled ? '' : undefined}
      >
        <InLanguages
          isInline
          text={(lang) => (audience ? countText(lang, showing) : (plan.sections[step.section]?.title[lang] ?? ''))}
        />
      </span>
      {audience && !isTroubled && <code>{joinAddress(audience.origin, audience.code)}</code>}
    </div>
  );
}

/** What the room sees. It fills whatever it is put in: the projector's window, or the console's preview. */
export function Screen({ showing, isPreview }: { showing: Showing; isPreview?: boolean }): JSX.Element {
  const { plan, step, state, desk } = showing;
  const [lang = 'ko'] = desk.languages;
  const frame = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([WIDTH, HEIGHT]);
  useLayoutEffect(() => {
    const measure = (): void => setSize([frame.current?.clientWidth || WIDTH, frame.current?.clientHeight || HEIGHT]);
    const observer = new ResizeObserver(measure);
    if (frame.current) observer.observe(frame.current);
    measure();
    return () => observer.disconnect();
  }, []);
  const scale = Math.min(width / WIDTH, height / HEIGHT);
  const isJoining = desk.cover === 'join';
  const cue = isJoining ? null : cueOf(showing);
  const Heading = isPreview ? 'h2' : 'h1';
  return (
    <div class="oz-screen-frame" ref={frame} data-blank={desk.cover === 'blank' ? '' : undefined}>
      <LanguageContext.Provider value={lang}>
        <LanguagesContext.Provider value={desk.languages}>
          <div
            class="oz-screen oz-step"
            lang={lang}
            style={{ width: width / scale, height: height / scale, scale: String(scale) }}
            data-languages={desk.languages.length}
            data-step={step.id}
            data-phase={state.phase}
            data-stop={state.stop}
          >
            <div class="oz-screen-head">
              <Heading>
                <InLanguages text={(each) => (isJoining ? plan.title[each] : step.title[each])} />
              </Heading>
              {step.type !== 'break' && <Countdown endsAtMs={state.endsAtMs} />}
              {cue && (
                <p class="oz-screen-cue" data-cue={cue}>
                  <InLanguages text={(each) => slidesMessages[each].cues[cue]} />
                </p>
              )}
            </div>
            <Body key={step.id} {...showing} />
            <Foot {...showing} />
          </div>
        </LanguagesContext.Provider>
      </LanguageContext.Provider>
    </div>
  );
}
