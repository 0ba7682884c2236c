// A share link is `#/play?v=1&at=PLACE&game=DATA`, where DATA is the game's PGN, compressed by zlib and written in base64url.
// The PGN carries a variant that is not built in, and zlib's checksum shows up a link that was cut or changed.
// PLACE is the position on show, as in place.ts. Without it, the link opens at the main line's end.

const VERSION = 1;
const MAX_BYTES = 10 * 1024 * 1024;

/** What a share link carries. */
export interface Shared {
  readonly pgn: string;
  readonly place?: string;
}

/** The part of a share link from its `#` on. */
export async function writeLink({ pgn, place }: Shared): Promise<string> {
  const packed = await new Response(
    new Blob([pgn]).stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  const at = place === undefined ? '' : `&at=${place}`;
  return `#/play?v=${VERSION}${at}&game=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Whether the part of an address from its `#` on means to be a share link. */
export function isLink(hash: string): boolean {
  return hash.includes('?');
}

/** What a share link carries. One that cannot be read throws, with the reason. */
export async function readLink(hash: string): Promise<Shared> {
  const fields = new URLSearchParams(hash.slice(hash.indexOf('?')));
  if (Number(fields.get('v')) > VERSION) throw new Error('It comes from a newer Piecework.');
  const damaged = new Error('It is damaged, or was cut short.');
  const data = fields.get('game');
  if (fields.get('v') !== String(VERSION) || !data) throw damaged;
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, next) => ((length += chunk.length) > MAX_BYTES ? next.error() : next.enqueue(chunk)),
  });
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    const pgn = await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
    ).text();
    return { pgn, place: fields.get('at') ?? undefined };
  } catch {
    throw length > MAX_BYTES ? new Error('Its game is longer than the limit of 10 MB.') : damaged;
  }
}
