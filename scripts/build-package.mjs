import { provideDependencies } from './dependencies.mjs';
import { runAside } from './run.mjs';

/** Builds the site and the bundle for npm to pack. */
export function buildPackage() {
  // Or the install on the next line would take itself for packing too.
  delete process.env.npm_package_resolved;
  provideDependencies();
  // The package holds dist/, so that is the site to bring up to date.
  delete process.env.OFFSET_ZERO_DIST;
  if (!runAside(process.execPath, ['--import', 'tsx', 'scripts/bundle.ts', '--with-site'])) process.exit(1);
}
