import type { NamedText } from '@offset-zero/sim';
import { decodeFile, type FileCause, MOST_BYTES_PER_CHARACTER, type Problem } from '@offset-zero/sim';
import { problemsOf, refuseFile } from '../../i18n/english/input-error.ts';
import { isYamlName, kindOf, openLibrary, type PublishedLibrary, stemOf } from './library.ts';
import { PLAN_LIMITS, pastLimit } from './limits.ts';
import { isPictureName, type PictureFile, type PictureShelf } from './pictures.ts';
import { resolvePlan } from './resolve.ts';
import type { Plan } from './types.ts';

/** From the files that an instructor picks in a browser to a plan, or to its problems. */

interface HeldPicture {
  name: string;
  picture: PictureFile;
}

export type HeldFile = NamedText | HeldPicture;

/** `held` is what the next pick adds to, so that only a corrected file has to be picked again. */
export type Picked = { held: HeldFile[] } & ({ plan: Plan } | { problems: Problem<FileCause>[] });

async function readFile(file: File): Promise<HeldFile> {
  const { name, size } = file;
  const read = async (): Promise<Uint8Array> =>
    new Uint8Array(await file.arrayBuffer().catch(() => refuseFile(name, { code: 'unreadable' })));
  if (isPictureName(name)) {
    return { name: name.normalize('NFC'), picture: size > PLAN_LIMITS.pictureBytes ? 'too-large' : await read() };
  }
  if (size > PLAN_LIMITS.fileCharacters * MOST_BYTES_PER_CHARACTER) refuseFile(name, pastLimit('fileCharacters'));
  return decodeFile(name, await read());
}

/** A browser tells no folders, so a picture is found by the last part of its path. */
function shelfOf(pictures: readonly HeldPicture[]): PictureShelf {
  return {
    names: () => pictures.map(({ name }) => name),
    find: (path) => pictures.find(({ name }) => name === path.split('/').at(-1))?.picture,
  };
}

/** A new file replaces the one of its name, and a new plan the plans before it. */
function merged(held: readonly HeldFile[], added: readonly HeldFile[]): HeldFile[] {
  const isPlan = (file: HeldFile): boolean => 'text' in file && kindOf(file) === 'plan';
  const hasPlan = added.some(isPlan);
  const stems = new Set(added.map(({ name }) => stemOf(name)));
  return [...held.filter((file) => !stems.has(stemOf(file.name)) && !(hasPlan && isPlan(file))), ...added];
}

export async function pickFiles(
  before: readonly HeldFile[],
  files: readonly File[],
  loadLibrary: () => Promise<PublishedLibrary>,
): Promise<Picked> {
  let held = [...before];
  try {
    // Whoever selects all of a folder also gets its other files.
    const wanted = files.filter(({ name }) => isYamlName(name) || isPictureName(name));
    if (wanted.length === 0) refuseFile('', { code: 'no-plan' });
    if (wanted.length > PLAN_LIMITS.files) refuseFile('', pastLimit('files'));
    const read = await Promise.allSettled(wanted.map(readFile));
    held = merged(
      held,
      read.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])),
    );
    const problems = read.flatMap((result) => (result.status === 'rejected' ? problemsOf(result.reason) : []));
    if (problems.length > 0) return { held, problems };
    const library = await loadLibrary().catch(() => refuseFile('', { code: 'no-library' }));
    const texts = held.filter((file) => 'text' in file);
    const pictures = shelfOf(held.filter((file) => 'picture' in file));
    return { held, plan: resolvePlan(texts, openLibrary(library), pictures) };
  } catch (error) {
    return { held, problems: problemsOf(error) };
  }
}
