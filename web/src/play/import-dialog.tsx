import { parseVariantJson, type Variant } from 'piecework';
import { readPgn, type PgnEntry } from 'piecework/pgn';
import { useState, type ReactNode } from 'react';
import { useOwnVariants, type OwnVariant } from '../state/library';
import { notify } from '../state/messages';
import { Button, FileButton } from '../ui/buttons';
import { Fault, Field, Menu } from '../ui/fields';
import { readText } from '../ui/files';
import { Dialog } from '../ui/panels';
import { fenFault } from './names';
import { openRecord, startGame } from './state';

const MAX_MEGABYTES = 10;
// One line that starts with a board's ranks, or as a position of draughts does. PGN starts with a tag, a comment or a move.
const FEN = /^(sfen )?[\w+*~]+(\/[\w+*~]*)+(\[[\w+-]*\])?(\s[^\n.]*)?$|^[WB]:[WB].*$/;

/** Opens a FEN of the present variant, or a game from PGN. */
export function ImportDialog({ variant, onClose }: { variant: Variant; onClose: () => void }): ReactNode {
  const own = useOwnVariants();
  const [text, setText] = useState('');
  const [fault, setFault] = useState<string>();
  const [games, setGames] = useState<readonly PgnEntry[]>([]);
  const [chosen, setChosen] = useState(0);

  const open = ({ game, error, warnings }: PgnEntry): void => {
    if (error) return setFault(error.message);
    openRecord(game);
    if (warnings.length > 0) notify(warnings.map(({ line, message }) => `Line ${line}: ${message}.`).join(' '));
    onClose();
  };
  const read = async (source: string | Promise<string>): Promise<void> => {
    setFault(undefined);
    setGames([]);
    try {
      const given = await source;
      if (FEN.test(given.trim())) {
        startGame(variant, given.trim());
        return onClose();
      }
      const entries = [...readPgn(given, { variants: variantsIn(given, own) })];
      setChosen(0);
      setGames(entries.length > 1 ? entries : []);
      if (entries.length === 0) setFault('That holds neither a FEN nor a game.');
      if (entries.length === 1) open(entries[0]);
    } catch (error) {
      setFault(fenFault(variant, error));
    }
  };
  const edit = (typed: string): void => {
    setText(typed);
    setGames([]);
    setFault(undefined);
  };
  const choose = (index: number): void => {
    setChosen(index);
    setFault(undefined);
  };

  return (
    <Dialog title="Import" onClose={onClose}>
      <Field label={`A FEN for ${variant.title}, or PGN of any variant`}>
        <textarea
          className="code"
          rows={8}
          spellCheck={false}
          value={text}
          onChange={({ target }) => edit(target.value)}
        />
      </Field>
      {games.length > 0 && (
        <Menu
          label={`Which of the ${games.length} games?`}
          value={chosen}
          options={games.map((entry, index) => [index, titleOf(entry)])}
          onChange={choose}
        />
      )}
      <Fault>{fault}</Fault>
      <div className="row">
        <Button primary onClick={() => (games.length > 0 ? open(games[chosen]) : void read(text))}>
          Open
        </Button>
        <FileButton accept=".pgn,.fen,.txt" onFile={(file) => void read(readText(file, MAX_MEGABYTES))}>
          Choose a file
        </FileButton>
      </div>
    </Dialog>
  );
}

/** The user's variants that a text may name. Reading them all would be slow. */
function variantsIn(text: string, own: readonly OwnVariant[]): Variant[] {
  const named = own.filter(({ name, title }) => text.includes(`"${name}"`) || text.includes(`"${title}"`));
  return named.map(({ file }) => parseVariantJson(file));
}

function titleOf({ number, tags, error }: PgnEntry): string {
  const known = (...names: string[]): string[] =>
    names.flatMap((name) => tags.get(name) ?? []).filter((value) => /[^?*.]/.test(value));
  const facts = [known('White', 'Black').join(' – '), ...known('Event', 'Date', 'Result'), error && 'damaged'];
  return `${number}. ${facts.filter(Boolean).join(', ')}`;
}
