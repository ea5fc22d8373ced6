import { type Experiment, resolveSettings, SETTINGS, type SettingRule, type SettingValue } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { settingGloss } from '../../../i18n/settings/gloss.ts';
import { settingsMessages } from '../../../i18n/settings/index.ts';
import type { Subject } from '../desk.ts';
import { withSetting } from '../state/edits.ts';
import { Field, whenRead } from './Field.tsx';
import { optionsOf, settingText, typedSetting } from './typed.ts';
import { useEdit } from './use-edit.ts';

type Values = Record<string, SettingValue | undefined>;

/** Every setting that the engine models at this level, with the value in force. */
export function SettingList({ level, name: owner, given }: Subject & { given: Values }): JSX.Element {
  const lang = useLanguage();
  const { setup } = playgroundMessages[lang];
  const meanings: Record<string, string> = settingsMessages[lang].meanings[level];
  const { experiment, edit, apply } = useEdit();
  const inForce = resolveSettings(experiment, level, given);
  return (
    <div class="oz-pg-settings">
      {Object.entries<SettingRule>(SETTINGS[level]).map(([name, rule]) => {
        const value = inForce[name] ?? rule.default;
        // What it would be if it weren't given: a topic inherits from the brokers, and idempotence yields to acks.
        const { [name]: own, ...others } = given;
        const fallback = settingText(resolveSettings(experiment, level, others)[name] ?? rule.default);
        const set = (next?: SettingValue): Experiment => withSetting(experiment, level, owner, name, next);
        return (
          <div key={name} data-changed={settingText(value) === fallback ? undefined : ''}>
            <Field
              name={name}
              label={
                <code>
                  {name.split('.').flatMap((part, index) => (index > 0 ? [<wbr key={index} />, `.${part}`] : part))}
                </code>
              }
              value={settingText(value)}
              options={optionsOf(rule)}
              commit={(text) =>
                text === '' ? edit(set()) : whenRead(typedSetting(lang, name, rule, text), (next) => edit(set(next)))
              }
            >
              <p class="oz-pg-note">
                <b>{settingGloss(lang, name, value)}</b>{' '}
                {meanings[name]
                  ?.split('`')
                  .map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece))}
              </p>
            </Field>
            {own !== undefined && (
              <button
                type="button"
                class="oz-pg-reset"
                data-reset={name}
                onClick={({ currentTarget }) => {
                  currentTarget.parentElement?.querySelector<HTMLElement>('.oz-input')?.focus();
                  apply(set());
                }}
              >
                {setup.reset}: <code>{fallback || 'null'}</code>
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}
