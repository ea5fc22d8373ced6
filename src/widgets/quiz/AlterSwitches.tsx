import { useStore } from '@nanostores/preact';
import { type Challenge, settingAt, settledBy } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { Choice } from '../kit/Choice.tsx';
import type { StageProps } from '../kit/Controls.tsx';

/** Topic settings that change at the moment shown, as with `kafka-configs.sh --alter`. */
export function AlterSwitches({ player, view, alter = {} }: StageProps & Pick<Challenge, 'alter'>): JSX.Element {
  const { experiment } = useStore(player.$timeline);
  const now = settledBy(experiment, {
    settings: {},
    actions: experiment.actions.filter(({ atMs }) => atMs <= view.atMs),
  });
  return (
    <>
      {Object.entries(alter).map(([address, options]) => {
        const [topic = '', setting = ''] = address.split('/');
        const inForce = settingAt(now, address) ?? '';
        return (
          <Choice
            key={address}
            label={<code>{`${topic}: ${setting}`}</code>}
            options={options}
            value={inForce}
            text={String}
            onChange={(value) =>
              value !== inForce && player.act({ type: 'alter', topic, settings: { [setting]: value } })
            }
          />
        );
      })}
    </>
  );
}
