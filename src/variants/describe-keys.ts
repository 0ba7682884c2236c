import { HEX_LAYOUTS, WRAPS } from '../board/shapes.js';
import { MAX_GAME_SIDE } from '../compile/geometry.js';
import { PICTURES, PIECE_SETS, WALL_PICTURES } from '../compile/look.js';
import type { Option } from '../compile/rule.js';

// The engine's own keys, in the words of a form. A test holds them to the shapes in schema.ts.

/** What a key of a definition says of itself. It is a rule's `Option`, with a few more types. */
export interface KeyDescription extends Omit<Option, 'type'> {
  /**
   * `piece` and `file` are the letter of one, and `files` has a letter for each file. `squares` is a region that is not
   * mirrored. An `object` has `keys`, as does each item of a `list` and each piece of the `army`.
   */
  readonly type:
    Option['type'] | 'text' | 'piece' | 'file' | 'files' | 'squares' | 'movement' | 'object' | 'list' | 'army';
  readonly title?: string;
  /** For a key that is a rule of the game, the heading that it shares with those of `listRules`. */
  readonly group?: string;
  /** The keys within it. A `piece` that has some may be such an object in place of a letter. */
  readonly keys?: Readonly<Record<string, KeyDescription>>;
}

type Keys = Record<string, KeyDescription>;

function shapeKeys(): Keys {
  return {
    hexagons: { type: 'choice', help: 'The layout of hexagons.', choices: [...HEX_LAYOUTS], otherwise: 'Squares' },
    wrap: { type: 'choice', help: 'Which edges are joined.', choices: [...WRAPS] },
    files: { type: 'files', help: 'One letter for each file.', otherwise: 'From a on' },
    holes: { type: 'squares', help: 'The squares that are not there.' },
    crossHoles: { type: 'flag', help: 'Riders pass over holes.' },
  };
}

function lookKeys(): Keys {
  return {
    set: { type: 'choice', help: 'The style of the pieces.', choices: [...PIECE_SETS], otherwise: 'As suits them' },
    walls: { type: 'choice', help: 'What a wall is drawn as.', choices: [...WALL_PICTURES], default: 'block' },
    sides: {
      type: 'object',
      help: 'What players call the sides.',
      keys: {
        white: { type: 'text', help: 'The first mover.', otherwise: 'White' },
        black: { type: 'text', help: 'The second mover.', otherwise: 'Black' },
      },
    },
  };
}

function pieceKeys(): Keys {
  return {
    name: { type: 'text', help: 'What it is called.' },
    movement: { type: 'movement', help: 'How it moves.', required: true },
    pawn: { type: 'flag', help: 'It is a pawn: it promotes, and restarts the move count.' },
    picture: { type: 'choice', help: 'What it is drawn as.', choices: [...PICTURES], otherwise: 'As suits it' },
    promoted: {
      type: 'piece',
      help: 'Its form after zone promotion.',
      keys: {
        name: { type: 'text', help: 'What that form is called.' },
        movement: { type: 'movement', help: 'How that form moves.', required: true },
        alias: { type: 'text', help: "That form's letter in other programs." },
      },
    },
    firstMoveFrom: { type: 'region', help: 'Where it has its first-move leaps.', otherwise: 'Where it starts' },
    confinedTo: { type: 'region', help: 'The only squares on which it may stop.', otherwise: 'All' },
    dropRegion: { type: 'region', help: 'Where it may be dropped.', otherwise: 'As usual' },
    zones: {
      type: 'list',
      title: 'Zone',
      help: 'Regions from which it moves differently.',
      keys: {
        region: { type: 'region', help: "The zone's squares.", required: true },
        movement: { type: 'movement', help: 'How it moves from there.', required: true },
      },
    },
    alias: { type: 'text', help: 'A second letter by which FEN and SAN may name it.' },
    value: {
      type: 'number',
      help: 'Its worth to the opponent, in hundredths of a pawn.',
      max: 20_000,
      otherwise: 'By its movement',
    },
  };
}

function promotionKeys(): Keys {
  return {
    choices: { type: 'piecesPerSide', help: 'What a piece may become.', required: true },
    pieces: { type: 'piecesPerSide', help: 'The pieces that promote.', otherwise: 'The pawns' },
    region: { type: 'region', help: 'Where they promote.', otherwise: "Each file's far end" },
    forced: { type: 'flag', help: 'A piece that arrives there must promote.', default: true },
    onEnPassant: { type: 'flag', help: 'A capture en passant promotes too.', default: true },
    limits: { type: 'numbers', help: "How many of a side's pieces close that choice.", otherwise: 'No limit' },
  };
}

function zoneKeys(): Keys {
  return {
    region: { type: 'region', help: 'The promotion zone.', required: true },
    forced: { type: 'flag', help: 'A piece must promote when it can.' },
    demotion: { type: 'flag', help: 'A promoted form turns back on such a move.' },
    onCapture: { type: 'flag', help: 'Only a capture turns a piece over.' },
    limits: { type: 'numbers', help: "How many of a side's pieces close that form.", otherwise: 'No limit' },
  };
}

function castlingKeys(): Keys {
  return {
    king: { type: 'piece', help: 'The piece that castles.', otherwise: 'The royal piece' },
    rooks: { type: 'pieces', help: 'The pieces that it castles with.', default: 'r' },
    kingside: { type: 'file', help: 'The file on which it ends, kingside.', otherwise: 'The last but one' },
    queenside: { type: 'file', help: 'The file on which it ends, queenside.', otherwise: 'The third' },
    kingFile: { type: 'file', help: 'The file that it castles from.', otherwise: 'The most central' },
    rank: { type: 'number', help: "The rank, from each side's own edge.", min: 1, max: MAX_GAME_SIDE, default: 1 },
    chess960: { type: 'flag', help: 'King and rook may start on any files.' },
    black: {
      type: 'object',
      help: "Black's pieces, where they are not white's.",
      keys: {
        king: { type: 'piece', help: "Black's piece that castles.", otherwise: 'The same' },
        rooks: { type: 'pieces', help: 'The pieces that black castles with.', otherwise: 'The same' },
      },
    },
  };
}

/**
 * The keys of a definition that `listRules` does not cover, as data from which to build a form: the board's shape, the
 * look, the pieces, and the engine's own rules. Left out are `name`, `title`, `extends`, `size` and `start`.
 */
export function describeKeys(): Record<string, KeyDescription> {
  return {
    description: { type: 'text', title: 'Description', help: 'Its rules in a line.' },
    look: { type: 'object', title: 'Look', help: 'How it is drawn.', keys: lookKeys() },
    shape: { type: 'object', title: 'Shape', help: 'How the board differs from a plain rectangle.', keys: shapeKeys() },
    pieces: { type: 'army', title: 'Pieces', help: 'The kinds of piece, by letter.', keys: pieceKeys() },
    royal: { type: 'piece', title: 'Royal piece', group: 'Winning', help: 'The piece that must not be left in check.' },
    checkmate: {
      type: 'result',
      title: 'Checkmate',
      group: 'Winning',
      help: 'The result for a side that is checkmated.',
      default: 'loss',
    },
    stalemate: {
      type: 'result',
      title: 'Stalemate',
      group: 'Winning',
      help: 'The result for a side that is stalemated.',
      default: 'draw',
    },
    enPassant: {
      type: 'region',
      title: 'En passant',
      group: 'Captures',
      help: 'Where a capture en passant may land.',
      otherwise: 'Anywhere',
    },
    castling: {
      type: 'object',
      title: 'Castling',
      group: 'Moves',
      help: 'A king and a rook that have not moved may move together. The start position gives the rights.',
      keys: castlingKeys(),
    },
    promotion: {
      type: 'object',
      title: 'Promotion by choice',
      group: 'Promotion',
      help: 'A pawn that arrives at the far end becomes another piece.',
      keys: promotionKeys(),
    },
    zonePromotion: {
      type: 'object',
      title: 'Zone promotion',
      group: 'Promotion',
      help: 'A piece that has a promoted form may take it on a move into, out of or within a zone.',
      keys: zoneKeys(),
    },
  };
}
