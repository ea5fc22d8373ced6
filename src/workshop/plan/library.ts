import { type FileKind, likeliestKind, type NamedText, type Shelf } from '@offset-zero/sim';
import { refuseFile } from '../../i18n/english/input-error.ts';
import { LANGUAGES, type Language } from '../../i18n/language.ts';

/** The folder of `content/` that each shelf comes from. */
export const SHELF_FOLDERS = {
  experiment: 'experiments',
  scene: 'scenes',
  quiz: 'quizzes',
  ko: 'ko/quizzes',
  ru: 'ru/quizzes',
  block: 'workshops/blocks',
} as const;

export type ShelfName = keyof typeof SHELF_FOLDERS;

/** Files that a plan can name: experiments, scenes, quizzes, their wording in each language, and files of blocks. */
export type Library = Record<ShelfName, Shelf>;

/** The course's library as the site publishes it: the files' texts by shelf and name. */
export interface PublishedLibrary {
  kind: 'offset-zero-library';
  format: 1;
  shelves: Record<ShelfName, Record<string, string>>;
}

export function mapShelves<Value>(make: (shelf: ShelfName) => Value): Record<ShelfName, Value> {
  const names = Object.keys(SHELF_FOLDERS) as ShelfName[];
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<ShelfName, Value>;
}

export function publishLibrary(library: Library): PublishedLibrary {
  const textsOn = ({ names, find }: Shelf): Record<string, string> =>
    Object.fromEntries(names().map((name) => [name, find(name)?.text ?? '']));
  return { kind: 'offset-zero-library', format: 1, shelves: mapShelves((shelf) => textsOn(library[shelf])) };
}

export function openLibrary({ shelves }: PublishedLibrary): Library {
  return mapShelves((shelf): Shelf => {
    const texts = new Map(Object.entries(shelves[shelf]));
    return {
      names: () => [...texts.keys()],
      find(name) {
        const text = texts.get(name);
        return text === undefined ? undefined : { name: `content/${SHELF_FOLDERS[shelf]}/${name}.yaml`, text };
      },
    };
  });
}

/** A file's name without its folder and extension. macOS spells Hangul and й in file names in decomposed form. */
export function stemOf(file: string): string {
  return file
    .replace(/^.*[/\\]/, '')
    .replace(/(\.ya?ml)?(\.txt)?$/i, '')
    .normalize('NFC');
}

/** The language that a wording file's name gives, as in `NAME.ko.yaml`. */
export function languageInName(file: string): Language | undefined {
  return LANGUAGES.find((code) => stemOf(file).endsWith(`.${code}`));
}

/** A file that has lost its telling field is guessed, so that its reader can say what is missing. */
export function kindOf({ name, text }: NamedText): FileKind {
  return likeliestKind(text) ?? (/^(ko|ru):/m.test(text) ? 'plan' : languageInName(name) ? 'wording' : 'experiment');
}

/** Not the hidden twin that macOS leaves beside each file on a stick. Notepad may add `.txt`. */
export function isYamlName(name: string): boolean {
  return /^[^.].*\.ya?ml(\.txt)?$/i.test(name);
}

export function isOwnFile(file: NamedText): boolean {
  return 'isOwn' in file;
}

/** An instructor's own files, which lie in one folder, in front of the course's. Wording is `NAME.ko` or `NAME.ru`. */
export function withOwnFiles(course: Library, own: Shelf): Library {
  return mapShelves((shelf): Shelf => {
    const wanted = shelf === 'ko' || shelf === 'ru' ? 'wording' : shelf;
    const suffix = wanted === 'wording' ? `.${shelf}` : '';
    return {
      names: () => [...own.names(), ...course[shelf].names()],
      find(name) {
        const file = own.find(name.normalize('NFC') + suffix);
        if (!file) return course[shelf].find(name);
        const found = kindOf(file);
        if (found === wanted) return { ...file, isOwn: true };
        return course[shelf].find(name) ?? refuseFile(file.name, { code: 'other-file', found, wanted });
      },
    };
  });
}
