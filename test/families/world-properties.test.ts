import fc from 'fast-check';
import { BigDarnHero, Horse, World } from 'piecework/adventure';
import { expect, it } from 'vitest';
import { at } from './support.js';

const [WIDTH, HEIGHT] = [16, 2];
const WAYS = { N: [0, 1], S: [0, -1], E: [1, 0], W: [-1, 0] };
const GAITS = { walk: [1, 1 / 20], run: [5, 1 / 10], gallop: [10, 1 / 30] };

const square = fc.tuple(fc.nat(WIDTH - 1), fc.nat(HEIGHT - 1));
const symbols = fc.array(fc.constantFrom(...'..................===,,_~>#'), { minLength: 32, maxLength: 32 });
const setting = fc.record({ symbols, hero: square, horse: square, seed: fc.integer() });

function build({ symbols, hero, horse, seed }, narrate = (line) => void line) {
  const map = [symbols.slice(0, WIDTH).join(''), symbols.slice(WIDTH).join('')];
  const world = new World({ map, seed, narrate });
  for (const start of [hero, horse]) world.setTerrain(start, 'open');
  world.add(new BigDarnHero(...hero, 'Ash'));
  world.add(new Horse(...horse, 'Ed'));
  return world;
}

/** The least that each square takes, by relaxing every state of hero and horse until nothing improves. */
function bruteForce(world, by) {
  const [least, squares] = [new Map(), new Map()];
  const queue = [[...at(world.unit('Ash').pos), ...at(world.unit('Ed').pos), false, 0]];
  for (const [x, y, horseX, horseY, riding, spent] of queue) {
    const key = String([x, y, horseX, horseY, riding]);
    if (least.get(key) <= spent + 1e-9) continue;
    least.set(key, spent);
    squares.set(`${x},${y}`, Math.min(spent, squares.get(`${x},${y}`) ?? Infinity));
    const pay = (cost, chance) => spent + { moves: 1, cost, harm: 5 * chance }[by];
    const gap = Math.abs(x - horseX) + Math.abs(y - horseY);
    if (gap <= 1)
      queue.push([horseX, horseY, horseX, horseY, !riding, pay(gap * world.terrainAt([horseX, horseY]).cost, 0)]);
    for (const gait of riding ? ['gallop'] : ['walk', 'run']) {
      for (const [dx, dy] of Object.values(WAYS)) {
        const [length, chance] = GAITS[gait];
        const path = Array.from({ length }, (_, gone) => [x + dx * (gone + 1), y + dy * (gone + 1)]);
        const ground = path.map((step) => world.terrainAt(step));
        if (ground.some((kind) => !kind || kind.closedTo === 'all' || kind.closedTo.includes(gait))) continue;
        if (path.some((step) => step[0] === horseX && step[1] === horseY)) continue;
        const cost = ground.reduce((sum, kind) => sum + kind.cost, 0);
        const risk = Math.max(...ground.map((kind) => kind.risk));
        queue.push([...path.at(-1), ...(riding ? path.at(-1) : [horseX, horseY]), riding, pay(cost, chance * risk)]);
      }
    }
  }
  return squares;
}

it('plans and reaches as well as brute force, by plans that can be followed', () => {
  const property = fc.property(setting, fc.constantFrom('moves', 'cost', 'harm'), (given, by) => {
    const world = build(given);
    const hero = world.unit('Ash');
    const least = bruteForce(world, by);
    const budget = by === 'harm' ? 1.01 : 5;
    const reached = world.reach(hero, { by, budget });
    expect(reached.length).toBe([...least.values()].filter((spent) => spent <= budget).length);
    for (const found of reached) expect(found[by]).toBeCloseTo(least.get(String(found.at)), 8);
    for (let index = 0; index < WIDTH * HEIGHT; index++) {
      const goal = [index % WIDTH, Math.floor(index / WIDTH)];
      const plan = world.plan(hero, goal, { by });
      expect(plan !== undefined).toBe(least.has(String(goal)));
      if (!plan) continue;
      expect(plan[by]).toBeCloseTo(least.get(String(goal)), 8);
      expect([world.follow(hero, plan.steps), at(hero.pos)]).toEqual([true, goal]);
      if (plan.moves > 0) world.undo();
    }
  });
  fc.assert(property, { seed: 5, numRuns: 120 });
});

const action = fc.oneof(
  fc.constantFrom(...'NSEW').map((way) => (world) => world.unit('Ash').move(way)),
  fc.constantFrom('walk', 'run', 'cursed').map((gait) => (world) => world.setGait(world.unit('Ash'), gait)),
  fc.constantFrom('mount', 'dismount').map((verb) => (world) => world[verb](world.unit('Ash'))),
  fc.tuple(square, fc.constantFrom('wall', 'ice')).map((change) => (world) => world.setTerrain(...change)),
);
const actions = fc.array(action, { maxLength: 40, size: 'max' });

it('goes on after loading as it would have, and undoes back to the start', () => {
  const property = fc.property(setting, actions, actions, (given, earlier, later) => {
    const [lines, loadedLines] = [[], []];
    const world = build(given, (line) => lines.push(line));
    for (const act of earlier) act(world);
    lines.length = 0;
    const text = world.save();
    const loaded = World.load(text, { narrate: (line) => loadedLines.push(line) });
    for (const act of later) expect(act(loaded)).toBe(act(world));
    expect([loaded.save(), loadedLines]).toEqual([world.save(), lines]);
    while (loaded.canUndo) loaded.undo();
    expect(loaded.save()).toBe(text);
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});
