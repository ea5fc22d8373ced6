/** One entry makes one file of the three tools, which compresses far better than a file each and more for what they share. */
export { KeyHasher } from './KeyHasher.tsx';
export { KeyMoves } from './KeyMoves.tsx';
export { KeySkew } from './KeySkew.tsx';
