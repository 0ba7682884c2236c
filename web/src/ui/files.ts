const MEGABYTE = 1024 * 1024;

/** Offers text as a file to save. */
export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A chosen file's text, as people save it: UTF-16 with a byte order mark, UTF-8, or failing those Windows-1252. */
export async function readText(file: File, megabytes: number): Promise<string> {
  if (file.size > megabytes * MEGABYTE) throw new Error(`It is longer than the limit of ${megabytes} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = String(bytes.subarray(0, 2));
  try {
    const encoding = mark === '255,254' ? 'utf-16le' : mark === '254,255' ? 'utf-16be' : 'utf-8';
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** An SVG document as the source of an image, where nothing in it can run. */
export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
