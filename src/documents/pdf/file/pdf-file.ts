import PDFDocument from 'pdfkit';
import type { Page } from '../pages.ts';
import { paper } from '../theme.ts';
import { PagePainter } from './page-painter.ts';
import { Resources } from './resources.ts';

/** One PDF, written as pages are added. Read `stream` meanwhile to keep a large file out of memory. */
export class PdfFile {
  private readonly doc: PDFKit.PDFDocument;
  private readonly resources: Resources;
  private readonly root: PDFKit.PDFStructureElement | null;

  /** Tags let a screen reader follow the file. They cost too much in a file of thousands of pages. */
  constructor({ title, isTagged }: { title: string; isTagged: boolean }) {
    this.doc = new PDFDocument({
      pdfVersion: '1.7',
      size: [paper.width, paper.height],
      autoFirstPage: false,
      // Without an empty name pdfkit loads Helvetica, which nothing here uses.
      font: '',
      lang: 'ja',
      tagged: isTagged,
      // Tags are hundreds of small objects, which object streams pack. pdfkit's types lack the option.
      ...{ objectStreams: isTagged },
      displayTitle: true,
      info: { Title: title, Creator: 'Mochiaji' },
    });
    this.resources = new Resources(this.doc);
    this.root = isTagged ? this.doc.struct('Document') : null;
    if (this.root) this.doc.addStructure(this.root);
  }

  get stream(): NodeJS.ReadableStream {
    return this.doc;
  }

  /** The bookmark leads to the first of the pages. */
  addPages(pages: Page[], bookmark?: string): void {
    for (const page of pages) {
      this.doc.addPage();
      if (bookmark && page === pages[0]) this.doc.outline.addItem(bookmark);
      new PagePainter(this.doc, this.resources).paintPage(page, this.root);
    }
  }

  /** Ends the stream, and tells in Japanese what could not be printed as given. */
  end(): string[] {
    this.root?.end();
    this.resources.end();
    this.doc.end();
    return [...this.resources.warnings];
  }
}
