import { unknownReference } from '@offset-zero/sim';
import { pastLimit } from './limits.ts';
import type { Place } from './place.ts';
import { PICTURE_TYPES, type PictureData } from './types.ts';

export type PictureFile = Uint8Array | 'outside' | 'too-large';

/** The pictures that came with a plan. */
export interface PictureShelf {
  names(): string[];
  /** The path has `/` between its names, and none of them is `..`. */
  find(path: string): PictureFile | undefined;
}

export const NO_PICTURES: PictureShelf = { names: () => [], find: () => undefined };

const SIGNATURES: Record<PictureData['type'], RegExp> = {
  'image/png': /^\x89PNG\r\n/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/gif': /^GIF8[79]a/,
};
const SIGNATURE_BYTES = 12;

/** With the formats that a plan refuses, so that such a file is told why and isn't called missing. */
export function isPictureName(name: string): boolean {
  return /^[^.].*\.(png|jpe?g|webp|gif|svg|avif|heic|bmp|tiff?)$/i.test(name);
}

/** From the root, from a drive, on the web, or through the folder above. */
const LEADS_OUT = /^[/~]|^[a-z]+:|(^|\/)\.\.(\/|$)/i;

/** Collects the pictures that one plan's steps name, each once. */
export class Album {
  readonly pictures: PictureData[] = [];
  readonly #shelf: PictureShelf;
  readonly #indexes = new Map<string, number>();
  #bytes = 0;

  constructor(shelf: PictureShelf) {
    this.#shelf = shelf;
  }

  /** Gives the picture's index. Its type is told by its bytes, whatever its name says. */
  add(place: Place, name: string): number {
    const path = name.normalize('NFC').replaceAll('\\', '/').replace(/^\.\//, '');
    const known = this.#indexes.get(path);
    if (known !== undefined) return known;
    const file = LEADS_OUT.test(path) ? 'outside' : this.#shelf.find(path);
    if (file === undefined) return place.refuse(unknownReference('picture', name, this.#shelf.names()));
    if (file === 'outside') return place.refuse({ code: 'picture-outside', name });
    if (file === 'too-large') return place.refuse(pastLimit('pictureBytes'));
    const binary = Array.from(file, (byte) => String.fromCharCode(byte)).join('');
    const type = PICTURE_TYPES.find((each) => SIGNATURES[each].test(binary.slice(0, SIGNATURE_BYTES)));
    if (!type) return place.refuse({ code: 'picture-type', name });
    place.limit('allPictureBytes', this.#bytes + file.length);
    this.#bytes += file.length;
    this.#indexes.set(path, this.pictures.length);
    return this.pictures.push({ type, base64: btoa(binary) }) - 1;
  }
}
