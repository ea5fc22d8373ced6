import type { VariantLabProps } from '../widgets/kit/VariantLab.tsx';
import { atTag, experimentFile, type LabAttributes, labProps, loadLessonExperiment } from './experiments.ts';
import { pageOf } from './page.ts';
import { verificationOf } from './verification.ts';

/** The props of a `VariantLab` that offers the file as written and then these variants of it. */
export function variantLabProps(
  astro: Parameters<typeof pageOf>[0],
  names: readonly string[],
  defaults: Partial<LabAttributes> = {},
): VariantLabProps {
  const props = labProps(astro, defaults);
  return atTag(pageOf(astro).where, () => ({
    ...props,
    variants: Object.fromEntries([
      ['default', props.experiment],
      ...names.map((variant) => [variant, loadLessonExperiment(props.name, variant)]),
    ]),
    verification: verificationOf(props.lang, experimentFile(props.name), [undefined, ...names]),
  }));
}
