import type { Command } from 'commander';
import { Game } from '../../game/game.js';
import { printable } from '../../grid/text.js';
import { describeMovement } from '../../movement/describe.js';
import { toBetza } from '../../movement/to-betza.js';
import { boardText } from '../../render/board-text.js';
import { WHITE } from '../../rules/codes.js';
import type { Variant } from '../../rules/definition.js';
import { listPieces } from '../../rules/pieces.js';
import { listVariants } from '../../variants/find.js';
import { colors, print, wrap } from '../output.js';
import { loadVariant } from '../position.js';

/** Adds `piecework variants`, which lists the built-in variants or shows one. */
export function addVariants(program: Command): void {
  program
    .command('variants')
    .description("list the built-in variants, or show one's board and pieces")
    .argument('[name...]', 'one variant; all are listed if left out')
    .action((words: string[]) => (words.length === 0 ? showList() : showVariant(loadVariant(words.join(' ')))));
}

function showList(): void {
  const variants = listVariants();
  const width = Math.max(...variants.map(({ name }) => name.length));
  for (const { name, description } of variants) print(`${colors.bold(name.padEnd(width))}  ${description}`);
}

function showVariant(variant: Variant): void {
  const game = new Game(variant);
  print(colors.bold(printable(`${variant.title} (${variant.name}), ${game.size.join('x')}`)));
  if (variant.description) print(wrap(printable(variant.description).split(' ')));
  print();
  print(boardText(game));
  print();
  print(`FEN: ${game.fen()}`);
  for (const { side, symbol, name, royal, movement, definition } of listPieces(variant.definition)) {
    if (side !== WHITE) continue;
    const notation = typeof definition.movement === 'string' ? definition.movement : toBetza(movement);
    print();
    print(
      colors.bold(printable(`${symbol}  ${name}${royal ? ', royal' : ''}${notation ? ` (Betza: ${notation})` : ''}`)),
    );
    print(wrap(describeMovement(movement).split(' '), 77).replace(/^/gm, '   '));
  }
}
