import { runInNewContext } from 'node:vm';
import * as main from 'piecework';
import * as adventure from 'piecework/adventure';
import * as chessPieces from 'piecework/chess-pieces';
import * as pieces from 'piecework/pieces';
import { expect, vi } from 'vitest';

const ENTRIES = {
  piecework: main,
  'piecework/adventure': adventure,
  'piecework/chess-pieces': chessPieces,
  'piecework/pieces': pieces,
};

/** Runs the log of the Pieces view, and expects every result, error and printed line that its comments claim. */
export function expectLogToHold(lines) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const claimed = [];
  const statements = lines.map((line) =>
    line
      .replace(/^import (.*) from (.*);$/, 'const $1 = ENTRIES[$2];')
      .replace(/^(.*); \/\/ → (.*)$/, 'expect($1).toEqual($2);')
      .replace(/^\/\/ (.*) throws: (.*)$/, (_, call, why) => `expect(() => ${call}).toThrow(${JSON.stringify(why)});`)
      .replace(/^\/\/ (.*)$/, (_, said) => (claimed.push(said), '')),
  );
  try {
    runInNewContext(statements.join('\n'), { ENTRIES, expect });
    expect(log.mock.calls.flat()).toEqual(claimed);
  } finally {
    log.mockRestore();
  }
}
