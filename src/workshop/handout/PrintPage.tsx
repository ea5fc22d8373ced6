import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LanguageContext } from '../../i18n/context.ts';
import { handoutMessages } from '../../i18n/handout/index.ts';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../i18n/language.ts';
import { Button } from '../../widgets/kit/Button.tsx';
import { Choice } from '../../widgets/kit/Choice.tsx';
import '../../widgets/kit/kit.css';
import '../../widgets/quiz/quiz.css';
import '../../widgets/quiz/answers.css';
import { OwnPlan } from '../plan/OwnPlan.tsx';
import type { Plan, PlanSummary } from '../plan/types.ts';
import { AnswerSheet } from './AnswerSheet.tsx';
import { guidePath, type Printing, printPath, readPrinting, SHEETS, type Sheet } from './address.ts';
import { Handout } from './Handout.tsx';
import type { SheetProps } from './parts.tsx';
import { SpeakerNotes } from './SpeakerNotes.tsx';
import { TakeHome } from './TakeHome.tsx';
import './print-page.css';
import './sheet.css';
import { usePrintedPlan } from './use-printed-plan.ts';

const DRAWN_BY: Record<Sheet, (props: SheetProps) => JSX.Element> = {
  handout: Handout,
  'take-home': TakeHome,
  answers: AnswerSheet,
  notes: SpeakerNotes,
};

export interface PrintPageProps {
  lang: Language;
  plans: readonly PlanSummary[];
}

/** The language changes in place: a plan that was read from files would not outlive a new page. */
export function PrintPage({ lang: firstLang, plans }: PrintPageProps): JSX.Element {
  const [lang, setLang] = useState(firstLang);
  const [printing, setPrinting] = useState(() => readPrinting(location.search));
  const [own, setOwn] = useState<Plan | null>(null);
  const fetched = usePrintedPlan(printing);
  const plan = own ?? (typeof fetched === 'string' ? null : fetched);
  const { sheet } = printing;
  const messages = handoutMessages[lang];
  const Drawn = DRAWN_BY[sheet];
  const choose = (name: Printing['plan'], loaded: Plan | null): void => {
    setPrinting((before) => ({ sheet: before.sheet, plan: name }));
    setOwn(loaded);
  };

  useEffect(() => {
    document.documentElement.lang = lang;
    // A browser names the PDF after the title.
    document.title = plan ? `${plan.title[lang]} — ${messages.sheets[sheet]}` : `${messages.pageTitle} | Offset Zero`;
    history.replaceState(null, '', printPath(lang, printing));
  }, [lang, printing, plan]);

  return (
    <LanguageContext.Provider value={lang}>
      <header class="oz-print-bar">
        <p class="oz-print-title">
          <strong>{messages.pageTitle}</strong>
          <a href={guidePath(lang)}>{messages.guide}</a>
        </p>
        <div class="oz-print-choices">
          <Choice
            label={messages.plan}
            options={plans.map(({ name }) => name)}
            value={printing.plan ?? ''}
            text={(name) => messages.length(plans.find((each) => each.name === name)?.minutes ?? 0)}
            onChange={(name) => choose(name, null)}
          />
          <Choice
            label={messages.sheet}
            options={SHEETS}
            value={sheet}
            text={(each) => messages.sheets[each]}
            onChange={(each) => setPrinting({ ...printing, sheet: each })}
          />
          <Choice
            label={messages.language}
            options={LANGUAGES}
            value={lang}
            text={(each) => <span lang={each}>{LANGUAGE_NAMES[each]}</span>}
            onChange={(each: Language) => setLang(each)}
          />
          <Button isPrimary disabled={!plan} onClick={() => print()}>
            {messages.print}
          </Button>
        </div>
        <OwnPlan onPlan={(loaded) => choose(undefined, loaded)} />
      </header>
      <main class="oz-sheet oz-quiz" data-sheet={plan ? sheet : undefined}>
        {plan ? (
          <>
            <p class="oz-sheet-brand">
              Offset Zero · {messages.sheets[sheet]} · {messages.length(plan.minutes)}
            </p>
            <h1>{plan.title[lang]}</h1>
            <Drawn plan={plan} />
          </>
        ) : (
          <>
            <h1 class="oz-hidden">{messages.pageTitle}</h1>
            <p role="status">
              {fetched === 'missing' ? messages.planMissing : fetched === 'none' && messages.choosePlan}
            </p>
          </>
        )}
      </main>
    </LanguageContext.Provider>
  );
}
