import { useStore } from '@nanostores/preact';
import { type ClusterView, type SettingValue, settingAt } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { addressLabel } from '../../i18n/controls/addresses.ts';
import { controlMessages } from '../../i18n/controls/index.ts';
import { formatBytes, formatDuration } from '../../i18n/format.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import type { Player } from '../player/player.ts';
import { Button } from './Button.tsx';
import { Choice } from './Choice.tsx';
import { Icon } from './Icon.tsx';
import { memo } from './memo.ts';
import { type ActionKind, type ButtonKind, nextSend, offersOf, withRemedies } from './offers.ts';
import { Rich } from './Rich.tsx';
import { TextField } from './TextField.tsx';

/** The values that a learner may choose from, by a setting's address. */
export type SettingOptions = Record<string, readonly SettingValue[]>;

export interface StageProps {
  player: Player;
  view: ClusterView;
}

interface PlayerControlsProps extends StageProps {
  settings?: SettingOptions | undefined;
  actions: readonly ActionKind[];
  children?: ComponentChildren;
}

/** All that a learner may change in a run, and why a change was not made. */
export function PlayerControls({ player, view, settings, actions, children }: PlayerControlsProps): JSX.Element {
  const { refusals } = useMessages(controlMessages);
  const refusal = useStore(player.$refusal);
  return (
    <div class="oz-controls">
      {settings && <SettingSwitches player={player} settings={settings} />}
      {children}
      <ActionButtons player={player} view={view} actions={actions} />
      {refusal && (
        <p class="oz-refusal" role="alert">
          {refusals[refusal]}
        </p>
      )}
    </div>
  );
}

export function SettingSwitches({ player, settings }: { player: Player; settings: SettingOptions }): JSX.Element {
  const lang = useLanguage();
  const { experiment } = useStore(player.$timeline);
  return (
    <>
      {Object.entries(settings).map(([address, options]) => (
        <Choice
          key={address}
          label={<Rich spans={addressLabel(lang, address)} />}
          options={options}
          value={settingAt(experiment, address) ?? ''}
          text={(option) => {
            const format = address.endsWith('.ms') ? formatDuration : /\.(bytes|size)$/.test(address) && formatBytes;
            return format && Number(option) > 0 ? format(lang, Number(option)) : String(option);
          }}
          onChange={(value) => player.setSetting(address, value)}
        />
      ))}
    </>
  );
}

export function ActionButtons({ player, view, actions }: StageProps & { actions: readonly ActionKind[] }): JSX.Element {
  return (
    <>
      {withRemedies(actions).map((kind) =>
        kind === 'type' ? (
          <Composer key={kind} player={player} view={view} />
        ) : (
          <ActionGroup key={kind} kind={kind} player={player} view={view} />
        ),
      )}
    </>
  );
}

/** A button that can't be used now keeps its place and its focus, so that nothing moves under a finger. */
export const ActionGroup = memo(({ kind, player, view }: StageProps & { kind: ButtonKind }): JSX.Element => {
  const { actions, onNode } = useMessages(controlMessages);
  const label = view.quorum ? onNode(actions[kind]) : actions[kind];
  const offers = offersOf(kind, player.$timeline.get().experiment, view);
  const buttons = offers.map(({ target, step, isPossible, isLeader }) => (
    <Button
      key={target}
      data-action={kind}
      data-target={target}
      aria-label={offers.length > 1 ? `${label}: ${target}` : undefined}
      isOff={!isPossible}
      onClick={() => player.act(step)}
    >
      {offers.length > 1 ? target : label}
      {isLeader && offers.length > 1 && <Icon name="crown" />}
    </Button>
  ));
  if (offers.length < 2) return <>{buttons}</>;
  return (
    <fieldset class="oz-group">
      <legend>{label}</legend>
      <div class="oz-targets">{buttons}</div>
    </fieldset>
  );
});

function Composer({ player, view }: StageProps): JSX.Element {
  const messages = useMessages(kitMessages);
  const { send: sendLabel } = useMessages(controlMessages);
  const [draft, setDraft] = useState({ key: '', value: '' });
  const send = (event: Event): void => {
    event.preventDefault();
    const step = nextSend(player.$timeline.get().experiment, view, view.producers[0]?.name ?? '');
    player.act({ ...step, key: draft.key || null, value: draft.value || step.value });
    setDraft({ ...draft, value: '' });
  };
  return (
    <form class="oz-compose" onSubmit={send}>
      {(['key', 'value'] as const).map((field) => (
        <TextField
          key={field}
          name={field}
          label={messages[field]}
          value={draft[field]}
          placeholder={field === 'key' ? 'null' : undefined}
          onChange={(text) => setDraft({ ...draft, [field]: text })}
        />
      ))}
      <button type="submit" class="oz-button" data-action="type">
        {sendLabel}
      </button>
    </form>
  );
}
