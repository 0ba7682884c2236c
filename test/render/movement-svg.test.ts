import { readdirSync, readFileSync } from 'node:fs';
import { betza } from 'piecework';
import { movementSvg } from 'piecework/render';
import { expect, test } from 'vitest';
import { diagrams } from '../../scripts/diagrams.js';
import { errorOf } from '../support/errors.js';

test('marks line up with the labels of their squares', () => {
  const svg = movementSvg(betza('rfmN'), { size: [4, 4], from: [1, 0] });
  const [, x, y] = /translate\((\d+) (\d+)\)">\n<circle r="6"/.exec(svg).map(Number);
  expect(Number(/x="(\d+)" y="\d+">c</.exec(svg)[1])).toBe(x);
  expect(Math.abs(/y="(\d+)">3</.exec(svg)[1] - y)).toBeLessThan(10);
});

test('a bare diagram is its squares and nothing more', () => {
  const svg = movementSvg(betza('frN'), { size: [3, 2], from: [0, 0], bare: true });
  expect(svg).toMatch(/viewBox="0 0 120 80"[^]*translate\(100 20\)/);
  expect(svg).not.toContain('<text');
});

test('moves, captures and first moves are drawn differently', () => {
  const kinds = ['W', 'mW', 'cW', 'iW', 'imW', 'icW', 'mWicW', 'cWimW'];
  const shapes = kinds.map((text) => String(movementSvg(betza(text)).match(/<circle.*/g)));
  expect(new Set(shapes).size).toBe(kinds.length);
});

test('the title is the movement in words', () => {
  expect(movementSvg(betza('mB'))).toContain('<title>Moves any distance diagonally.</title>');
});

test('a title stays text', () => {
  expect(movementSvg(betza('N'), { title: '<b>"R&B"\u0000\ud800♞' })).toContain(
    '<title>&#60;b&#62;&#34;R&#38;B&#34;\\u0000\ufffd♞</title>',
  );
  expect(errorOf(() => movementSvg(betza('N'), { title: 1 })).problems).toMatchObject([{ path: 'title' }]);
});

test('a huge board gives a small picture that says it is cropped', () => {
  const svg = movementSvg(betza('Q'), { size: [4096, 4096] });
  expect(svg.length).toBeLessThan(30_000);
  expect(svg).toContain('of the 4096×4096 board');
});

test('the diagrams of the docs are current: npm run diagrams redraws them', () => {
  const folder = new URL('../../docs/diagrams/', import.meta.url);
  const read = (name) => readFileSync(new URL(name, folder), 'utf8').replaceAll('\r\n', '\n');
  expect(Object.fromEntries(readdirSync(folder).map((name) => [name, read(name)]))).toEqual(diagrams);
});
