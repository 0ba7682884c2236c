import type { PgnGame, PgnNode, PgnResult } from 'piecework/pgn';
import { withSideNames } from 'piecework/render';
import { useState, type ReactNode } from 'react';
import type { Arrow } from '../board/model';
import { announce, messageOf } from '../state/messages';
import { Button } from '../ui/buttons';
import { Choices, Fault, Menu, type Choice } from '../ui/fields';
import { Card } from '../ui/panels';
import { annotate, deleteFrom, forksOf, promote, setResult } from './edits';
import { GLYPHS, withToggled } from './glyphs';
import { placeOf } from './place';

interface NotesProps {
  readonly record: PgnGame;
  readonly node: PgnNode;
  readonly pen: Arrow['color'] | undefined;
  readonly onPen: (pen: Arrow['color'] | undefined) => void;
}

const PENS: readonly Choice<Arrow['color'] | undefined>[] = [
  [undefined, 'Off'],
  ['green', 'Green'],
  ['red', 'Red'],
  ['blue', 'Blue'],
  ['yellow', 'Yellow'],
];
const RESULTS: readonly (readonly [PgnResult, string])[] = [
  ['*', 'None'],
  ['1-0', 'White won'],
  ['1/2-1/2', 'Drawn'],
  ['0-1', 'Black won'],
];

/** What can be done to the move on show: its glyphs, its comment, its arrows and its place in the tree. */
export function Notes({ record, node, pen, onPen }: NotesProps): ReactNode {
  const forks = forksOf(node);
  const inOwnWords = (text: string): string => withSideNames(record.variant, text);
  const doing = (act: () => void, words: string) => (): void => {
    act();
    announce(words);
  };
  return (
    <Card title="Annotations" className="notes">
      {GLYPHS.map((glyphs, index) => (
        <div key={index} className="glyphs">
          {glyphs.map(([nag, sign, words]) => (
            <button
              key={nag}
              type="button"
              title={inOwnWords(words)}
              aria-label={inOwnWords(words)}
              aria-pressed={node.nags.includes(nag)}
              aria-disabled={!node.parent}
              onClick={() => node.parent && annotate(node, { nags: withToggled(node.nags, nag) })}
            >
              {sign}
            </button>
          ))}
        </div>
      ))}
      <CommentField node={node} />
      <div className="row fill">
        <Button disabled={forks.length === 0} onClick={doing(() => promote(forks.slice(-1)), 'Promoted.')}>
          Promote
        </Button>
        <Button disabled={forks.length === 0} onClick={doing(() => promote(forks), 'This is now the main line.')}>
          Make main line
        </Button>
        <Button icon="delete" disabled={!node.parent} onClick={doing(() => deleteFrom(node), 'Deleted.')}>
          Delete from here
        </Button>
      </div>
      <Choices label="Draw by tapping two squares" value={pen} options={PENS} onChange={onPen} />
      {node === record.end() && (
        <Menu<PgnResult>
          label="Result"
          value={record.result}
          options={RESULTS.map(([result, words]) => [result, inOwnWords(words)])}
          onChange={(result) => setResult(result)}
        />
      )}
    </Card>
  );
}

function CommentField({ node }: { node: PgnNode }): ReactNode {
  // The record trims a comment, and refuses some. What was typed stays for as long as the record holds what it left.
  const [typed, setTyped] = useState<{ node: PgnNode; kept: string; text: string; fault?: string }>();
  const own = typed?.node === node && typed.kept === node.text ? typed : undefined;
  const type = (text: string): void => {
    let fault: string | undefined;
    try {
      annotate(node, { text }, `comment ${placeOf(node)}`);
    } catch (error) {
      fault = text.includes('[%') ? 'A comment cannot hold a [%command], so this is not kept.' : messageOf(error);
    }
    setTyped({ node, kept: node.text, text, fault });
  };
  return (
    <>
      <textarea
        aria-label="Comment"
        placeholder={node.parent ? 'Comment on this move' : 'Comment before the first move'}
        rows={3}
        value={own?.text ?? node.text}
        onChange={({ target }) => type(target.value)}
      />
      <Fault>{own?.fault}</Fault>
    </>
  );
}
