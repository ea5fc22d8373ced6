import {
  type FileCause,
  FileError,
  isMapping,
  type NamedText,
  type Path,
  type Problem,
  unlessRefused,
  YamlFile,
} from '@offset-zero/sim';
import { LANGUAGES, otherLanguage } from '../../i18n/language.ts';
import { kindOf } from './library.ts';

/**
 * Optional texts, such as a caption, that only one of a step's two languages has. Half of the room would go without.
 * Such files have always loaded, so these are told and not refused.
 */

type Mapping = Record<string, unknown>;

/** The instructor alone reads these. */
const MAY_DIFFER = 'notes';

/** The paths that `own` has and `other` lacks. */
function lackedBy(other: Mapping, own: Mapping): Path[] {
  return Object.entries(own).flatMap(([key, text]): Path[] => {
    const twin = Object.hasOwn(other, key) ? other[key] : null;
    if (key === MAY_DIFFER || !text) return [];
    if (isMapping(text)) return lackedBy(isMapping(twin) ? twin : {}, text).map((path) => [key, ...path]);
    return twin ? [] : [[key]];
  });
}

function gapsIn(file: YamlFile, data: unknown, path: Path): Problem<FileCause>[] {
  if (typeof data !== 'object' || data === null) return [];
  const gaps = LANGUAGES.flatMap((language) => {
    const other = otherLanguage(language);
    const { [language]: own, [other]: twin } = data as Mapping;
    return (isMapping(own) && isMapping(twin) ? lackedBy(twin, own) : []).map((inner) => {
      const detail = `"${inner.join('.')}" is written under "${language}" and not under "${other}"`;
      return { ...file.problem([...path, language, ...inner], { code: 'unworded', detail }), path: [] };
    });
  });
  // An experiment's own names may be anything.
  const parts = Object.entries(data).filter(([key]) => key !== 'experiment');
  return [...gaps, ...parts.flatMap(([key, part]) => gapsIn(file, part, [...path, key]))];
}

export function untranslatedIn(source: NamedText): Problem<FileCause>[] {
  const file =
    ['plan', 'scene', 'block'].includes(kindOf(source)) && unlessRefused(FileError, () => new YamlFile(source));
  return file ? gapsIn(file, file.data, []) : [];
}
