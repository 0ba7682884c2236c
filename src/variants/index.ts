export { capablanca, chess960, gardner, grand, losAlamos, shako } from './catalogue/boards.js';
export { chess } from './catalogue/chess.js';
export { amazon, grasshopper, knightmate, nightrider } from './catalogue/fairy.js';
export { chess960Fen, randomChess960Fen } from './chess960.js';
