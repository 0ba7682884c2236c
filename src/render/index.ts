export type { DiagramOptions } from './movement-diagram.js';
export { movementSvg, type MovementSvgOptions } from './movement-svg.js';
export { movementText } from './movement-text.js';
