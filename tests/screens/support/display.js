// Reads the picture on Xvfb's display, because WebKit's own screenshot command often never answers.

import { readFile } from 'node:fs/promises';
import { crc32, deflateSync } from 'node:zlib';

/** Where an XWD file's header keeps these numbers. */
const XWD = { headerSize: 0, bytesPerLine: 48, colourCount: 76 };
const XWD_COLOUR_SIZE = 12;
const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits each of red, green and blue, with no interlacing. */
const PNG_FORMAT = Buffer.from([8, 2, 0, 0, 0]);

function uint32(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

function pngChunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** A PNG of part of the display, from the XWD file that Xvfb keeps it in. */
export async function grabDisplay(file, { left, top, width, height }) {
  const xwd = await readFile(file);
  const start = xwd.readUInt32BE(XWD.headerSize) + xwd.readUInt32BE(XWD.colourCount) * XWD_COLOUR_SIZE;
  const bytesPerLine = xwd.readUInt32BE(XWD.bytesPerLine);
  // Each row of a PNG starts with a byte that names its filter, and zero means none.
  const rowSize = 1 + width * 3;
  const rows = Buffer.alloc(height * rowSize);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = xwd.readUIntLE(start + (top + y) * bytesPerLine + (left + x) * 4, 3);
      rows.writeUIntBE(pixel, y * rowSize + 1 + x * 3, 3);
    }
  }
  return Buffer.concat([
    PNG_SIGNATURE,
    pngChunk('IHDR', Buffer.concat([uint32(width), uint32(height), PNG_FORMAT])),
    pngChunk('IDAT', deflateSync(rows)),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}
