import {
  type FileCause,
  FileError,
  type NamedText,
  nearestName,
  type Path,
  type Problem,
  unlessRefused,
  YamlFile,
} from '@offset-zero/sim';
import { nearestText } from '../../i18n/english/course-causes.ts';
import { placed, problemText } from '../../i18n/english/problem-text.ts';
import { FACT_FIELDS, FIELD_VALUES, ITEM_FIELDS } from './query-names.ts';

/**
 * Misspelt names in queries. A filter that matches nothing leaves a run no item to hold the rest of the query against,
 * so "none happened" would hold. Such files have always loaded, so these are told and not refused.
 */

/** A query with a filter into one of the run's lists, or a mark's, or a compared run's. A moment may go on with ` + 1s`. */
const FILTERED =
  /^(?:runs\.\w+\.)?(?:marks\.[^.[]+\.)?(facts|ledger|sends)(\[[^\]]+\](?:\[[^\]]+\]|\.[^.[\s]+)*)( [+-] .+)?$/;
const KEEPS_ITEMS = /^(\d+|first|last|distinct|sorted|flat)$/;
const ENDS_ITEMS = /^(count|sum|min|max|\*)$/;

function unknown(what: string, name: string, valid: readonly string[]): string | undefined {
  // A quiz's param is filled in later.
  if (valid.includes(name) || name.includes('$')) return undefined;
  return `"${name}" is no ${what}${nearestText(nearestName(name, valid))}`;
}

function slipInQuery(text: string): string | undefined {
  const [, list = '', rest = ''] = FILTERED.exec(text) ?? [];
  const allTypes = [...FACT_FIELDS.keys()];
  let type: string | undefined;
  const unknownField = (name: string): string | undefined => {
    const types = list !== 'facts' ? [] : type ? [type] : allTypes;
    const fields = [...(ITEM_FIELDS.get(list) ?? []), ...types.flatMap((each) => FACT_FIELDS.get(each) ?? [])];
    return unknown(`field of ${type ? `${type} facts` : list}`, name, fields);
  };
  for (const [, filter, name = ''] of rest.matchAll(/\[([^\]]+)\]|\.([^.[]+)/g)) {
    const [, field, negation, wanted = ''] = /^([^=!]+)(!?)=(.*)$/.exec(filter ?? '') ?? [];
    if (field === undefined) {
      if (KEEPS_ITEMS.test(filter ?? name)) continue;
      return ENDS_ITEMS.test(filter ?? name) ? undefined : unknownField(filter ?? name);
    }
    const values = field === 'type' ? allTypes : wanted === 'null' ? undefined : FIELD_VALUES.get(field);
    const slip =
      unknownField(field) ??
      (values && unknown(field === 'type' ? 'type of fact' : `value of ${field}`, wanted, values));
    if (slip) return slip;
    if (field === 'type' && !negation && FACT_FIELDS.has(wanted)) type = wanted;
  }
  return undefined;
}

/** Every key and every text, since a claim has its query as a key. */
function textsIn(data: unknown, path: Path): { text: string; path: Path }[] {
  if (typeof data === 'string') return [{ text: data, path }];
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) => [
    { text: key, path: [...path, key] },
    ...textsIn(value, [...path, key]),
  ]);
}

/** None in a file that is not sound YAML, which loading it explains. */
export function slipsIn(source: NamedText): Problem<FileCause>[] {
  const file = unlessRefused(FileError, () => new YamlFile(source));
  if (!file) return [];
  return textsIn(file.data, []).flatMap(({ text, path }) => {
    const slip = slipInQuery(text);
    return slip
      ? { ...file.problem(path, { code: 'unworded', detail: `in the query ${text}, ${slip}` }), path: [] }
      : [];
  });
}

/** For a command that goes on in spite of it. */
export function slipText(slip: Problem<FileCause>): string {
  return placed(slip, `warning: ${problemText(slip)}`);
}
