/**
 * The evaluation's weights, in hundredths of a pawn. Each has three: with all pieces on the board, with none, and in
 * games where captured pieces come back, which have no ending. `scripts/tune.js` writes the numbers.
 *
 * traits.ts says which pieces are small, leapers, light, heavy or queens.
 */
export const TERMS = {
  // What is added to a piece's derived value: once, and then for each pawn's worth of that value.
  pawn: [-19, -20, 43],
  small: [-37, -11, -8],
  piece: [8, -1, 128],
  confined: [99, 34, 0],
  colourbound: [-7, -60, -14],
  inHand: [0, 0, 39],
  perValue: [-20, 26, -58],
  perRiderValue: [-3, 16, -4],
  perHopperValue: [-1, -51, 0],
  perLameValue: [21, 22, 0],
  perHandValue: [10, 10, -24],

  // Where a piece stands: how much it could reach from there, and how far it has come.
  smallActivity: [54, 45, 43],
  leaperActivity: [16, 40, 81],
  lightActivity: [14, 35, 56],
  heavyActivity: [29, 11, 16],
  queenActivity: [-12, 48, -16],
  smallAdvance: [45, 28, 0],
  leaperAdvance: [1, 21, -8],
  lightAdvance: [1, 19, 58],
  heavyAdvance: [12, 52, -8],
  queenAdvance: [-13, 52, -3],
  undeveloped: [-6, -4, -17],
  heavyCentralFile: [-4, -6, 19],
  pawnCentre: [16, -11, 5],
  pawnEdge: [-18, -3, 17],
  pawnAdvance: [-31, 6, 7],
  royalAdvance: [40, 8, 27],
  palaceAdvance: [-39, -5, -25],
  royalCentre: [-43, 39, -23],
  castled: [49, 6, 62],
  // For each pawn's worth of what promoting would gain, halved for each move that it is away.
  promotion: [14, 28, -41],
  pawnPromotion: [0, -8, 15],
  anyPassed: [-18, -11, -11],
  runaway: [0, 302, 0],
  // For a passed pawn, these are scaled in the same way.
  passed: [-3, 64, 4],
  unblockedPassed: [12, 12, 15],
  guardedPassed: [14, -3, 4],
  freePassed: [2, 29, 9],
  passedNearOwn: [1, 39, -2],
  passedNearEnemy: [9, -41, 19],

  isolated: [-11, -6, 7],
  backward: [-17, 0, 5],
  doubled: [0, -6, 13],
  supported: [6, 8, 6],
  phalanx: [4, 2, 26],
  connectedAdvance: [7, 19, 10],
  pawnOnColour: [-2, -5, 6],
  behindPawn: [5, 4, -10],
  blocksPawn: [-3, 2, -29],
  halfOpenFile: [16, 7, 26],
  openFile: [23, -6, 16],
  outpost: [24, 10, 18],
  pair: [21, 66, 22],

  // For the square root of the number of squares that a piece can go to, out of the pawns' reach.
  smallMobility: [6, 12, 41],
  leaperMobility: [18, 17, 26],
  lightMobility: [16, 12, 47],
  heavyMobility: [10, 27, 28],
  queenMobility: [5, 49, 20],
  // A piece is threatened by a cheaper one, or else pressed by two. It is loose if undefended, and hanging if attacked as well.
  threatened: [-29, -23, -85],
  threatenedByPawn: [-15, -6, -18],
  pressed: [-23, -37, -50],
  loose: [-4, -6, -19],
  hanging: [-14, -30, -35],
  hangingPawn: [-11, -42, -25],
  // The side to move can save one piece, but not two.
  canSave: [-9, 5, -12],
  forked: [-41, -42, -42],

  closeLeaper: [25, 19, 44],
  closeRider: [17, -3, 17],
  closeDefender: [14, -8, 38],
  pawnShelter: [9, -4, 12],
  pieceShelter: [3, -4, -34],
  royalOpenFile: [-25, 6, -29],
  royalEnemyFile: [-8, -4, -16],
  shelterGap: [-3, -4, -6],
  storm: [-11, 2, -17],
  castlingRight: [41, -6, 16],

  // These add up to the danger to a royal piece, which costs its square.
  baseDanger: [-7, 7, 62],
  lightAttacker: [13, 3, 10],
  heavyAttacker: [-1, -10, 21],
  queenAttacker: [-4, 30, 16],
  ringAttack: [6, 3, -3],
  weakSquare: [4, -2, 15],
  flightSquare: [-3, -2, 3],
  safeCheck: [41, 37, 22],
  unsafeCheck: [14, 7, 12],
  dropCheck: [30, 30, 36],
  aimedRider: [9, 27, 14],
  aimedHopper: [32, -6, 10],
  handForce: [4, 4, 2],
  // What each step of a rule's `aggression` above 1 adds: to the danger's cost in per cent, and for each check in store.
  aggression: [29, 40, 0],
  aggressiveCheck: [24, 61, 0],

  // Where only mate wins, the per cent of a lead that is lost for each pawn that the leader has fewer than four.
  fewPawns: [14, 11, 0],
  tempo: [17, 7, 58],
} satisfies Record<string, readonly [opening: number, ending: number, drops: number]>;

/** One weight for each term. */
export type Terms = Readonly<Record<keyof typeof TERMS, number>>;

/** The stages of a game, from 0 for the ending up to this for the opening. */
export const OPENING = 16;

/** The weights at each stage of a game. */
export function termsByStage(recycles: boolean): Terms[] {
  return Array.from({ length: OPENING + 1 }, (_, stage) => {
    const blended = Object.entries(TERMS).map(([name, [opening, ending, drops]]) => [
      name,
      // A minus zero among them would make every sum a slow one.
      recycles ? drops : Math.round(ending + ((opening - ending) * stage) / OPENING) | 0,
    ]);
    // The copies all have one layout, where `fromEntries` gives slower dictionaries.
    return structuredClone(Object.fromEntries(blended)) as Terms;
  });
}
