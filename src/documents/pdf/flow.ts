import { type Box, type Mark, place, stack, type Tag } from './marks.ts';

/** A block after layout. A page may break between any two of its slices. */
export interface Piece {
  slices: Box[];
  /** The header repeats above the first slice on every page. */
  header?: Box;
  tag?: Tag;
  /** The space above the piece, which is dropped at the top of a page. */
  spaceBefore: number;
  /** Only a title has this: the next piece follows at this distance, and on the same page. */
  spaceToNext?: number;
}

/** The height that must be free for a piece to begin. */
function openingHeight(piece: Piece | undefined, next?: Piece): number {
  if (!piece) return 0;
  const own = (piece.header?.height ?? 0) + (piece.slices[0]?.height ?? 0);
  return piece.spaceToNext === undefined ? own : own + piece.spaceToNext + openingHeight(next);
}

/** Fills frames of the given height with the pieces, in order, and returns a box for each frame. */
export function flow(allPieces: Piece[], frameHeight: number): Box[] {
  const pieces = allPieces.filter((piece) => piece.header || piece.slices.length > 0);
  const frames: Box[] = [];
  let marks: Mark[] = [];
  let y = 0;

  function endFrame(): void {
    frames.push({ height: y, marks });
    marks = [];
    y = 0;
  }

  function put(piece: Piece, slices: Box[]): void {
    const box = stack(piece.header ? [piece.header, ...slices] : slices);
    marks.push(place(box, 0, y, piece.tag));
    y += box.height;
  }

  pieces.forEach((piece, index) => {
    if (y > 0) {
      const space = pieces[index - 1]?.spaceToNext ?? piece.spaceBefore;
      if (y + space + openingHeight(piece, pieces[index + 1]) > frameHeight) endFrame();
      else y += space;
    }

    const headerHeight = piece.header?.height ?? 0;
    let pending: Box[] = [];
    let pendingHeight = headerHeight;
    for (const slice of piece.slices) {
      if (pending.length > 0 && y + pendingHeight + slice.height > frameHeight) {
        put(piece, pending);
        endFrame();
        pending = [];
        pendingHeight = headerHeight;
      }
      pending.push(slice);
      pendingHeight += slice.height;
    }
    put(piece, pending);
  });

  endFrame();
  return frames;
}
