import { describeMovement, describeRules, type Movement, type Size, type Variant } from 'piecework';
import { movementSvg, withSideNames } from 'piecework/render';
import { memo, type ReactNode } from 'react';
import { pictureIn } from '../board/pictures';
import { show } from '../navigation';
import { Button } from '../ui/buttons';
import { svgUrl } from '../ui/files';
import { Card } from '../ui/panels';
import { capitalise } from '../ui/words';
import { lettersOf, movementOf, nameOf, pieceIn } from './names';

/** The rules of the game on the table. */
export const RulesCard = memo(function RulesCard({ variant }: { variant: Variant }): ReactNode {
  const edit = async (): Promise<void> => {
    (await import('../design/state')).startFrom(variant);
    show('design');
  };
  return (
    <Card title={`Rules of ${variant.title}`} className="rules">
      <Rules variant={variant} />
      <div className="row">
        <Button onClick={() => void edit()}>Change these rules</Button>
      </div>
    </Card>
  );
});

/** A variant's rules in words, and a diagram of each piece's moves. */
export function Rules({ variant }: { variant: Variant }): ReactNode {
  return (
    <>
      {variant.description && <p>{variant.description}</p>}
      <ul className="sentences">
        {describeRules(variant).map((sentence) => (
          <li key={sentence}>{withSideNames(variant, sentence)}</li>
        ))}
      </ul>
      <p className="muted">
        A dot moves, and a ring captures. Hollow or dashed, it is for the first move only. A hatched square must be
        empty, and a grey block is a piece to hop.
      </p>
      <ul className="army">
        {lettersOf(variant).flatMap((letter) => {
          const piece = pieceIn(variant, letter);
          const where = piece.confinedTo ? ' It stays within its own region.' : '';
          return [
            <PieceRule key={letter} variant={variant} letter={letter} movement={movementOf(piece)} note={where} />,
            ...(piece.zones ?? []).map((zone, index) => (
              <PieceRule
                key={letter + index}
                variant={variant}
                letter={letter}
                movement={movementOf(zone)}
                title=", in its zone"
              />
            )),
          ];
        })}
      </ul>
    </>
  );
}

const HEXAGONS = { hexagons: 'hexagon' } as const;

interface PieceRuleProps {
  readonly variant: Variant;
  readonly letter: string;
  readonly movement: Movement;
  readonly title?: string;
  readonly note?: string;
}

function PieceRule({ variant, letter, movement, title = '', note = '' }: PieceRuleProps): ReactNode {
  const name = nameOf(variant, letter);
  const picture = pictureIn(variant, letter, 'white');
  const { size, shape } = variant.definition;
  const side = 2 * Math.max(shape?.hexagons ? 4 : 3, radiusFor(movement, size)) + 1;
  const diagram = movementSvg(movement, { size: [side, side], shape: shape?.hexagons && HEXAGONS, bare: true });
  return (
    <li>
      <h3>
        <img src={picture} alt="" />
        <span>{capitalise(name) + title}</span>
        <code>{letter.toUpperCase()}</code>
      </h3>
      <div className="diagram">
        <img src={svgUrl(diagram)} alt={`Where the ${name} goes`} />
        <img src={picture} alt="" style={{ width: `${100 / side}%`, borderRadius: shape?.hexagons && '50%' }} />
      </div>
      <p className="muted">{describeMovement(movement) + note}</p>
    </li>
  );
}

/** Room for each leap, for a rider to repeat, and for a short slide to be seen stopping. */
function radiusFor({ leaps }: Movement, size: Size): number {
  const room = leaps.map(
    ({ dx, dy, range }) => Math.max(Math.abs(dx), Math.abs(dy)) * (range === 'unlimited' ? 2 : range),
  );
  return Math.min(Math.max(...size) - 1, Math.max(...room));
}
