import { readFileSync } from 'node:fs';
import { defineVariant, describeKeys, describeRules, Game, listRules } from 'piecework';
import { expect, test } from 'vitest';

const schema = JSON.parse(readFileSync(new URL('../schema/variant.schema.json', import.meta.url), 'utf8'));

const formsOf = (shape) => [shape, ...(shape.anyOf ?? []).flatMap(formsOf)];

/** Each key that the schema allows under some, with the words that it may hold. */
function allowed(properties, described, prefix = '') {
  return Object.entries(properties).flatMap(([key, shape]) => {
    const forms = formsOf(shape).flatMap((form) => formsOf(form.items || form.additionalProperties || form));
    const isOneField = ['region', 'piecesPerSide', 'movement'].includes(described[key]?.type);
    const inner = isOneField ? {} : (forms.find((form) => form.properties)?.properties ?? {});
    const words = forms.find((form) => form.enum)?.enum ?? [];
    return [`${prefix}${key} ${words}`, ...allowed(inner, described[key]?.keys ?? {}, `${prefix}${key}.`)];
  });
}

function listed(described, prefix = '') {
  return Object.entries(described).flatMap(([key, { type, choices = [], keys = {} }]) => [
    `${prefix}${key} ${type === 'result' ? 'win,loss,draw' : choices}`,
    ...listed(keys, `${prefix}${key}.`),
  ]);
}

test('describes every key that a definition may have, with all its choices', () => {
  const others = ['$schema', 'format', 'name', 'title', 'extends', 'size', 'start', 'rules'];
  const skipped = [...others, ...listRules().map(({ name }) => name)];
  const own = Object.fromEntries(Object.entries(schema.properties).filter(([key]) => !skipped.includes(key)));
  expect(listed(describeKeys()).sort()).toEqual(allowed(own, describeKeys()).sort());
});

test('gives each caller a copy', () => {
  describeKeys().shape.keys.wrap.choices.length = 0;
  expect(describeKeys().shape.keys.wrap.choices).toContain('both');
});

test.for([
  ['', 5, 'Giving 5 checks wins.'],
  ['3+3', 3, 'Giving 3 checks wins.'],
  ['+4+0', 1, 'Giving 1 check wins for white, and 5 for black.'],
])('counts the checks as a start with "%s" does', ([field, left, sentence]) => {
  const start = `4k3/8/8/8/8/8/8/R3K3 w - - ${field} 0 1`;
  const variant = defineVariant({ name: 'odds', extends: 'chess', checkLimit: 5, start });
  expect(new Game(variant).checksLeft('white')).toBe(left);
  expect(describeRules(variant)).toContain(sentence);
});
