// What Windows-1252 has at 0x80 to 0x9f. Its other bytes are their own code points.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
// A well-formed UTF-8 sequence beyond ASCII, or else one high byte, in a string that has a character for each byte.
const HIGH_BYTES =
  /[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef][\x80-\xbf])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}|[\x80-\xff]/g;
const SLICE = 8192;

/**
 * Turns a stream of bytes into text: UTF-16 if it starts that way, and otherwise UTF-8, with any byte that is not
 * UTF-8 read as Windows-1252. Each character is judged by itself, so the result does not depend on the chunks.
 */
export class Decoder {
  #held: Uint8Array = new Uint8Array(0);
  #started = false;
  #utf16: InstanceType<typeof TextDecoder> | undefined;
  readonly #utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

  /** The text that is complete after this chunk. Pass `last` at the end, to get the rest. */
  decode(chunk: Uint8Array, last: boolean): string {
    let bytes = chunk;
    if (this.#held.length > 0) {
      bytes = new Uint8Array(this.#held.length + chunk.length);
      bytes.set(this.#held);
      bytes.set(chunk, this.#held.length);
    }
    if (!this.#started && bytes.length >= 2) {
      this.#started = true;
      const [first, second] = bytes;
      if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
        this.#utf16 = new TextDecoder('utf-16le');
      if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
        this.#utf16 = new TextDecoder('utf-16be');
    }
    const end = last || this.#utf16 ? bytes.length : this.#started ? endOfWholeCharacters(bytes) : 0;
    this.#held = Uint8Array.from(bytes.subarray(end));
    return this.#utf16?.decode(bytes, { stream: !last }) ?? this.#decodeMixed(bytes.subarray(0, end));
  }

  #decodeMixed(bytes: Uint8Array): string {
    try {
      return this.#utf8.decode(bytes);
    } catch {
      let raw = '';
      for (let at = 0; at < bytes.length; at += SLICE) raw += String.fromCharCode(...bytes.subarray(at, at + SLICE));
      return raw.replace(HIGH_BYTES, (sequence) => {
        if (sequence.length === 1) return WINDOWS_1252[sequence.charCodeAt(0) - 0x80] ?? sequence;
        return this.#utf8.decode(Uint8Array.from(sequence, (byte) => byte.charCodeAt(0)));
      });
    }
  }
}

/** Where the bytes end, or where a UTF-8 sequence starts that the next chunk may finish. */
function endOfWholeCharacters(bytes: Uint8Array): number {
  for (let at = bytes.length - 1; at >= 0 && at >= bytes.length - 3 && bytes[at] >= 0x80; at--) {
    if (bytes[at] >= 0xc0) return at;
  }
  return bytes.length;
}
