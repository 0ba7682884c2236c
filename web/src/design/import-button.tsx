import { parseVariantsIni, type VariantsIni } from 'piecework';
import { useState, type ReactNode } from 'react';
import { dropPassingNotice, messageOf, notify } from '../state/messages';
import { Button, FileButton } from '../ui/buttons';
import { Menu } from '../ui/fields';
import { readText } from '../ui/files';
import { Dialog } from '../ui/panels';
import { count } from '../ui/words';
import { importDesign } from './state';

const MAX_MEGABYTES = 2;

/** Opens a variant file. A faulty .json goes to the editor with its problems, and an .ini offers its sections. */
export function ImportButton(): ReactNode {
  const [ini, setIni] = useState<VariantsIni>();
  const open = async (file: File): Promise<void> => {
    dropPassingNotice();
    try {
      const text = await readText(file, MAX_MEGABYTES);
      if (/\.json$/i.test(file.name) || (!/\.ini$/i.test(file.name) && text.trimStart().startsWith('{')))
        return importDesign(text);
      const read = parseVariantsIni(text);
      if (read.variants.size + read.refused.size === 0) throw new Error('It holds no variant.');
      if (read.variants.size === 1 && read.refused.size === 0) importDesign([...read.variants.values()][0]);
      else setIni(read);
    } catch (error) {
      notify(`“${file.name}” cannot be imported. ${messageOf(error)}`);
    }
  };
  return (
    <>
      <FileButton accept=".json,.ini" onFile={(file) => void open(file)}>
        Import
      </FileButton>
      {ini && <SectionDialog ini={ini} onClose={() => setIni(undefined)} />}
    </>
  );
}

function SectionDialog({ ini: { variants, refused }, onClose }: { ini: VariantsIni; onClose: () => void }): ReactNode {
  const names = [...variants.keys()];
  const [chosen, choose] = useState(names[0]);
  const variant = variants.get(chosen);
  return (
    <Dialog title={variant ? 'Choose a variant' : 'This file has no game to open'} onClose={onClose}>
      {variant && (
        <div className="row">
          <Menu
            label={`${count(names.length, 'section')} can be played`}
            value={chosen}
            options={names.map((name) => [name, name])}
            onChange={choose}
          />
          <Button
            primary
            onClick={() => {
              importDesign(variant);
              onClose();
            }}
          >
            Open
          </Button>
        </div>
      )}
      {refused.size > 0 && (
        <details open={!variant}>
          <summary>{count(refused.size, 'section')} cannot be played</summary>
          <ul className="sentences">
            {[...refused].map(([name, { message }]) => (
              <li key={name}>{message}</li>
            ))}
          </ul>
        </details>
      )}
    </Dialog>
  );
}
