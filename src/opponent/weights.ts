import type { Advice } from '../compile/hooks.js';
import { SIDES } from '../compile/codes.js';
import { codeOfPiece, type PieceKind } from '../compile/pieces.js';
import type { Tables } from '../compile/tables.js';
import { centralityOf, frontsOf, nearnessOf, stepsOf } from './distances.js';
import { expectedMobilities, meanFor, movesToReach } from './mobility.js';
import { OPENING, termsByStage, type Terms } from './terms.js';
import { traitsOf, type Traits } from './traits.js';

/** What the evaluation knows of a variant, all of it derived from the rules. Scores are in hundredths of a pawn. */
export interface Weights {
  /** The general weights, at each stage of the game. */
  readonly terms: readonly Terms[];
  /** By code: what sort of piece it is; what losing it costs; and what holding it in hand is worth. */
  readonly traits: readonly Traits[];
  readonly values: Int32Array;
  readonly inHand: Int32Array;
  /** By `code * area + square`, the worth of a piece there in the opening and in the ending. */
  readonly opening: Int32Array;
  readonly ending: Int32Array;
  /** By the same index, the pawns' worth that promoting would gain, halved for each move that it is away. */
  readonly promise: Float32Array;
  /** The force that the stronger side starts with. */
  readonly startForce: number;
  /** As in distances.ts. */
  readonly centrality: Float32Array;
  readonly nearness: Int8Array;
  readonly steps: Int8Array;
  readonly fronts: Int16Array;
  /** How much it matters to gather round the enemy's royal piece. */
  readonly aggression: number;
  /** Whether pieces are a burden, because losing them wins; and whether captured pieces come back. */
  readonly giveaway: boolean;
  readonly recycles: boolean;
  /** Whether it matters which squares each side attacks. */
  readonly isTactical: boolean;
  /** What the rules add to a side's score. */
  readonly ruleTerms: readonly NonNullable<Advice['evaluate']>[];
}

const BURDEN = 100;

type SquareScore = (square: number) => number;

const cache = /* @__PURE__ */ new WeakMap<Tables, Weights>();

/** A variant's weights, derived on first use. */
export function weightsOf(tables: Tables): Weights {
  const weights = cache.get(tables) ?? deriveWeights(tables);
  cache.set(tables, weights);
  return weights;
}

/** Works out a variant's weights from its rules and `TERMS`. */
export function deriveWeights(tables: Tables): Weights {
  const { layout, geometry } = tables;
  const { area, squares } = geometry;
  const advice = adviceFor(tables);
  const isBurden = (piece: PieceKind): boolean => advice.some((one) => one.isBurden?.(piece));
  const giveaway = layout.pieces.every((piece) => piece.royal || isBurden(piece)) && layout.pieces.some(isBurden);
  const advised = advice.flatMap((one) => one.aggression ?? []);
  const aggression = giveaway || advised.includes(0) ? 0 : advised.length > 0 ? Math.max(...advised) : 1;
  const recycles = advice.some((one) => one.recycles);
  const terms = termsByStage(recycles);
  const traits = traitsOf(tables);
  const worthOf = (piece: PieceKind, at: Terms): number => {
    const { value } = traits[piece.code];
    if (piece.royal) return 0;
    // A strong piece is the greater burden, as it is the more easily made to capture.
    if (isBurden(piece)) return -BURDEN - (giveaway ? value / 8 : value);
    return piece.definition.value ?? Math.max(value / 3, value + correctionFor(piece, traits[piece.code], at));
  };

  const [values, inHand] = [0, 1].map(() => new Int32Array(layout.codeCount));
  const middle = terms[OPENING / 2];
  for (const piece of layout.pieces) {
    const value = (values[piece.code] = worthOf(piece, middle));
    inHand[piece.code] = value + Math.sign(value) * middle.inHand + (value * middle.perHandValue) / 100;
  }

  const centrality = centralityOf(geometry);
  const reach = expectedMobilities(
    layout,
    centrality.map((central) => 0.5 + central),
  );
  const [opening, ending] = [0, 1].map(() => new Int32Array(layout.codeCount * area));
  const promise = new Float32Array(layout.codeCount * area);
  for (const piece of layout.pieces) {
    const { code, royal } = piece;
    const promiseAt = promiseOf(tables, piece, values);
    const pulls = advice.flatMap((one) => one.placement?.(piece) ?? []);
    const [early, late] = [terms[OPENING], terms[0]].map((at): SquareScore => {
      const worth = worthOf(piece, at);
      if (giveaway || (royal && aggression === 0)) return () => worth;
      const placement = royal
        ? royalPlacement(tables, piece, centrality, at)
        : placementOf(tables, piece, traits[code], reach[code], at);
      const hope = traits[code].isFilePawn ? at.pawnPromotion : at.promotion;
      return (square) => worth + placement(square) + hope * promiseAt(square);
    });
    for (const square of squares) {
      const pull = pulls.reduce((sum, score) => sum + score(square), 0);
      opening[code * area + square] = Math.round(early(square) + pull);
      ending[code * area + square] = Math.round(late(square) + pull);
      promise[code * area + square] = promiseAt(square);
    }
  }
  const forceAtStart = (side: number): number =>
    layout.start.reduce((sum, code) => sum + (layout.kinds[code]?.side === side ? traits[code].force : 0), 0);
  return {
    terms,
    traits,
    values,
    inHand,
    opening,
    ending,
    promise,
    startForce: Math.max(1, ...SIDES.map(forceAtStart)),
    centrality,
    nearness: nearnessOf(geometry),
    steps: stepsOf(geometry),
    fronts: frontsOf(geometry),
    aggression,
    giveaway,
    recycles,
    isTactical: !giveaway && layout.paths.flat().some(({ leap }) => leap.mode !== 'move'),
    ruleTerms: advice.flatMap(({ evaluate }) => evaluate ?? []),
  };
}

function adviceFor({ layout, kinds, rules }: Tables): Advice[] {
  return rules.hooks.advise.map((advise) =>
    advise({
      movesTo(piece, region) {
        const moves = movesToReach(layout, kinds[codeOfPiece(piece)], (square) => region.has(square));
        return (square) => moves[square];
      },
    }),
  );
}

/** What counting a piece's moves misses about its worth. */
function correctionFor({ pawn }: PieceKind, traits: Traits, terms: Terms): number {
  const once =
    (pawn ? terms.pawn : traits.size === 'small' ? terms.small : terms.piece) +
    (traits.isConfined ? terms.confined : 0) +
    (traits.isColourbound && traits.rides ? terms.colourbound : 0);
  const perValue =
    terms.perValue +
    (traits.hops ? terms.perHopperValue : traits.rides ? terms.perRiderValue : traits.isLame ? terms.perLameValue : 0);
  return once + (perValue * traits.value) / 100;
}

/** A piece likes the squares from which it reaches many others, central ones above all. Pawns stake out the centre. */
function placementOf(
  { layout, geometry }: Tables,
  piece: PieceKind,
  { size, isConfined }: Traits,
  reach: Float32Array,
  terms: Terms,
): SquareScore {
  const { width, height } = geometry;
  const rowOf: SquareScore = (square) => geometry.rowOf(square, piece.side);
  const advance: SquareScore = (square) => (isConfined ? 0 : Math.min(rowOf(square) / height, 0.75) - 0.25);
  const central: SquareScore = (square) => Math.max(0, 1 - Math.abs(4 * geometry.xOf(square) + 2 - 2 * width) / width);
  if (piece.pawn || size === 'royal') {
    return (square) =>
      terms.pawnCentre * Math.min(rowOf(square) - 1, 2) * central(square) +
      terms.pawnAdvance * advance(square) +
      (geometry.xOf(square) % (width - 1) === 0 ? terms.pawnEdge : 0);
  }
  const mean = meanFor(layout, piece, reach);
  const [forActivity, forAdvance] = [terms[`${size}Activity`], terms[`${size}Advance`]];
  return (square) =>
    (forActivity * (reach[square] - mean)) / Math.max(mean, 3) +
    forAdvance * advance(square) +
    (size === 'heavy' ? terms.heavyCentralFile * central(square) : 0) +
    ((size === 'leaper' || size === 'light') && rowOf(square) === 0 ? terms.undeveloped : 0);
}

/** The royal piece hides at home, on a wing if it can castle, until the ending. Then it heads for the centre. */
function royalPlacement(
  { geometry, castling, layout }: Tables,
  { side, code }: PieceKind,
  centrality: Float32Array,
  terms: Terms,
): SquareScore {
  const advance: SquareScore = (square) => Math.min(geometry.rowOf(square, side), 4);
  // One that is kept to a palace has no centre to head for.
  if (layout.paths[code].every(({ to }) => to)) return (square) => terms.palaceAdvance * advance(square);
  return (square) => {
    const isCastled = castling?.kingTargets.some(
      (target) => Math.abs(target - square) <= 1 && centrality[square] <= centrality[target],
    );
    return (
      (isCastled ? terms.castled : 0) + terms.royalAdvance * advance(square) + terms.royalCentre * centrality[square]
    );
  };
}

function promiseOf({ layout, promotions }: Tables, piece: PieceKind, values: Int32Array): SquareScore {
  const promotion = promotions.byChoice[piece.code] ?? promotions.byZone[piece.code];
  if (!promotion) return () => 0;
  const gain = Math.max(0, ...promotion.choices.map((choice) => values[choice] - values[piece.code]));
  const moves = movesToReach(layout, piece, (square) => promotion.region[square] === 1);
  return (square) => (gain / 100) * 0.5 ** Math.max(1, moves[square]);
}
