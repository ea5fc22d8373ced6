import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { formatDuration } from '../../../i18n/format.ts';
import { planMessages } from '../../../i18n/plan/index.ts';
import { Button } from '../../../widgets/kit/Button.tsx';
import { PrintLinks } from '../../handout/PrintLinks.tsx';
import { fetchPlan, fetchPlanList } from '../../plan/fetch-plan.ts';
import { OwnPlan } from '../../plan/OwnPlan.tsx';
import { ProblemList } from '../../plan/ProblemList.tsx';
import type { Plan, PlanSummary } from '../../plan/types.ts';
import { startLocalTalk, storedTalk } from '../local-talk.ts';
import { MINUTE_MS } from '../pace.ts';
import { fragmentOf } from '../route.ts';
import { failureText, Guarded, Panel, Trouble, useErrand } from './parts.tsx';
import type { Server } from './UnderWay.tsx';

interface Offer {
  key: string;
  summary: PlanSummary;
  load(): Promise<Plan>;
}

function offersOf(published: readonly PlanSummary[], server: Server | null, own: Plan | null): Offer[] {
  const given = server?.overview.plans.map((summary) => ({
    key: `given ${summary.name}`,
    summary,
    load: () => server.instructor.ownPlan(summary.name),
  }));
  return [
    ...(given ?? []),
    ...published.map((summary) => ({ key: summary.name, summary, load: () => fetchPlan(summary.name) })),
    ...(own ? [{ key: 'own file', summary: own, load: async () => own }] : []),
  ];
}

export function PlanChoice({ server, wanted }: { server: Server | null; wanted: string | null }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(consoleMessages);
  const { keptAsItWas, leftOut } = useMessages(planMessages);
  const stored = useStore(storedTalk().$value);
  const [published, setPublished] = useState<PlanSummary[]>([]);
  const [own, setOwn] = useState<Plan | null>(null);
  const [picked, setPicked] = useState(wanted);
  const [plan, setPlan] = useState<Plan | null>(null);
  const [loadFailure, setLoadFailure] = useState('');
  const [failure, run] = useErrand();
  const offers = offersOf(published, server, own);
  const offer = offers.find(({ key }) => key === picked) ?? offers[0];
  const fail = (error: unknown): void => setLoadFailure(failureText(messages, error));
  useEffect(() => void fetchPlanList().then(setPublished, fail), []);
  useEffect(() => {
    let isWanted = true;
    setPlan(null);
    offer?.load().then((loaded) => isWanted && setPlan(loaded), fail);
    return () => {
      isWanted = false;
    };
  }, [offer?.key, own, server?.overview.plansRevision]);

  const openRoom = async (): Promise<void> => {
    if (!server || !offer) return;
    location.hash = fragmentOf({ type: 'room', code: await server.instructor.createRoom(await offer.load()) });
  };
  const presentAlone = async (): Promise<void> => {
    if (!offer) return;
    startLocalTalk(await offer.load(), lang);
    location.hash = fragmentOf({ type: 'talk' });
  };
  const takeOwn = (loaded: Plan): void => {
    setOwn(loaded);
    setPicked('own file');
  };
  return (
    <Panel title={messages.plans}>
      <fieldset class="oz-console-plans" aria-label={messages.plans}>
        {offers.map(({ key, summary }) => (
          <label key={key} data-plan={summary.name}>
            <input type="radio" name="plan" checked={key === offer?.key} onChange={() => setPicked(key)} />
            <strong>{summary.title[lang]}</strong>
            <span class="oz-chip">{formatDuration(lang, summary.minutes * MINUTE_MS)}</span>
            <small>{summary.summary[lang]}</small>
          </label>
        ))}
      </fieldset>
      <div class="oz-console-faults" role="alert">
        {server?.overview.faultyPlans.map(({ file, problems, isKept }) => (
          <ProblemList key={file} lead={(isKept ? keptAsItWas : leftOut)(file)} problems={problems} />
        ))}
      </div>
      <div class="oz-console-buttons">
        {server && (
          <Button data-do="open-room" isPrimary isOff={!offer} onClick={() => run(openRoom)}>
            {messages.openRoom}
          </Button>
        )}
        <Guarded
          data-do="present"
          isPrimary={!server}
          isOff={!offer}
          warning={stored && messages.replacesTalk}
          onClick={() => run(presentAlone)}
        >
          {messages.presentAlone}
        </Guarded>
        {plan && <PrintLinks plan={plan} />}
      </div>
      <Trouble>{failure || (!plan && loadFailure)}</Trouble>
      <h3>{messages.ownPlan}</h3>
      <OwnPlan onPlan={takeOwn} />
    </Panel>
  );
}
