import { parsePgn } from 'piecework/pgn';
import { useEffect } from 'react';
import { useHash } from '../navigation';
import { dropPassingNotices, messageOf, notify } from '../state/messages';
import { isLink, readLink } from './link';
import { openRecord } from './state';

/** Opens the game in the address, if there is one. It then leaves the address, so that a reload keeps later moves. */
export function useLink(): void {
  const hash = useHash();
  useEffect(() => {
    if (!isLink(hash) || location.hash !== hash) return;
    dropPassingNotices();
    location.replace('#/play');
    readLink(hash)
      .then((pgn) => {
        const games = parsePgn(pgn);
        if (games.length !== 1) throw new Error('It must hold one game.');
        openRecord(games[0], null);
      })
      .catch((error) => notify(`That link cannot be opened, so your own game stays. ${messageOf(error)}`));
  }, [hash]);
}
