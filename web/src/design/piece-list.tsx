import { chess, listFairyPieces, toBetza } from 'piecework';
import type { FullDefinition, Movement, PieceDefinition, Problem, Variant } from 'piecework';
import { useState, type ReactNode } from 'react';
import { movementOf } from '../play/names';
import { useOwnPieces } from '../state/library';
import { announce } from '../state/messages';
import { Button, IconButton } from '../ui/buttons';
import { Field, Menu, type Choice } from '../ui/fields';
import { Card } from '../ui/panels';
import { capitalise } from '../ui/words';
import { CASTLING, switched } from './mechanisms';
import { readPlacement, withPlacement } from './placement';
import { ProblemsAt } from './problems';
import { draftPicture } from './setup-board';
import { edit } from './state';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

const written = (name: string, movement: Movement): PieceDefinition => ({
  name,
  movement: toBetza(movement) ?? movement,
});

interface PieceListProps {
  readonly draft: FullDefinition;
  readonly sound: Variant | undefined;
  readonly problems: readonly Problem[];
}

/** The draft's kinds of piece, to rename, change, remove and add to. */
export function PieceList({ draft, sound, problems }: PieceListProps): ReactNode {
  const { pieces } = draft;
  const offers = Object.entries({
    Yours: useOwnPieces().map(({ name, movement }) => written(name, movement)),
    Chess: Object.values(chess.definition.pieces),
    Fairy: listFairyPieces().map(({ names, movement }) => written(names[0], movement)),
  }).filter(([, list]) => list.length > 0);
  const change = (letter: string, keys: PieceDefinition): void =>
    edit({ pieces: { ...pieces, [letter]: { ...pieces[letter], ...keys } } }, letter + Object.keys(keys).join());
  const [offer, setOffer] = useState('0:0');
  const add = (): void => {
    const [group, index] = offer.split(':').map(Number);
    const piece = (offers[group] ?? offers[0])[1][index] ?? offers[0][1][0];
    const letter = [...((piece.name ?? '').toLowerCase() + LETTERS)].find(
      (each) => LETTERS.includes(each) && !pieces[each],
    ) as string;
    edit({ pieces: { ...pieces, [letter]: piece } });
    announce(`Added the ${piece.name} as ${letter.toUpperCase()}. Choose it in the palette to put it on the board.`);
  };
  const royals = Object.entries(pieces).map(([letter, { name }]): Choice<string> => [
    letter,
    capitalise(name ?? letter),
  ]);
  const isFull = royals.length === LETTERS.length;

  return (
    <Card title="Pieces">
      <ul className="piece-list">
        {Object.entries(pieces).map(([letter, piece]) => {
          const capital = letter.toUpperCase();
          return (
            <li key={letter}>
              <img src={draftPicture(sound, letter, 'white')} alt="" />
              <code>{capital}</code>
              <input
                aria-label={`Name of ${capital}`}
                value={piece.name ?? ''}
                onChange={({ target }) => change(letter, { name: target.value || undefined })}
              />
              <input
                aria-label={`Betza of ${capital}`}
                className="code"
                autoCapitalize="off"
                spellCheck={false}
                placeholder={typeof piece.movement === 'string' ? 'Betza' : 'Beyond Betza'}
                value={typeof piece.movement === 'string' ? piece.movement : (toBetza(movementOf(piece)) ?? '')}
                onChange={({ target }) => change(letter, { movement: target.value })}
              />
              <IconButton
                icon="close"
                label={`Remove ${piece.name ?? capital}`}
                onClick={() => edit(withoutPiece(draft, letter))}
              />
              <ProblemsAt problems={problems} paths={[`pieces.${letter}`, `pieces.${letter}.movement`]} />
            </li>
          );
        })}
      </ul>
      <div className="row">
        <Field label={isFull ? 'All 26 letters are in use' : 'Piece to add'}>
          <select value={offer} onChange={({ target }) => setOffer(target.value)}>
            {offers.map(([heading, list], group) => (
              <optgroup key={heading} label={heading}>
                {list.map(({ name = '' }, index) => (
                  <option key={name} value={`${group}:${index}`}>
                    {capitalise(name)}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </Field>
        <Button disabled={isFull} onClick={add}>
          Add
        </Button>
        <Menu
          label="Royal piece"
          value={draft.royal ?? ''}
          options={[['', 'None'], ...royals]}
          onChange={(royal) => edit({ royal: royal || undefined })}
        />
      </div>
      <ProblemsAt problems={problems.filter(({ path }) => !path.startsWith('pieces.'))} paths={['royal', 'pieces']} />
    </Card>
  );
}

/** Takes a kind of piece off the board and out of the commonest rules. Any other use of it shows up as a problem. */
function withoutPiece(draft: FullDefinition, letter: string): Partial<FullDefinition> {
  const { size, pieces, royal, promotion, castling } = draft;
  const castles = castling && [castling.king ?? royal, castling.rooks ?? 'r'].includes(letter);
  const { start = draft.start, ...rest } = castles ? switched(draft, CASTLING, false) : {};
  const kept = [...readPlacement(start, size)].filter(([, symbol]) => !symbol.toLowerCase().includes(letter));
  return {
    ...rest,
    pieces: Object.fromEntries(Object.entries(pieces).filter(([other]) => other !== letter)),
    start: withPlacement(start, new Map(kept), size),
    royal: royal === letter ? undefined : royal,
    promotion:
      typeof promotion?.choices === 'string'
        ? { ...promotion, choices: promotion.choices.replace(letter, '') }
        : promotion,
  };
}
