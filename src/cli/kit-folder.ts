import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { PACKAGE_ROOT } from '../disk/package-root.ts';
import { InputError } from '../i18n/english/input-error.ts';
import { packagedPaths, writeApp } from './kit-app.ts';
import { KIT, LAUNCHERS, README_TEXT } from './kit-files.ts';
import { siteFolder } from './site-folder.ts';

const MARKER = { kind: 'offset-zero-kit', format: 1 };
const README = 'README.txt';
const NEW_APP = `${KIT.app}.new`;
const OUR_NAMES = [...Object.values(KIT), ...Object.keys(LAUNCHERS), README, NEW_APP];

const WRITE_FAILURES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'no permission to write there',
  EPERM: 'no permission to write there, or another program holds one of its files',
  EBUSY: 'another program holds one of its files; stop the workshop first',
  ENOTDIR: 'a file stands where a folder is needed',
  EEXIST: 'a file stands where a folder is needed',
  ENOENT: 'there is no such drive or folder',
  ENAMETOOLONG: 'the name is too long',
  EIO: 'the disk failed or was removed',
};

function readMarker(folder: string): Partial<typeof MARKER> | null {
  try {
    return JSON.parse(readFileSync(join(folder, KIT.marker), 'utf8'));
  } catch {
    return null;
  }
}

/** Whether the folder is a kit already. Refuses any other folder that has one of a kit's names in it. */
function isKit(folder: string): boolean {
  const marker = readMarker(folder);
  if (marker?.kind === MARKER.kind) {
    if (marker.format === MARKER.format) return true;
    throw new InputError(
      `A newer Offset Zero wrote the kit in ${folder}. Update it with that one; nothing was changed.`,
    );
  }
  const taken = OUR_NAMES.filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
  if (taken.length === 0) return false;
  throw new InputError(
    `${folder} is not a kit, and already has ${taken.join(', ')}. Name a new folder; nothing was changed.`,
  );
}

function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

function refuseInside(folder: string, sources: readonly string[]): void {
  const holder = sources.find((source) => (realPath(folder) + sep).startsWith(realPath(source) + sep));
  if (holder) throw new InputError(`The kit is a copy of ${holder}, so it cannot lie inside it. Name another folder.`);
}

/** The old program goes only once the new one is whole, so a full stick still has a kit that runs. */
function replaceApp(folder: string, site: string): void {
  const remove = (name: string): void => rmSync(join(folder, name), { recursive: true, force: true });
  remove(NEW_APP);
  try {
    writeApp(join(folder, NEW_APP), site);
  } catch (error) {
    remove(NEW_APP);
    throw error;
  }
  remove(KIT.app);
  renameSync(join(folder, NEW_APP), join(folder, KIT.app));
}

function write(folder: string): { wasKit: boolean } {
  const wasKit = isKit(folder);
  refuseInside(
    folder,
    packagedPaths().map((path) => join(PACKAGE_ROOT, path)),
  );
  const site = siteFolder();
  refuseInside(folder, [site]);
  mkdirSync(folder, { recursive: true });
  // First, so that a second try may finish what an interrupted one left.
  if (!wasKit) writeFileSync(join(folder, KIT.marker), `${JSON.stringify(MARKER)}\n`);
  replaceApp(folder, site);
  mkdirSync(join(folder, KIT.plans), { recursive: true });
  writeFileSync(join(folder, README), README_TEXT);
  for (const [name, text] of Object.entries(LAUNCHERS)) writeFileSync(join(folder, name), text, { mode: 0o755 });
  return { wasKit };
}

/** Writes a kit, or renews the program of the kit that is there. Its data, its plans and all other files stay. */
export function writeKit(folder: string): { wasKit: boolean } {
  try {
    return write(folder);
  } catch (error) {
    const { code = '', path = folder } = error as NodeJS.ErrnoException;
    if (!WRITE_FAILURES[code]) throw error;
    throw new InputError(`Could not write the kit to ${folder}: ${WRITE_FAILURES[code]} (${path}).`);
  }
}
