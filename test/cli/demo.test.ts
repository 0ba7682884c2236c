import { describe, expect, it } from 'vitest';
import { piecework } from '../support/cli.js';

function demo(...args) {
  const { status, stdout, stderr } = piecework(['demo', ...args]);
  expect([status, stderr]).toEqual([0, '']);
  return stdout;
}

describe('piecework demo', () => {
  it('tells all three stories when none is named', () => {
    expect(demo('--seed', '3')).toBe(
      ['pieces', 'chess-pieces', 'adventure'].map((name) => demo(name, '--seed', '3')).join('\n'),
    );
  });

  it('repeats for a seed, and differs between seeds', () => {
    const story = demo('adventure', '--seed', '-1');
    expect(demo('adventure', '--seed', '-1')).toBe(story);
    expect(demo('adventure', '--seed', '0')).not.toBe(story);
  });

  it.each([[[]], [['--seed', '1']]])('tells the adventure in its five parts, given %j', (args) => {
    const scenes = demo('adventure', ...args)
      .trim()
      .split('\n\n')
      .slice(1)
      .map((scene) =>
        scene
          .split('\n')
          .slice(1)
          .filter((line) => !line.includes(' falls and loses ')),
      );
    const [walk, pace, curse, horse, ride] = scenes;
    expect(scenes).toHaveLength(5);
    expect(walk).toEqual([
      'Mighty Thog the Hero (5, 3)',
      'Walking from (5, 3) to (5, 4).',
      'Walking from (5, 4) to (5, 5).',
      'Walking from (5, 5) to (5, 6).',
      'Walking from (5, 6) to (4, 6).',
      'Mighty Thog the Hero (4, 6)',
    ]);
    expect(pace.join()).toMatch(/^Walking.*Running.*Walking/);
    expect(curse.filter((line) => line.includes('I am accursed'))).toHaveLength(3);
    expect(horse.map((line) => line.slice(line.lastIndexOf('(')).replace('.', '')).join(' ')).toBe(
      '(4, 1) (14, 1) (24, 1) (24, -9) (24, -19) (24, -29) (24, -39) (24, -39)',
    );
    expect(ride[0]).toMatch(/the Hero \(2, 6\)$/);
    expect(ride.filter((line) => line.includes('gallops'))).toHaveLength(3);
    expect(ride.slice(-2)).toEqual(['Brunna the Hero (-28, 6)', 'Thistle the Horse (-28, 6)']);
  });

  it('shows every slow, fast and flexible piece, a refusal and the board', () => {
    const story = demo('pieces');
    for (const kind of ['slow', 'fast', 'slow flexible', 'fast flexible']) {
      expect(story).toMatch(new RegExp(`moved: +\\w+ the \\w+ ${kind} piece`));
    }
    expect(story).toContain('right 4  refused: Zip the blue fast piece (6, 1)');
    expect(story).toContain('0  . . . . . . . .\n1  . . . . . . Z .\n2  . . . K . . . .');
  });

  it('shows every chess piece, a refusal, a capture and the board', () => {
    const story = demo('chess-pieces');
    expect(story).toMatch(/Pawn +Knight +King[^]*Bishop +Rook +Queen/);
    expect(story).toContain('The pawn moves to e5: refused.');
    expect(story).toContain('The pawn takes the knight: done.');
    expect(story).toContain('5  . . . q . . . .');
  });

  it.each([
    [['checkers'], 2, 'pieces, chess-pieces, adventure'],
    [['--seed'], 2, '--seed'],
    [['--seed', '1.5'], 1, '--seed must be a whole number'],
  ])('refuses %j in one line', (args, code, message) => {
    const { status, stdout, stderr } = piecework(['demo', ...args]);
    expect([status, stdout, stderr.trim().split('\n').length]).toEqual([code, '', 1]);
    expect(stderr).toContain(message);
  });
});

it('says that a command is unknown when asked for its help', () => {
  const { status, stderr } = piecework(['help', 'prft']);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/unknown command 'prft'.*perft/)]);
});
