import { FAULT_KINDS, HARMS, SEARCH_LIMITS, type SearchScope } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { faultSearchMessages } from '../../i18n/fault-search/index.ts';
import { Choice } from '../kit/Choice.tsx';

interface ChecksProps<Name extends string> {
  label: string;
  all: readonly Name[];
  names: Record<Name, string>;
  chosen: readonly Name[];
  onChange(chosen: Name[]): void;
}

function Checks<Name extends string>({ label, all, names, chosen, onChange }: ChecksProps<Name>): JSX.Element {
  return (
    <fieldset class="oz-group oz-hunt-checks">
      <legend>{label}</legend>
      {all.map((name) => (
        <label key={name} class="oz-check">
          <input
            type="checkbox"
            name={name}
            checked={chosen.includes(name)}
            onChange={() => onChange(all.filter((one) => chosen.includes(one) !== (one === name)))}
          />
          {names[name]}
        </label>
      ))}
    </fieldset>
  );
}

export interface ScopeFormProps {
  scope: SearchScope;
  onChange(scope: SearchScope): void;
  unmerged: boolean;
  onUnmerged(unmerged: boolean): void;
  /** The button that starts or stops the search. */
  children: ComponentChildren;
}

export function ScopeForm({ scope, onChange, unmerged, onUnmerged, children }: ScopeFormProps): JSX.Element {
  const messages = useMessages(faultSearchMessages);
  return (
    <div class="oz-hunt-form">
      <div class="oz-hunt-row">
        <Choice
          label={messages.mostFaults}
          options={Array.from({ length: SEARCH_LIMITS.faults }, (_, index) => index + 1)}
          value={scope.faults}
          onChange={(faults) => onChange({ ...scope, faults })}
        />
        {children}
      </div>
      {scope.faults === SEARCH_LIMITS.faults && <p class="oz-hunt-note">{messages.slowHint}</p>}
      <details>
        <summary>{messages.scope}</summary>
        <Checks
          label={messages.kindsLabel}
          all={FAULT_KINDS}
          names={messages.kinds}
          chosen={scope.kinds}
          onChange={(kinds) => onChange({ ...scope, kinds })}
        />
        <Checks
          label={messages.harmsLabel}
          all={HARMS}
          names={messages.harms}
          chosen={scope.harms}
          onChange={(harms) => onChange({ ...scope, harms })}
        />
        <label class="oz-check oz-hunt-exact">
          <input type="checkbox" name="exact" checked={unmerged} onChange={() => onUnmerged(!unmerged)} />
          {messages.exact}
        </label>
      </details>
    </div>
  );
}
