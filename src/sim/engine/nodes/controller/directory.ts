import type { Context, Handlers } from '../../protocol/context.ts';
import type { FromClients } from '../../protocol/messages.ts';
import { type Image, shardOf } from '../../protocol/metadata.ts';
import type { Directory } from './state.ts';

/** What a client learns from whichever broker it asks. */

export function showToClients(ctx: Context, directory: Directory, image: Image): void {
  directory.image = image;
  for (const client of directory.watchers.splice(0)) ctx.send(client, { type: 'metadata-changed' });
}

export const DIRECTORY_HANDLERS: Handlers<Directory, FromClients> = {
  'metadata-request': (ctx, { image }, { knownOffset }) => {
    if (knownOffset !== image.offset) ctx.send(ctx.sender, { type: 'metadata-response', image });
  },
  'find-coordinator': (ctx, { image }, { topic, key }) =>
    ctx.send(ctx.sender, { type: 'find-coordinator-response', broker: shardOf(image, topic, key)?.leader ?? null }),
  'metadata-watch': (ctx, { watchers }) => watchers.push(ctx.sender),
};
