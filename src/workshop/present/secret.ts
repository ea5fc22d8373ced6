import { createSharedStore, onFirstUse } from './shared-store.ts';

/** The projector's window takes the secret from here, so that it is never in that window's address. */
export const storedSecret = onFirstUse(() =>
  createSharedStore('offset-zero:instructor:1', (json) => (typeof json === 'string' ? json : null)),
);
