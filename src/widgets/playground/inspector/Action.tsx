import type { ClusterView, Experiment, Step } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { type ActionName, playgroundMessages } from '../../../i18n/playground/index.ts';
import { Button } from '../../kit/Button.tsx';
import { type Subject, type Thing, useDesk } from '../desk.ts';

/** The moment being inspected, and the ways to leave it. */
export interface Scene {
  view: ClusterView;
  experiment: Experiment;
  act(...steps: Step[]): void;
  edit(experiment: Experiment): void;
  inspect(thing: Thing): void;
}

export type NamedScene = Scene & { name: string };

const REMEDIES: readonly ActionName[] = ['start', 'reconnect', 'heal', 'heal-all'];

interface ActionProps {
  name: ActionName;
  /** Where the usual words would be untrue. */
  wording?: ActionName | undefined;
  onClick(): void;
}

/** Says what it does as well as its name, since the difference between two faults is the lesson. */
export function Action({ name, wording = name, onClick }: ActionProps): JSX.Element {
  const [title, text] = useMessages(playgroundMessages).actions[wording];
  return (
    <button
      type="button"
      class="oz-pg-card"
      data-action={name}
      data-remedy={REMEDIES.includes(name) ? '' : undefined}
      onClick={onClick}
    >
      <strong>{title}</strong> <span>{text}</span>
    </button>
  );
}

export function SettingsButton(subject: Subject): JSX.Element {
  const { inspector } = useMessages(playgroundMessages);
  const { $subject, reveal } = useDesk();
  const open = (): void => {
    $subject.set(subject);
    reveal('setup');
  };
  return (
    <Button data-control="settings" onClick={open}>
      {inspector.settings[subject.level]}
    </Button>
  );
}
