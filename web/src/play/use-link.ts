import { parsePgn } from 'piecework/pgn';
import { useEffect } from 'react';
import { useHash } from '../navigation';
import { dropPassingNotice, messageOf, notify } from '../state/messages';
import { isLink, readLink } from './link';
import { nodeAt } from './place';
import { openRecord } from './state';

/** Opens the game in the address, if there is one. It then leaves the address, so that a reload keeps later moves. */
export function useLink(): void {
  const hash = useHash();
  useEffect(() => {
    if (!isLink(hash) || location.hash !== hash) return;
    dropPassingNotice();
    location.replace('#/play');
    readLink(hash)
      .then(({ pgn, place }) => {
        const games = parsePgn(pgn);
        if (games.length !== 1) throw new Error('It must hold one game.');
        const node = place === undefined ? games[0].end() : nodeAt(games[0], place);
        openRecord(games[0], node);
        if (!node) notify('That link names a position that its game lacks, so it opens at the end.');
      })
      .catch((error) => notify(`That link cannot be opened, so your own game stays. ${messageOf(error)}`));
  }, [hash]);
}
