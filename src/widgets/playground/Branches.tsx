import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { playgroundMessages } from '../../i18n/playground/index.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { type Desk, useDesk } from './desk.ts';
import { captionOf } from './state/differences.ts';
import { attempt } from './state/sandbox.ts';
import { comparing, experimentOf, withActive, withBranch, withoutBranch } from './state/workspace.ts';

export function compareWith({ sandbox, $tab }: Desk, letter: string | null): void {
  attempt(sandbox, sandbox.show(comparing(sandbox.$workspace.get(), letter)), () => letter && $tab.set('differences'));
}

export function Branches(): JSX.Element {
  const messages = useMessages(playgroundMessages).branches;
  const desk = useDesk();
  const { sandbox } = desk;
  const workspace = useStore(sandbox.$workspace);
  const { past, future } = useStore(sandbox.$history);
  const { branches, active, compared } = workspace;
  const captions = useMemo(
    () => branches.map(({ experiment }) => captionOf(experiment, branches[0]?.experiment ?? experiment)),
    [branches],
  );
  const others = branches.filter(({ letter }) => letter !== active);
  const fork = (): void => {
    attempt(sandbox, sandbox.change(withBranch(workspace, experimentOf(workspace))), () =>
      sandbox.$notice.set({ kind: 'copied' }),
    );
  };
  return (
    <div class="oz-pg-branches">
      <fieldset class="oz-segments oz-group" aria-label={messages.title}>
        {branches.map(({ letter }, index) => (
          <button
            type="button"
            key={letter}
            data-branch={letter}
            aria-pressed={letter === active}
            onClick={() => attempt(sandbox, sandbox.show(withActive(workspace, letter)))}
          >
            {others.length > 0 ? letter : messages.name(letter)} {captions[index] && <code>{captions[index]}</code>}
          </button>
        ))}
      </fieldset>
      <Button data-control="fork" onClick={fork}>
        {messages.fork}
      </Button>
      {others.length > 0 && (
        <>
          <select
            class="oz-button"
            data-control="compare"
            aria-label={messages.comparison}
            value={compared ?? ''}
            onChange={({ currentTarget }) => {
              compareWith(desk, currentTarget.value || null);
              currentTarget.value = sandbox.$workspace.get().compared ?? '';
            }}
          >
            <option value="">{compared ? messages.apart : messages.choose}</option>
            {others.map(({ letter }) => (
              <option key={letter} value={letter}>
                {messages.compareWith(letter)}
              </option>
            ))}
          </select>
          <Button
            data-control="remove-branch"
            label={messages.remove(active)}
            onClick={() => attempt(sandbox, sandbox.change(withoutBranch(workspace, active)))}
          >
            <Icon name="cross" />
          </Button>
        </>
      )}
      <div class="oz-pg-history">
        <Button data-control="undo" label={messages.undo} isOff={past.length === 0} onClick={sandbox.undo}>
          <Icon name="undo" />
        </Button>
        <Button data-control="redo" label={messages.redo} isOff={future.length === 0} onClick={sandbox.redo}>
          <Icon name="undo" />
        </Button>
      </div>
    </div>
  );
}
