/**
 * A picture in a square from -50 to 50 across and from 0 to 100 down. Its paths use only the absolute commands M, L, Q
 * and C, so that their numbers pair up into points.
 */
export interface Drawing {
  /** Filled and outlined shapes, from back to front. */
  readonly parts: readonly string[];
  /** Lines upon them. */
  readonly lines?: string;
  /** Round spots upon them, such as eyes, as `M x y z`. */
  readonly dots?: string;
}

const POINT = /(-?[\d.]+) (-?[\d.]+)/g;

function mapPoints(path: string, to: (x: number, y: number) => number[]): string {
  const rounded = (value: number): number => Math.round(value * 10) / 10;
  return path.replace(POINT, (_, x: string, y: string) => to(Number(x), Number(y)).map(rounded).join(' '));
}

/** A symmetrical shape from its right half, which starts and ends on the middle line. */
export function symmetrical(half: string): string {
  const points = mapPoints(half, (x, y) => [-x, y]).match(POINT) ?? [];
  points.pop();
  const back = (half.match(/[LQC]/g) ?? [])
    .reverse()
    .map((command) => command + points.splice(-' LQC'.indexOf(command)).reverse().join(' '));
  return `${half}${back.join('')}z`;
}

/** A circle. */
export function ball(x: number, y: number, radius: number): string {
  const circle = symmetrical('M0 -20C11 -20 20 -11 20 0C20 11 11 20 0 20');
  return mapPoints(circle, (dx, dy) => [x + (dx * radius) / 20, y + (dy * radius) / 20]);
}

/** A drawing shrunk towards the top of the plinth, then shifted. */
export function shrunk({ parts, lines = '', dots = '' }: Drawing, scale: number, dx: number, dy = 0): Drawing {
  const move = (path: string): string => mapPoints(path, (x, y) => [x * scale + dx, 80 + (y - 80) * scale + dy]);
  return { parts: parts.map(move), lines: move(lines), dots: move(dots) };
}

/** The plinth on which every figurine stands, reaching so far to each side. */
export function plinth(reach = 30): Drawing {
  return {
    parts: [symmetrical(`M0 80L${reach - 7} 80Q${reach} 80 ${reach} 87L${reach} 91L0 91`)],
    lines: `M${12 - reach} 80L${reach - 12} 80`,
  };
}
