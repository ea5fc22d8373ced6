import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Language } from '../../i18n/language.ts';
import { type Probe, roomMessages } from '../../i18n/room/index.ts';
import { Icon } from '../../widgets/kit/Icon.tsx';
import { type Findings, runProbes } from './probes.ts';
import { pageAddress, Shell } from './Shell.tsx';

const PROBES: readonly Probe[] = ['server', 'stream', 'engine', 'storage'];
/** Without these a device can't take part at all. */
const NEEDED: readonly Probe[] = ['server', 'engine'];

function outcomeOf(findings: Findings): 'ready' | 'usable' | 'notReady' | undefined {
  if (PROBES.some((probe) => findings[probe] === undefined)) return undefined;
  if (NEEDED.some((probe) => !findings[probe])) return 'notReady';
  return PROBES.every((probe) => findings[probe]) ? 'ready' : 'usable';
}

/** The check for the day before: it needs no room, and its result appears on the instructor's console. */
export function CheckApp({ lang: pageLanguage }: { lang: Language }): JSX.Element {
  const [lang, setLang] = useState(pageLanguage);
  const [id] = useState(() => String(1000 + Math.floor(Math.random() * 9000)));
  const [findings, setFindings] = useState<Findings>({});
  const { check: messages } = roomMessages[lang];
  const outcome = outcomeOf(findings);
  const start = (): void => {
    setFindings({});
    void runProbes(id, setFindings);
  };
  useEffect(start, []);

  const detail = (probe: Probe): string => {
    const found = findings[probe];
    if (found === undefined) return messages.running;
    if (!found) return found === null ? messages.skipped : messages.failed[probe];
    return probe === 'server' ? messages.roundTrip(findings.roundTripMs ?? 0) : messages.passed[probe];
  };
  return (
    <Shell lang={lang} page="check/" title={messages.title} onLanguage={setLang}>
      <main class="oz-room-door">
        <div class="oz-room-card">
          <h1>{messages.title}</h1>
          <p>{messages.lead}</p>
          <ul class="oz-room-probes">
            {PROBES.map((probe) => (
              <li key={probe} data-probe={probe} data-passed={findings[probe]?.toString()}>
                <Icon name={findings[probe] == null ? 'wait' : findings[probe] ? 'check' : 'cross'} />
                <strong>{messages.probes[probe]}</strong>
                <span>{detail(probe)}</span>
              </li>
            ))}
          </ul>
          <div class="oz-room-outcome" role="status" data-outcome={outcome}>
            {outcome && <strong>{messages[outcome]}</strong>}
            {outcome && findings.server && (
              <p>
                {messages.tag} <code>{id}</code>
              </p>
            )}
            {outcome && findings.server && /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname) && (
              <p>{messages.sameComputer}</p>
            )}
          </div>
          <button type="button" class="oz-button" aria-disabled={!outcome} onClick={outcome && start}>
            {messages.again}
          </button>
        </div>
        <p class="oz-room-links">
          <a href={pageAddress(lang, 'join/')}>{messages.toJoin}</a>
        </p>
      </main>
    </Shell>
  );
}
