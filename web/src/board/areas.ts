import { regionSquares, rulesOf, type Region, type RuleInUse, type Variant } from 'piecework';
import type { BoardLayout } from 'piecework/render';
import { COLORS } from '../ui/words';

/** Squares that a game's rules treat alike. A rule asks for `flagged` ones to stand out. */
export interface Area {
  readonly kind: 'flagged' | 'palace' | 'zone';
  readonly squares: readonly string[];
}

type NamedRegion = readonly [kind: Area['kind'], region: Region | undefined];

/** The flagged squares, palaces and zones that a player needs to be shown. */
export function areasOf(variant: Variant, { cells, lines }: BoardLayout): Area[] {
  const { size, shape, zonePromotion, promotion, pieces } = variant.definition;
  // Crossing lines show the palaces and the river by themselves.
  const confined = lines?.crossing ? [] : Object.values(pieces);
  const zones = [zonePromotion, promotion, ...confined.flatMap((piece) => piece.zones ?? [])];
  const named: NamedRegion[] = [
    ...rulesOf(variant).flatMap(regionsOf),
    ...confined.map(({ confinedTo }): NamedRegion => ['palace', confinedTo]),
    ...zones.map((zone): NamedRegion => ['zone', zone?.region]),
  ];
  const squaresOf = (region: Region): string[][] =>
    COLORS.map((color) => regionSquares(region, size, color, shape).sort());
  // Nobody needs showing where the whole board is, or its last rank unless pieces turn over there.
  const obvious = [cells.map(({ name }) => name).sort(), ...(zonePromotion ? [] : squaresOf('*1'))].map(String);
  const isBank = (squares: readonly string[]): boolean => !!lines?.river && 2 * squares.length === cells.length;
  const areas = named
    .flatMap(([kind, region]) => (region ? squaresOf(region).map((squares) => ({ kind, squares })) : []))
    .filter(({ kind, squares }) => kind === 'flagged' || !(obvious.includes(String(squares)) || isBank(squares)));
  return [...new Map(areas.map((area) => [area.kind + area.squares.join(), area])).values()];
}

function regionsOf({ options, values }: RuleInUse): NamedRegion[] {
  return Object.entries(options)
    .filter(([, { type, marks }]) => type === 'region' && marks !== false)
    .map(([key, { marks }]) => [marks ? 'flagged' : 'zone', values[key] as Region | undefined]);
}
