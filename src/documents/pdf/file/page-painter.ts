import type { GroupMark, ImageMark, Mark, Point } from '../marks.ts';
import { shapeOperators, textOperators } from './operators.ts';
import type { Resources } from './resources.ts';

/** The element that content joins; null where nothing more is to be tagged. */
type Parent = { element: PDFKit.PDFStructureElement; tag: string } | null;

/** Draws marks on the current page of a file. */
export class PagePainter {
  private operators: string[] = [];

  constructor(
    private readonly doc: PDFKit.PDFDocument,
    private readonly resources: Resources,
  ) {}

  paintPage(marks: Mark[], root: PDFKit.PDFStructureElement | null): void {
    this.paintAll(marks, [0, 0], root && { element: root, tag: 'Document' });
    this.flush();
  }

  private paintAll(marks: Mark[], origin: Point, parent: Parent): void {
    for (const mark of marks) {
      if (mark.kind === 'group') {
        this.paintGroup(mark, origin, parent);
      } else if (mark.kind === 'image') {
        this.paintImage(mark, origin);
      } else if (mark.kind === 'text') {
        const operators = textOperators(mark, origin, (cluster) => this.resources.fontOf(cluster));
        if (parent) this.asContent(parent, () => this.operators.push(operators));
        else this.operators.push(operators);
      } else {
        const operators = shapeOperators(mark, origin);
        this.operators.push(parent ? `/Artifact BMC ${operators} EMC` : operators);
      }
    }
  }

  private paintGroup(group: GroupMark, [dx, dy]: Point, parent: Parent): void {
    const { scale = 1 } = group;
    const [x, y] = [group.x + dx, group.y + dy];
    if (scale === 1) {
      this.paintTagged(group, [x, y], parent);
      return;
    }
    this.operators.push(`q ${scale} 0 0 ${scale} ${x} ${y} cm`);
    this.paintTagged(group, [0, 0], parent);
    this.operators.push('Q');
  }

  private paintTagged({ tag, alt, marks }: GroupMark, origin: Point, parent: Parent): void {
    if (!parent || !tag) {
      this.paintAll(marks, origin, parent);
      return;
    }
    if (tag === 'Artifact') {
      this.operators.push('/Artifact BMC');
      this.paintAll(marks, origin, null);
      this.operators.push('EMC');
      return;
    }

    const options = { alt, scope: tag === 'TH' ? 'Column' : undefined };
    const child = { element: this.doc.struct(tag, options), tag };
    parent.element.add(child.element);
    // A figure is read as its alternative text alone.
    if (tag === 'Figure') this.asContent(child, () => this.paintAll(marks, origin, null));
    else this.paintAll(marks, origin, child);
    child.element.end();
  }

  private paintImage({ bytes, x, y, width, height }: ImageMark, [dx, dy]: Point): void {
    const source = this.resources.imageOf(bytes);
    if (!source) return;
    this.flush();
    this.doc.image(source, x + dx, y + dy, { fit: [width, height], align: 'right', valign: 'center' });
  }

  private asContent({ element, tag }: NonNullable<Parent>, paint: () => void): void {
    this.flush();
    element.add(this.doc.markStructureContent(tag));
    paint();
    this.flush();
    this.doc.endMarkedContent();
  }

  /** Writes the gathered operators. Call it before any pdfkit call that writes to the page, to keep the order. */
  private flush(): void {
    if (this.operators.length === 0) return;
    this.doc.addContent(Buffer.from(`${this.operators.join('\n')}\n`, 'latin1'));
    this.operators = [];
  }
}
