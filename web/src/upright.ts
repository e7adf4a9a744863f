// Decodes a picture the right way up, as the command does.
//
// A camera may store a picture on its side, with an EXIF tag that says how to turn it. Every browser obeys the tag of
// a JPEG or a PNG, but not every one obeys that of a WebP. So a WebP's tag is taken out, and obeyed here.

const RIFF_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const EXIF_ENTRY_BYTES = 12;
const ORIENTATION_TAG = 0x112;
const AS_STORED = 1;

/** For each orientation from 2: where a step right and a step down in the stored picture lead, as x, y, x, y. */
const TURNS: Record<number, [number, number, number, number]> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};

function letters(view: DataView, at: number): string {
  return String.fromCharCode(...new Uint8Array(view.buffer, view.byteOffset + at, 4));
}

/** Returns the orientation in an EXIF block, and sets it to "as stored". */
function takeFromExif(exif: DataView): number {
  const isLittleEndian = letters(exif, 0).startsWith("II");
  const table = exif.getUint32(4, isLittleEndian);
  for (let entry = 0; entry < exif.getUint16(table, isLittleEndian); entry++) {
    const at = table + 2 + entry * EXIF_ENTRY_BYTES;
    if (exif.getUint16(at, isLittleEndian) !== ORIENTATION_TAG) continue;
    const orientation = exif.getUint16(at + 8, isLittleEndian);
    exif.setUint16(at + 8, AS_STORED, isLittleEndian);
    return orientation;
  }
  return AS_STORED;
}

function takeOrientation(file: DataView): number {
  try {
    if (letters(file, 8) !== "WEBP") return AS_STORED;
    let at = RIFF_HEADER_BYTES;
    while (letters(file, at) !== "EXIF") {
      const length = file.getUint32(at + 4, true);
      at += CHUNK_HEADER_BYTES + length + (length % 2);
    }
    return takeFromExif(new DataView(file.buffer, at + CHUNK_HEADER_BYTES));
  } catch {
    // The file ended before any tag was found.
    return AS_STORED;
  }
}

export async function decodeUpright(file: Blob): Promise<ImageBitmap> {
  const bytes = await file.arrayBuffer();
  const turn = TURNS[takeOrientation(new DataView(bytes))];
  if (!turn) return createImageBitmap(file);

  const stored = await createImageBitmap(new Blob([bytes]));
  const isOnItsSide = turn[0] === 0;
  const canvas = document.createElement("canvas");
  canvas.width = isOnItsSide ? stored.height : stored.width;
  canvas.height = isOnItsSide ? stored.width : stored.height;
  const context = canvas.getContext("2d");
  context?.setTransform(...turn, canvas.width / 2, canvas.height / 2);
  context?.drawImage(stored, -stored.width / 2, -stored.height / 2);
  stored.close();
  return createImageBitmap(canvas);
}
