export { bestMove, think } from './best-move.js';
export type { Score, SearchOptions, SearchResult } from './options.js';
export { pieceValues } from './values.js';
