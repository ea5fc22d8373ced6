import { useStore } from '@nanostores/preact';
import { BEFORE_START_MS } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { playgroundMessages } from '../../i18n/playground/index.ts';
import { Button } from '../kit/Button.tsx';
import { Transport } from '../kit/Transport.tsx';
import { compareWith } from './Branches.tsx';
import { useDesk } from './desk.ts';
import { attempt, type Notice } from './state/sandbox.ts';
import type { Shelf } from './state/shelf.ts';
import { experimentOf, isHorizon } from './state/workspace.ts';
import { refusalText } from './wording.ts';

/** From a failover to a default retention period. */
const SKIPS_MS = [1000, 10_000, 60_000, 300_000, 3_600_000, 86_400_000, 7 * 86_400_000];

/** The clock and the latest notice. It stays at the foot of the screen, whichever part of the page is in view. */
export function Dock({ shelf }: { shelf: Shelf | null }): JSX.Element {
  const lang = useLanguage();
  const messages = playgroundMessages[lang];
  const { sandbox } = useDesk();
  const { actions } = experimentOf(useStore(sandbox.$workspace));
  const notice = useStore(sandbox.$notice);
  return (
    <div class="oz-pg-dock">
      <div role="status">
        {shelf && <Keeping shelf={shelf} />}
        {notice && <NoticeLine notice={notice} />}
      </div>
      <Transport
        clock={sandbox.clock}
        actions={actions.filter((action) => !isHorizon(action))}
        onReset={() => sandbox.clock.seek(BEFORE_START_MS)}
      >
        <select
          class="oz-button"
          data-control="skip"
          aria-label={messages.skip}
          title={messages.skip}
          onChange={({ currentTarget }) => {
            const ms = Number(currentTarget.value);
            attempt(sandbox, sandbox.skip(ms));
            currentTarget.value = '';
          }}
        >
          <option value="">{messages.skipShort}</option>
          {SKIPS_MS.map((ms) => (
            <option key={ms} value={ms}>
              +{formatDuration(lang, ms)}
            </option>
          ))}
        </select>
      </Transport>
    </div>
  );
}

function Keeping({ shelf }: { shelf: Shelf }): JSX.Element | null {
  const messages = useMessages(playgroundMessages);
  const keeping = useStore(shelf.$keeping);
  const id = useStore(shelf.$id);
  if (keeping === 'lasting' || id === null) return null;
  return (
    <div class="oz-pg-notice" data-notice={keeping} data-tone="warn">
      <p>{messages.notices[keeping]}</p>
    </div>
  );
}

function NoticeLine({ notice }: { notice: Notice }): JSX.Element {
  const lang = useLanguage();
  const { notices, branches, close } = playgroundMessages[lang];
  const desk = useDesk();
  const isRefusal = 'limit' in notice || 'problem' in notice || notice.kind === 'cancelled';
  const text = (): string => {
    if (isRefusal) return `${refusalText(lang, notice)} ${notices.unchanged}`;
    return notice.kind === 'forked' ? notices.forked(notice.from, notice.to) : notices[notice.kind];
  };
  return (
    <div
      class="oz-pg-notice"
      data-notice={notice.kind}
      data-tone={isRefusal ? 'bad' : notice.kind === 'claims' ? 'warn' : undefined}
    >
      <p>{text()}</p>
      {notice.kind === 'forked' && (
        <Button data-control="compare-fork" onClick={() => compareWith(desk, notice.from)}>
          {branches.compareWith(notice.from)}
        </Button>
      )}
      {(notice.kind === 'found' || notice.kind === 'fixed') && (
        <Button data-control="back-to-search" onClick={() => desk.reveal('search')}>
          {notices.backToSearch}
        </Button>
      )}
      {notice.kind === 'claims' && (
        <Button data-control="show-claims" onClick={() => desk.reveal('text')}>
          {notices.showClaims}
        </Button>
      )}
      <Button icon="cross" label={close} onClick={() => desk.sandbox.$notice.set(null)} />
    </div>
  );
}
