import { defineVariant, findVariant, Game } from 'piecework';
import { parsePgn, PgnGame, readPgn, streamPgn, writePgn } from 'piecework/pgn';
import { describe, expect, test } from 'vitest';

const [checkers, draughts] = ['checkers', 'draughts'].map(findVariant);
const summary = (game) => [
  game.variant.name,
  game.root
    .mainLine()
    .map(({ san }) => san)
    .join(' '),
  game.result,
];
const tailOf = (game) => writePgn(game).split('\n').slice(6).join('\n');

describe('reading', () => {
  test.each([
    ['[GameType "20"] 1. 32-28 19-23 2. 28x19 14x23 2-0', 'draughts', '32-28 19-23 28x19 14x23', '1-0'],
    ['[gametype "20,W,10,10,N2,0"]\r\n1.32-28 1... 19-23 1-1', 'draughts', '32-28 19-23', '1/2-1/2'],
    ['[GameType "20"][Result "0-2"] 1. 32-28 *', 'draughts', '32-28', '0-1'],
    ['[GameType "20,W,10,10,N1,0"] 1. 32-28 0-1', 'draughts', '32-28', '0-1'],
    ['[GameType "20"] 1. 32-28 0-0', 'draughts', '32-28', '*'],
    ['[GameType "21"] 1. 11-15 22-18 2. 15-22 25x18 1-0', 'checkers', '11-15 22-18 15x22 25x18', '1-0'],
    ['[GameType "26,W,8,8,A0,0"] 1. c3-d4 f6-e5 2. d4:f6 0-1', 'brazilian', '22-18 11-15 18x11', '0-1'],
    ['[GameType "21"][FEN "W:WK10:B1-2,6."] 1... 10-14 *', 'checkers', '10-14', '*'],
    ['[Variant "Checkers"] 1. 9-13 1-1', 'checkers', '9-13', '1/2-1/2'],
    [
      '[Event "No type"] {Old Fourteenth} 1. 11-15 23-19 2. 8-11 22-17 3. 4- 8 *',
      'checkers',
      '11-15 23-19 8-11 22-17 4-8',
      '*',
    ],
    ['1. 9- 13 *', 'checkers', '9-13', '*'],
    ['1. 31-26 2-0', 'draughts', '31-26', '1-0'],
    ['01.32–28(!?) 19–23 02.28×19* 14x23+ 1–1', 'draughts', '32-28 19-23 28x19 14x23', '1/2-1/2'],
    ['1. 22-18 *', 'brazilian', '22-18', '*'],
    ['[FEN "W:W28,50:B23,14"] 1. 28x 19x 10', 'draughts', '28x10', '*'],
    ['[GameType "Blitz"] 1. e4 e5 1-0', 'chess', 'e4 e5', '1-0'],
  ])('%j', (text, ...expected) => {
    const entries = [...readPgn(text)];
    expect(entries.map(({ error, warnings }) => error?.message ?? warnings)).toEqual([[]]);
    expect(summary(entries[0].game)).toEqual(expected);
  });

  test('a small position without a GameType is guessed aloud, unless the caller names its game', () => {
    const small = '[FEN "W:W22:B1:H0:F40"] 40. 22-18 *\n';
    const read = (text, options) =>
      [...readPgn(text, options)].map(({ game, warnings }) => [game.variant.name, ...warnings.map((w) => w.message)]);
    const guessed = (name) => [name, `there is no GameType tag, so the game is read as ${name}`];
    expect(read(`${small}[FEN "W:W33:B1"] *\n${small}`)).toEqual([
      guessed('checkers'),
      ['draughts'],
      guessed('draughts'),
    ]);
    expect(read(small, { variants: [draughts] })).toEqual([['draughts']]);
  });

  test.each([
    ['[GameType "25"]\n1. c3-d4 2-0', 'line 1, column 1: GameType 25 is not one of those that are known'],
    ['[GameType "21,B,8,8,N2,0"]\n1. 22-18 1-0', 'differs from checkers, which is "21,B,8,8,N1,0"'],
    ['[GameType "20"]\n[FEN "W:W51:B1"]\n*', 'line 2, column 1: Bad FEN: placement: "51" is off the board'],
    ['1. 32-28 19-23 2.37-32 1-1', 'column 18: "37-32" is refused. A capture is available and must be made.'],
    ['1. 32-28 /FEN "W:W31:B1"/ *', 'is refused. A position can be set up only in the FEN tag.'],
    ['1. 32-28 19- 2-0', 'column 10: '],
  ])('a fault in %j is named, and the next game is read', (text, message) => {
    const [bad, good, extra] = readPgn(`${text}\n\n[Event "Next"]\n1. 11-15 *`);
    expect(bad.error.message).toContain(message);
    expect([summary(good.game), extra]).toEqual([['checkers', '11-15', '*'], undefined]);
  });

  test('a stream may be cut anywhere, and may mix games', async () => {
    const found = [];
    for await (const { game } of streamPgn([...'1. 32-28 17- 22 1-1\n1. e4 1-0\n1. 12-16 0-1']))
      found.push(summary(game));
    expect(found).toEqual([
      ['draughts', '32-28 17-22', '1/2-1/2'],
      ['chess', 'e4', '1-0'],
      ['checkers', '12-16', '0-1'],
    ]);
  });

  test('two spellings of one result do not conflict, but two results do', () => {
    const warningsOf = (tag) => [...readPgn(`[GameType "20"][Result "${tag}"] 1. 32-28 2-0`)][0].warnings.length;
    expect(['2-0', '1-0', '1-1'].map(warningsOf)).toEqual([0, 0, 1]);
  });
});

describe('writing', () => {
  test('international draughts has its position and its result in PDN', () => {
    const game = new Game(draughts, 'W:WK46,28:B23');
    game.play('28x19');
    expect(tailOf(game)).toBe(
      '[Result "2-0"]\n[FEN "W:W28,K46:B23"]\n[GameType "20,W,10,10,N2,0"]\n[SetUp "1"]\n\n1. 28x19 2-0\n',
    );
  });

  test('in checkers the first mover is Black, and its win is 1-0', () => {
    const game = new Game(checkers, '8/8/8/8/3m4/2M5/8/8 w - - 4 30');
    game.play('11x18');
    expect(tailOf(game)).toContain(
      '[FEN "B:W15:B11:H4:F30"]\n[GameType "21,B,8,8,N1,0"]\n[SetUp "1"]\n\n30. 11x18 1-0\n',
    );
    expect(parsePgn(writePgn(game))[0].root.game().fen()).toBe(game.startFen());
  });

  test('comments, variations and the notation that is used are kept', () => {
    const [record] = parsePgn('[GameType "26"] {Start} 1. c3-d4! (1. a3-b4 {Edge}) f6-e5 1/2-1/2');
    expect(tailOf(record)).toBe(
      '[Result "1/2-1/2"]\n[GameType "26,W,8,8,N2,0"]\n\n{Start} 1. 22-18 $1 (1. 21-17 {Edge}) 1... 11-15 1/2-1/2\n',
    );
    record.tags.set('GameType', '20');
    expect(() => writePgn(record)).toThrow('The GameType tag');
  });

  test("a user's own draughts is written with its rules, as no GameType names it", () => {
    const game = new Game(defineVariant({ name: 'giveaway', extends: 'draughts', stalemate: 'win' }));
    game.play('32-28');
    const [record] = parsePgn(writePgn(PgnGame.from(game)));
    expect([record.tags.has('GameType'), ...summary(record)]).toEqual([false, 'giveaway', '32-28', '*']);
  });
});

test('a position with a wall keeps it in its record', () => {
  const game = new Game(findVariant('checkers'), '1m6/8/8/8/8/2*5/8/M7 w');
  game.play('a1b2');
  const [record] = parsePgn(writePgn(PgnGame.from(game)));
  expect(record.variant).toBe(game.variant);
  expect(record.end().game().fen()).toBe('1m6/8/8/8/8/2*5/1M6/8 b - - 0 1');
});
