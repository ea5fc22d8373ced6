import { type BrokerSpec, ELR_FEATURE, hasElr } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Button } from '../../kit/Button.tsx';
import { withAllSpread, withNewBroker, withoutBroker } from '../state/edits.ts';
import { CoordinatorsForm, QuorumForm } from './ControlForms.tsx';
import { Field, whenRead } from './Field.tsx';
import { NodeFields } from './NodeFields.tsx';
import { SettingList } from './SettingList.tsx';
import { typedNumber } from './typed.ts';
import { useEdit } from './use-edit.ts';

export function BrokersForm(): JSX.Element {
  const lang = useLanguage();
  const { setup } = playgroundMessages[lang];
  const { experiment, edit, apply } = useEdit();
  const { brokers, topics, config, seed } = experiment;
  const isIdle = ({ id }: BrokerSpec): boolean => !topics.some(({ replicas }) => replicas.flat().includes(id));
  const idle = brokers.filter(isIdle).map(({ id }) => id);
  return (
    <>
      <div class="oz-pg-broker-list">
        {brokers.map(({ id, rack }, place) => (
          <fieldset key={place} class="oz-group" aria-label={`${playgroundMessages[lang].board.broker} ${id}`}>
            <NodeFields id={id} rack={rack} />
            <Button
              icon="cross"
              data-control="remove-broker"
              label={setup.removeBroker(id)}
              isOff={brokers.length === 1}
              onClick={() => apply(withoutBroker(experiment, id))}
            />
          </fieldset>
        ))}
      </div>
      <div class="oz-targets">
        <Button data-control="add-broker" onClick={() => apply(withNewBroker(experiment))}>
          {setup.addBroker}
        </Button>
        <Button data-control="spread" onClick={() => apply(withAllSpread(experiment))}>
          {setup.spread}
        </Button>
      </div>
      {idle.length > 0 && <p class="oz-pg-note">{setup.idle(idle)}</p>}
      <QuorumForm />
      <CoordinatorsForm />
      <SettingList level="broker" name="" given={config} />
      <div class="oz-pg-settings">
        <Field
          name={ELR_FEATURE}
          label={<code>{ELR_FEATURE}</code>}
          value={hasElr(experiment) ? '1' : '0'}
          options={['1', '0']}
          commit={(level) => edit({ ...experiment, features: { [ELR_FEATURE]: level === '0' ? 0 : 1 } })}
        >
          <p class="oz-pg-note">{setup.elr}</p>
        </Field>
        <Field
          name="seed"
          label={<code>seed</code>}
          value={String(seed)}
          commit={(text) =>
            whenRead(typedNumber(lang, text, { min: 0 }), (next) => edit({ ...experiment, seed: next }))
          }
        >
          <p class="oz-pg-note">{setup.seed}</p>
        </Field>
      </div>
    </>
  );
}
