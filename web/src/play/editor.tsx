import { Setup, type Color, type Variant } from 'piecework';
import { boardLayout, withSideNames } from 'piecework/render';
import { useMemo, useState, type ReactNode } from 'react';
import { Board } from '../board/board';
import { Spare } from '../board/spare';
import { ownerOf, pieceFor, piecesFor } from '../board/symbols';
import { Button } from '../ui/buttons';
import { Choices, Fault, Field, Menu, Toggle, type Choice } from '../ui/fields';
import { Icon } from '../ui/icon';
import { Card } from '../ui/panels';
import { UndoButtons } from '../ui/undo';
import { capitalise, COLORS } from '../ui/words';
import { fenFault, sideName } from './names';
import { castlingRights, holdableIn, passableSquares, symbolsIn } from './setup-options';
import { editPosition, leaveEditor, play, type PlayState } from './state';

/** Changes the position. Changes of one group in a row are one step. */
type Edit = (change: (setup: Setup) => unknown, group?: string) => void;

const [MOVE, ERASE] = ['move', 'erase'];
const MAX_IN_HAND = 99;

/** The board on which a game's first position is set up, with its pieces, hands and rights. */
export function Editor({ state: { record, flipped }, fen }: { state: PlayState; fen: string }): ReactNode {
  const { variant } = record;
  const setup = useMemo(() => new Setup(variant, fen), [variant, fen]);
  const squares = useMemo(() => boardLayout({ variant }).cells.map(({ name }) => name), [variant]);
  const [tool, setTool] = useState(MOVE);
  const [lifted, lift] = useState<string>();
  const [isStudy, setStudy] = useState(false);
  const pieces = useMemo(() => {
    const filled = squares.flatMap((square): [string, string][] =>
      setup.at(square) ? [[square, setup.at(square) as string]] : [],
    );
    return piecesFor(variant, new Map(filled), () => tool === MOVE);
  }, [variant, setup, squares, tool]);
  const problems = useMemo(() => setup.problems({ strict: !isStudy }), [setup, isStudy]);

  const edit: Edit = (change, group) => {
    // One stroke brings several changes before the next render.
    const { draft } = play.get();
    const changed = new Setup(variant, draft ?? fen);
    change(changed);
    lift(undefined);
    if (changed.fen() !== draft) editPosition(changed, group);
  };
  const move = (from: string, to: string | undefined): void =>
    edit((changed) => {
      const symbol = changed.at(from);
      changed.remove(from);
      if (to && symbol) changed.put(to, symbol);
    });
  const paint = (some: readonly string[]): void =>
    edit(
      (changed) => some.forEach((square) => (tool === ERASE ? changed.remove(square) : changed.put(square, tool))),
      'stroke',
    );

  return (
    <>
      <div className="stage editing">
        <Board
          {...{ variant, pieces, flipped }}
          marks={lifted ? [{ kind: 'selected', square: lifted }] : []}
          onPick={(square) => (lifted ? move(lifted, square) : lift(pieces.has(square) ? square : undefined))}
          onDrop={move}
          brush={tool === MOVE ? undefined : { onStart: () => play.endGroup(), onPaint: paint }}
        />
      </div>
      <Card title="Edit the position" className="table editor">
        <Palette variant={variant} tool={tool} onChoose={setTool} edit={edit} />
        <div className="row fill">
          <UndoButtons desk={play} />
          <Button onClick={() => edit((changed) => changed.clear())}>Clear</Button>
          <Button onClick={() => editPosition(new Setup(variant))}>Reset</Button>
        </div>
        <div className="row fill">
          <Button primary disabled={problems.length > 0} onClick={() => play.change({ draft: null })}>
            Play from here
          </Button>
          <Button onClick={leaveEditor}>Cancel</Button>
        </div>
        <Fault>{problems.map(({ message }) => withSideNames(variant, `${capitalise(message)}.`)).join(' ')}</Fault>
        <Choices<Color>
          label="Side to move"
          value={setup.turn}
          options={COLORS.map((color) => [color, sideName(variant, color)])}
          onChange={(color) => edit((changed) => changed.setTurn(color))}
        />
        <Hands setup={setup} edit={edit} />
        <Rights setup={setup} squares={squares} edit={edit} />
        <FenField setup={setup} />
        <Toggle checked={isStudy} onChange={setStudy}>
          A study, which {variant.definition.royal ? 'may lack a king' : 'no game need reach'}
        </Toggle>
      </Card>
    </>
  );
}

function Palette(props: { variant: Variant; tool: string; onChoose: (tool: string) => void; edit: Edit }): ReactNode {
  const { variant, tool, onChoose, edit } = props;
  const symbols = useMemo(() => symbolsIn(variant), [variant]);
  const spares = symbols.map((symbol): Choice<string> => {
    const { label, picture, promoted } = pieceFor(variant, symbol, true);
    const onDrop = (square: string | undefined): void => edit((changed) => square && changed.put(square, symbol));
    return [
      symbol,
      capitalise(label),
      <span key={symbol} className={promoted ? 'figure promoted' : 'figure'}>
        <Spare picture={picture} onDrop={onDrop} />
      </span>,
    ];
  });
  const options: Choice<string>[] = [
    ...spares,
    [MOVE, 'Move pieces', <Icon key={MOVE} name="move" />],
    [ERASE, 'Remove pieces', <Icon key={ERASE} name="erase" />],
  ];
  return <Choices label="Drag a piece, or choose it and tap" value={tool} options={options} onChange={onChoose} />;
}

function Hands({ setup, edit }: { setup: Setup; edit: Edit }): ReactNode {
  const { variant } = setup;
  const holdable = useMemo(() => holdableIn(variant), [variant]);
  return COLORS.map((color) => {
    const symbols = holdable.filter((symbol) => ownerOf(symbol) === color);
    if (symbols.length === 0) return null;
    return (
      <fieldset key={color} className="holdings">
        <legend>{sideName(variant, color)}’s hand</legend>
        {symbols.map((symbol) => {
          const { label, picture } = pieceFor(variant, symbol, false);
          return (
            <label key={symbol}>
              <img src={picture} alt="" />
              <input
                type="number"
                min={0}
                max={MAX_IN_HAND}
                aria-label={`${capitalise(label)} in hand`}
                placeholder="0"
                value={setup.inHand(symbol) || ''}
                onChange={({ target }) => {
                  const number = Math.max(0, Math.min(MAX_IN_HAND, Math.floor(Number(target.value))));
                  edit((changed) => changed.setHand(symbol, number), `hand ${symbol}`);
                }}
              />
            </label>
          );
        })}
      </fieldset>
    );
  });
}

function Rights({ setup, squares, edit }: { setup: Setup; squares: readonly string[]; edit: Edit }): ReactNode {
  const { variant, enPassant } = setup;
  const rights = useMemo(() => castlingRights(setup), [setup]);
  const passable = useMemo(() => passableSquares(setup, squares), [setup, squares]);
  return (
    <>
      {rights.length > 0 && (
        <fieldset className="rights">
          <legend>Castling</legend>
          {rights.map(({ color, wing, holds, toggled }) => (
            <Toggle key={color + wing} checked={holds} onChange={() => edit((changed) => changed.setCastling(toggled))}>
              {`${sideName(variant, color)} ${wing}`}
            </Toggle>
          ))}
        </fieldset>
      )}
      {passable.length > 0 && (
        <Menu
          label="En passant"
          value={enPassant}
          options={[undefined, ...passable].map((square) => [square, square ?? 'None'])}
          onChange={(square) => edit((changed) => changed.setEnPassant(square))}
        />
      )}
    </>
  );
}

function FenField({ setup }: { setup: Setup }): ReactNode {
  // What was typed stays, readable or not, until the position is changed in another way.
  const [typed, setTyped] = useState<{ fen: string; text: string; fault?: string }>();
  const fen = setup.fen();
  const own = typed?.fen === fen ? typed : undefined;
  const type = (text: string): void => {
    try {
      const read = new Setup(setup.variant, text);
      editPosition(read, 'fen');
      setTyped({ fen: read.fen(), text });
    } catch (error) {
      setTyped({ fen, text, fault: fenFault(setup.variant, error) });
    }
  };
  return (
    <>
      <Field label="FEN">
        <input
          className="code"
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          value={own?.text ?? fen}
          onChange={({ target }) => type(target.value)}
        />
      </Field>
      <Fault>{own?.fault}</Fault>
    </>
  );
}
