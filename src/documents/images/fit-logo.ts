import sharp from 'sharp';

/** A logo is shown within 240 × 80, and stored at double density. */
const frame = { width: 480, height: 160 };
const maxPixels = 25_000_000;

const signatures = {
  'image/jpeg': [0xff, 0xd8, 0xff],
  'image/png': [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a],
};

export type FittedLogo =
  | { outcome: 'fitted'; bytes: Uint8Array; contentType: string }
  | { outcome: 'tooManyPixels'; maxPixels: number }
  | { outcome: 'invalid' };

// The type is checked before sharp sees the bytes, so that none of its other decoders, such as SVG's, ever runs.
function contentTypeOf(bytes: Uint8Array): string | undefined {
  const matches = (signature: number[]): boolean => signature.every((byte, index) => bytes[index] === byte);
  return Object.entries(signatures).find(([, signature]) => matches(signature))?.[0];
}

async function redraw(bytes: Uint8Array, contentType: string): Promise<FittedLogo> {
  const { width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
  if (width * height > maxPixels) return { outcome: 'tooManyPixels', maxPixels };

  // Only errors, such as a cut-off file, fail, because many sound JPEGs cause a warning.
  const picture = sharp(bytes, { limitInputPixels: maxPixels, failOn: 'error' })
    .autoOrient()
    .resize({ ...frame, fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .toColourspace('srgb');
  const encoded =
    contentType === 'image/png'
      ? picture.png({ compressionLevel: 9 })
      : picture.jpeg({ quality: 90, chromaSubsampling: '4:4:4' });
  return { outcome: 'fitted', bytes: await encoded.toBuffer(), contentType };
}

/** Draws a JPEG or PNG anew: upright, in sRGB on white, and with nothing of the original but its pixels. */
export async function fitLogo(bytes: Uint8Array): Promise<FittedLogo> {
  const contentType = contentTypeOf(bytes);
  if (!contentType) return { outcome: 'invalid' };
  return redraw(bytes, contentType).catch(() => ({ outcome: 'invalid' }));
}
