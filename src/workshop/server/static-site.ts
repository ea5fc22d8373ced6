import { createHash } from 'node:crypto';
import type { Stats } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync, gzip } from 'node:zlib';
import { getMimeType } from 'hono/utils/mime';

export type SiteHandler = (request: Request) => Promise<Response>;

interface Found {
  path: string;
  stats: Stats;
}

interface Content {
  type: string;
  etag: string;
  /** Kept in one form only, which for text is a quarter of the memory. */
  bytes: Uint8Array<ArrayBuffer>;
  /** Only gzip: browsers accept nothing better over a classroom's plain HTTP. */
  isGzipped: boolean;
}

const COMPRESSIBLE = /^text\/|json|xml|javascript/;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;
/** The build names these files by their content. */
const IMMUTABLE = '/_astro/';

/** The file or folder that a URL's path names, unless it is hidden or, through a link, outside `folder`. */
async function find(folder: string, urlPath: string): Promise<Found | undefined> {
  try {
    const names = decodeURIComponent(urlPath).split('/');
    if (names.some((name) => name.startsWith('.') || /[\\:]/.test(name))) return undefined;
    const [root, path] = await Promise.all([realpath(folder), realpath(join(folder, ...names))]);
    return path === root || path.startsWith(root + sep) ? { path, stats: await stat(path) } : undefined;
  } catch {
    return undefined;
  }
}

async function readContent(path: string): Promise<Content> {
  const plain = await readFile(path);
  const type = getMimeType(path) ?? 'application/octet-stream';
  return {
    type,
    // From the bytes, because npm gives every file of every version the same date.
    etag: `W/"${createHash('sha256').update(plain).digest('base64url').slice(0, 22)}"`,
    // A copy, since zlib's result keeps a larger buffer alive.
    bytes: COMPRESSIBLE.test(type) ? new Uint8Array(await promisify(gzip)(plain)) : plain,
    isGzipped: COMPRESSIBLE.test(type),
  };
}

function respond(request: Request, content: Content, status: number, caching: string): Response {
  const headers: Record<string, string> = {
    'cache-control': caching,
    etag: content.etag,
    vary: 'Accept-Encoding',
    'x-content-type-options': 'nosniff',
  };
  if (status === 200 && request.headers.get('if-none-match')?.includes(content.etag)) {
    return new Response(null, { status: 304, headers });
  }
  const gzipped = content.isGzipped && ACCEPTS_GZIP.test(request.headers.get('accept-encoding') ?? '');
  const body = content.isGzipped && !gzipped ? gunzipSync(content.bytes) : content.bytes;
  if (gzipped) headers['content-encoding'] = 'gzip';
  headers['content-type'] = content.type;
  headers['content-length'] = String(body.length);
  return new Response(request.method === 'HEAD' ? null : body, { status, headers });
}

/**
 * Serves a built site as docs/hosting.md asks of any host. `base` is the path that it was built for.
 * A file is read and compressed once, so a whole class that opens one page costs a slow USB stick one read.
 */
export function staticSite(folder: string, base = '/'): SiteHandler {
  const cache = new Map<string, { version: string; content: Promise<Content> }>();

  function contentOf({ path, stats }: Found): Promise<Content> {
    const version = `${stats.size}:${stats.mtimeMs}`;
    const known = cache.get(path);
    if (known?.version === version) return known.content;
    const content = readContent(path);
    cache.set(path, { version, content });
    content.catch(() => cache.delete(path));
    return content;
  }

  async function notFound(request: Request): Promise<Response> {
    const page = await find(folder, '/404.html');
    if (!page) return new Response('Not found', { status: 404 });
    return respond(request, await contentOf(page), 404, 'no-cache');
  }

  return async (request) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return new Response(null, { status: 405, headers: { allow: 'GET, HEAD' } });
    }
    const { pathname, search } = new URL(request.url);
    // A redirect to "//name/" would lead to another host.
    if (!`${pathname}/`.startsWith(base) || pathname.includes('//')) return notFound(request);
    const path = pathname.slice(base.length - 1);
    const found = await find(folder, path.endsWith('/') ? `${path}index.html` : path);
    if (found?.stats.isDirectory()) {
      return new Response(null, { status: 302, headers: { location: `${pathname}/${search}` } });
    }
    if (!found?.stats.isFile()) return notFound(request);
    const caching = path.startsWith(IMMUTABLE) ? 'public, max-age=31536000, immutable' : 'no-cache';
    return respond(request, await contentOf(found), 200, caching);
  };
}
