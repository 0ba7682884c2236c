// A place names a node of a record. `12` is the main line's twelfth ply, and `12-5.1` is the twelfth
// of the line that takes the first variation at the fifth. Each further turning adds its own `-ply.index`.

import type { Game } from 'piecework';
import type { PgnGame, PgnNode } from 'piecework/pgn';

/** The nodes from a record's root to this one. */
export function pathTo(node: PgnNode): PgnNode[] {
  const path = [];
  for (let each: PgnNode | undefined = node; each; each = each.parent) path.push(each);
  return path.reverse();
}

/** Where a node is in its record. */
export function placeOf(node: PgnNode): string {
  const turnings = pathTo(node).flatMap((each) => {
    const index = each.parent?.children.indexOf(each) ?? 0;
    return index > 0 ? `${each.ply}.${index}` : [];
  });
  return [node.ply, ...turnings].join('-');
}

/** The node at a place, if the record has one. */
export function nodeAt(record: PgnGame, place: string): PgnNode | undefined {
  if (!/^\d+(-\d+\.\d+)*$/.test(place)) return undefined;
  const [plies, ...turnings] = place.split('-');
  const indices = new Map(turnings.map((turning) => turning.split('.').map(Number) as [number, number]));
  let node: PgnNode | undefined = record.root;
  while (node && node.ply < Number(plies)) node = node.children.at(indices.get(node.ply + 1) ?? 0);
  return node;
}

/** How many plies its move number says that a position comes after. */
export function pliesBefore({ moveNumber, turn }: Game): number {
  return 2 * (moveNumber - 1) + (turn === 'black' ? 1 : 0);
}

/** The number of the move that follows so many plies: `12.`, or `12…` for the second mover's. */
export function numberOf(plies: number): string {
  return `${(plies >> 1) + 1}${plies % 2 === 0 ? '.' : '…'}`;
}
