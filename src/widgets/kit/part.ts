type PartKind = 'broker' | 'producer' | 'consumer' | 'partition' | 'record' | 'key';

/** A name by which a scene can light a part of a picture. `data-part` holds several, so a name has no space. */
export function partName(kind: PartKind, name: string | number): string {
  return `${kind}:${String(name).replace(/\s/g, encodeURIComponent)}`;
}
