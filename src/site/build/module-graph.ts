import type { Rollup } from 'vite';

export type ModuleLookup = (id: string) => Rollup.ModuleInfo | null;

interface Edge {
  id: string;
  /** The names asked for; null is all of them. */
  names: string[] | null;
}

function mayExport(info: Rollup.ModuleInfo | null, names: readonly string[] | null): boolean {
  return !names || (info?.exports ?? []).some((name) => name === '*' || names.includes(name));
}

/** A file that only re-exports, such as the simulation's entry, needs just the files that hold the names asked for. */
function edgesOf({ ast, importedIds }: Rollup.ModuleInfo, wanted: string[] | null, lookUp: ModuleLookup): Edge[] {
  const requests = (ast?.body ?? []).flatMap((node) => ('source' in node && node.source ? [node] : []));
  // Rollup lists what it resolved in the order of first mention.
  const sources = [...new Set(requests.map(({ source }) => source?.value))];
  if (sources.length !== importedIds.length) return importedIds.map((id) => ({ id, names: null }));
  const nameOf = (node: object): string => ('name' in node ? String(node.name) : '');
  return requests.flatMap((node): Edge[] => {
    const id = importedIds[sources.indexOf(node.source?.value)] ?? '';
    if (node.type === 'ExportAllDeclaration') {
      const names = node.exported ? null : wanted;
      return mayExport(lookUp(id), names) ? [{ id, names }] : [];
    }
    if (node.type === 'ExportNamedDeclaration') {
      const used = node.specifiers.filter(({ exported }) => wanted?.includes(nameOf(exported)) ?? true);
      return used.length > 0 ? [{ id, names: used.map(({ local }) => nameOf(local)) }] : [];
    }
    const named = node.specifiers.flatMap((each) => (each.type === 'ImportSpecifier' ? [nameOf(each.imported)] : []));
    return [{ id, names: named.length === node.specifiers.length ? named : null }];
  });
}

/** The modules whose code must be loaded before the roots can run, the roots included. */
export function neededBy(roots: Iterable<string>, lookUp: ModuleLookup): Set<string> {
  const needed = new Set<string>();
  const followed = new Set<string>();
  const pending: Edge[] = [...roots].map((id) => ({ id, names: null }));
  for (const { id, names } of pending) {
    const info = lookUp(id);
    const request = `${id} ${names}`;
    if (!info || followed.has(request)) continue;
    followed.add(request);
    if (info.ast?.body.some((node) => !('source' in node && node.source))) needed.add(id);
    pending.push(...edgesOf(info, names, lookUp));
  }
  return needed;
}
