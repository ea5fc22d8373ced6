// Runs Astro with the dependencies in place and its telemetry off.
import { pathToFileURL } from 'node:url';
import { provideDependencies } from './dependencies.mjs';
import { toolPath } from './run.mjs';

provideDependencies();
process.env.ASTRO_TELEMETRY_DISABLED = '1';
process.env.ASTRO_DISABLE_UPDATE_CHECK = 'true';
// In this process, so that stopping it stops the server.
await import(pathToFileURL(toolPath('astro')).href);
