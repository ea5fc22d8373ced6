import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLanguage } from '../../i18n/context.ts';
import type { Plan, PlanStep, StepPicture } from '../plan/types.ts';

export function pictureIn(step: PlanStep): StepPicture | undefined {
  return 'picture' in step ? step.picture : undefined;
}

interface PhotoProps {
  plan: Plan;
  step: PlanStep;
  /** Is told its width over its height. */
  onShape?: (ratio: number) => void;
}

/** An author's picture, for a screen that holds the whole plan. */
export function Photo({ plan, step, onShape }: PhotoProps): JSX.Element | null {
  const lang = useLanguage();
  const picture = pictureIn(step);
  const data = picture && plan.pictures?.[picture.index];
  const address = useMemo(() => data && `data:${data.type};base64,${data.base64}`, [data]);
  return picture && address ? (
    <img
      class="oz-photo"
      src={address}
      alt={picture.alt[lang]}
      onLoad={({ currentTarget: image }) => onShape?.(image.naturalWidth / image.naturalHeight)}
    />
  ) : null;
}
