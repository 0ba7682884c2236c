import { chess, describeMovement, listFairyPieces, toBetza, type Movement, type PieceDefinition } from 'piecework';
import { movementSvg } from 'piecework/render';
import { useMemo, useState, type ReactNode } from 'react';
import { useOwnPieces } from '../state/library';
import { announce, notify } from '../state/messages';
import { Button, IconButton } from '../ui/buttons';
import { Field } from '../ui/fields';
import { svgUrl } from '../ui/files';
import { Icon } from '../ui/icon';
import { Card } from '../ui/panels';
import { capitalise } from '../ui/words';
import { Fold, pictureFor, Slot, useForm } from './context';
import { addPiece, freeLetter, movementIn, removePiece } from './edits';
import { isSwitch, KEYS, nameOf, valueAt } from './form';
import { KeyField, KeyFields } from './key-field';
import { design, edit } from './state';
import { unlessRefused } from './work';

const { name: NAME, movement: MOVEMENT, ...FOLDED } = KEYS.pieces.keys ?? {};

const written = (name: string, movement: Movement): PieceDefinition => ({
  name,
  movement: toBetza(movement) ?? movement,
});

/** The draft's kinds of piece, to change, remove and add to. */
export function PieceList(): ReactNode {
  const letters = Object.keys(useForm().draft.pieces);
  return (
    <Card title="Pieces">
      <ul className="piece-list">
        {letters.map((letter) => (
          <PieceRow key={letter} letter={letter} />
        ))}
      </ul>
      <PieceAdder />
    </Card>
  );
}

function PieceRow({ letter }: { letter: string }): ReactNode {
  const form = useForm();
  const [path, capital, name] = [`pieces.${letter}`, letter.toUpperCase(), nameOf(form.draft, letter)];
  const remove = (): void => {
    edit((work) => removePiece(work, letter));
    const ended = Object.entries(KEYS)
      .filter(([rule, about]) => isSwitch(about) && valueAt(form.draft, rule) && !valueAt(design.get().draft, rule))
      .map(([, { title }]) => title);
    if (ended.length > 0) notify(`Switched off for lack of the ${name}: ${ended.join(', ')}.`);
    else announce(`Removed the ${name}.`);
  };
  const summary = (
    <>
      <Icon name="down" />
      <span className="unseen">More about the {name}</span>
    </>
  );
  return (
    <li>
      <img src={pictureFor(form, letter)} alt="" />
      <code>{capital}</code>
      <KeyField path={`${path}.name`} about={NAME} label={`Name of ${capital}`} />
      <KeyField path={`${path}.movement`} about={MOVEMENT} label={`Betza of ${capital}`} />
      <IconButton icon="close" label={`Remove ${name}`} onClick={remove} />
      <Fold paths={Object.keys(FOLDED).map((step) => `${path}.${step}`)} summary={summary}>
        <Diagram written={form.draft.pieces[letter].movement} />
        <KeyFields path={path} keys={FOLDED} />
      </Fold>
    </li>
  );
}

/** Where a piece goes on the draft's own board. */
function Diagram({ written: moves }: { written: unknown }): ReactNode {
  const { size, shape } = useForm().draft;
  const shown = useMemo(() => {
    const movement = movementIn(moves);
    const draw = (sound: Movement): string[] => [
      movementSvg(sound, { size, shape, bare: true }),
      describeMovement(sound),
    ];
    return movement && unlessRefused(() => draw(movement));
  }, [moves, size, shape]);
  if (!shown) return null;
  return (
    <figure>
      <img src={svgUrl(shown[0])} alt="" />
      <figcaption className="muted">{shown[1]}</figcaption>
    </figure>
  );
}

function PieceAdder(): ReactNode {
  const { draft } = useForm();
  const own = useOwnPieces();
  const offers = useMemo(() => {
    const lists = {
      Yours: own.map(({ name, movement }) => written(name, movement)),
      Chess: Object.values(chess.definition.pieces),
      Fairy: listFairyPieces().map(({ names, movement }) => written(names[0], movement)),
    };
    return Object.entries(lists).filter(([, list]) => list.length > 0);
  }, [own]);
  const [offer, setOffer] = useState('0:0');
  const [group, index] = offer.split(':').map(Number);
  const piece = offers.at(group)?.[1].at(index) ?? offers[0][1][0];
  const letter = freeLetter(draft, piece.name);
  const add = (): void => {
    if (!letter) return;
    edit((work) => addPiece(work, letter, piece));
    announce(`Added the ${piece.name} as ${letter.toUpperCase()}. Choose it in the palette to put it on the board.`);
  };
  return (
    <Slot path="pieces">
      {(aria) => (
        <div className="row">
          <Field label={letter ? 'Piece to add' : 'All 26 letters are in use'}>
            <select {...aria} value={offer} onChange={({ target }) => setOffer(target.value)}>
              {offers.map(([heading, list], place) => (
                <optgroup key={heading} label={heading}>
                  {list.map(({ name = '' }, at) => (
                    <option key={at} value={`${place}:${at}`}>
                      {capitalise(name)}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
          </Field>
          <Button disabled={!letter} onClick={add}>
            Add
          </Button>
        </div>
      )}
    </Slot>
  );
}
