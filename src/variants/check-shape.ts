import * as v from 'valibot';
import type { Problem } from '../grid/error.js';
import { didYouMean, printable, quote } from '../grid/text.js';
import type { VariantDefinition } from '../rules/definition.js';
import { isBareMovement, isRecord } from './merge.js';
import { FIELD_SCHEMAS, PIECE_SCHEMA } from './schema.js';

/** A copy of a definition with its letters in lower case. What has the wrong shape is reported, and left out. */
export function checkShape(definition: Record<string, unknown>, problems: Problem[]): VariantDefinition {
  const sound: Record<string, unknown> = {};
  const known = ['extends', 'pieces', ...Object.keys(FIELD_SCHEMAS)];
  for (const [key, value] of Object.entries(definition)) {
    if (value === undefined || key === 'extends') continue;
    if (!known.includes(key)) problems.push(unknownKey('', key, known));
    else if (key === 'pieces') sound.pieces = checkPieces(value, problems);
    else sound[key] = value === null ? null : checkValue(key, FIELD_SCHEMAS[key], value, problems);
  }
  return sound as unknown as VariantDefinition;
}

function checkPieces(pieces: unknown, problems: Problem[]): Record<string, unknown> {
  const sound: Record<string, unknown> = {};
  if (!isRecord(pieces)) {
    problems.push({ path: 'pieces', message: `it must be an object of pieces by letter, not ${quote(pieces)}` });
    return sound;
  }
  for (const [key, piece] of Object.entries(pieces)) {
    const [path, letter] = [`pieces.${printable(key)}`, key.toLowerCase()];
    if (piece === undefined) continue;
    if (!/^[a-z]$/i.test(key)) problems.push({ path, message: 'a piece is named by one letter from a to z' });
    else if (letter in sound) problems.push({ path, message: `the letter ${letter} is used twice` });
    // A faulty piece keeps its letter, so that the rules which name it are not blamed as well.
    else if (piece === null || isBareMovement(piece)) sound[letter] = piece;
    else sound[letter] = checkValue(path, PIECE_SCHEMA, piece, problems) ?? 'W';
  }
  return sound;
}

function checkValue(path: string, schema: v.GenericSchema, value: unknown, problems: Problem[]): unknown {
  const before = problems.length;
  findStrayKeys(path, schema, value, problems);
  const { issues = [], output } = v.safeParse(schema, value, { abortPipeEarly: true });
  for (const issue of issues) {
    const keys = (issue.path ?? []).map(({ key }) =>
      typeof key === 'number' ? `[${key}]` : `.${printable(String(key))}`,
    );
    const missing = issue.input === undefined;
    const message = missing ? 'it is missing' : `it must be ${issue.message}, not ${quote(issue.input)}`;
    problems.push({ path: path + keys.join(''), message });
  }
  return problems.length === before ? output : undefined;
}

interface AnySchema extends v.GenericSchema {
  readonly entries?: Record<string, AnySchema>;
  readonly wrapped?: AnySchema;
  readonly item?: AnySchema;
}

/** Reports what the schema library would pass over: unknown keys, and arrays where objects belong. */
function findStrayKeys(path: string, schema: AnySchema, value: unknown, problems: Problem[]): void {
  const { type, entries, wrapped, item } = schema;
  if (wrapped) return findStrayKeys(path, wrapped, value, problems);
  if (Array.isArray(value)) {
    if (item) value.forEach((each, index) => findStrayKeys(`${path}[${index}]`, item, each, problems));
    else if (entries || type === 'record') problems.push({ path, message: 'it must be an object, not an array' });
  }
  if (!isRecord(value)) return;
  for (const [key, inner] of Object.entries(value)) {
    if (entries && Object.hasOwn(entries, key)) findStrayKeys(`${path}.${key}`, entries[key], inner, problems);
    else if (entries || (type === 'record' && key in Object.prototype)) {
      problems.push(unknownKey(`${path}.`, key, Object.keys(entries ?? {})));
    }
  }
}

function unknownKey(prefix: string, key: string, known: readonly string[]): Problem {
  const hint = didYouMean(key, known);
  return { path: prefix + printable(key), message: `there is no such key${hint && `.${hint}`}` };
}
