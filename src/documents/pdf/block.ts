export type Alignment = 'left' | 'center' | 'right';

export interface Fact {
  label: string;
  value: string;
  /** A notable value is set in bold. */
  isNotable?: boolean;
  /** Its share of the row's width; 1 unless given. */
  share?: number;
}

/** The range of a chart, and the value that gets the reference line. */
export interface Axis {
  min: number;
  max: number;
  step: number;
  reference: number | null;
}

export interface HeadingBlock {
  type: 'heading';
  title: string;
  /** A short boxed word after the title, such as 見本. */
  badge?: string;
  /** Lines under the title. A long one is shrunk and then ellipsised. */
  subtitles?: string[];
  /** JPEG or PNG. */
  logo?: Uint8Array | null;
}

/** A section's title. It stays on the page of what follows it. */
export interface SubheadingBlock {
  type: 'subheading';
  text: string;
  /** Small print at the right end of the same line. */
  aside?: string;
}

/** Whom the document is about. Nothing in it is ever cut short. */
export interface IdentityBlock {
  type: 'identity';
  label: string;
  name: string;
  reading?: string | null;
  facts: Fact[];
}

/** Labelled values in a row. */
export interface FactsBlock {
  type: 'facts';
  facts: Fact[];
}

/** A radar chart of 3 to 20 points. Its rings have no labels, which would cross the outline: explain them in an aside. */
export interface RadarBlock {
  type: 'radar';
  alt: string;
  axis: Axis;
  height: number;
  points: { label: string; value: number }[];
}

export interface Bar {
  label: string;
  description: string;
  value: number;
  band?: { low: number; high: number };
  /** A second measurement, drawn as a ring. */
  other?: number;
  /** A short figure right of the chart, under the `aside` header. */
  aside?: string;
}

export interface BarsBlock {
  type: 'bars';
  axis: Axis;
  headers: { label: string; value: string; band: string; aside?: string };
  bars: Bar[];
  /** Bars grow from the reference line to either side, and their figures carry a sign. */
  isDiverging?: boolean;
  /** Lower rows, for several charts on a page. */
  isCompact?: boolean;
}

/** A short numbered list, each entry with a title, a figure and a sentence. */
export interface RankingBlock {
  type: 'ranking';
  entries: { title: string; value: string; text: string }[];
}

/** A marked cell is bold on a tint. */
export type TableCell = string | { text: string; mark: 'strong' | 'faint' };

export interface TableBlock {
  type: 'table';
  columns: { header: string; share?: number; align?: Alignment }[];
  rows: TableCell[][];
  /** Smaller type, for long lists. */
  isCompact?: boolean;
}

export interface ProseBlock {
  type: 'prose';
  text: string;
  /** Without an alignment the text is justified. */
  align?: Alignment;
}

/** Bulleted small print. */
export interface NotesBlock {
  type: 'notes';
  items: string[];
}

/** A paragraph set off by a bar, to be read first. */
export interface CalloutBlock {
  type: 'callout';
  text: string;
}

export interface Card {
  title: string;
  /** A word beside the figure, such as 高め. */
  tag: string;
  figure: string;
  caption: string;
  meter: { axis: Axis; value: number; band?: Bar['band'] };
  entries: { label: string; text: string; isStrong?: boolean }[];
}

/** For each subject, a panel with its figure and the texts about it. */
export interface CardsBlock {
  type: 'cards';
  cards: Card[];
  /** Ruled lines to write on, under each card's texts. */
  noteLines: number;
}

export interface Entry {
  title: string;
  text: string;
  /** A score and its meter, on the title's line. The text is then small print. */
  figure?: { text: string; meter: Card['meter'] };
}

/** A short list without numbers, for entries whose order means nothing. */
export interface EntriesBlock {
  type: 'entries';
  entries: Entry[];
}

/** A large figure beside a row of steps, one of which is lit. */
export interface GaugeBlock {
  type: 'gauge';
  label: string;
  figure: string;
  caption: string;
  steps: { name: string; range: string }[];
  /** The first and the last step that are lit, from 0. */
  lit: [from: number, to: number];
}

export interface ChecklistBlock {
  type: 'checklist';
  items: string[];
}

/** Labelled spaces to write in. */
export interface WritingBlock {
  type: 'writing';
  prompts: string[];
}

export interface HistogramBlock {
  type: 'histogram';
  title: string;
  caption: string;
  axis: Axis;
  /** The count in each of the equal bins that span the axis. */
  counts: number[];
  /** The count that fills the height, so that neighbouring charts compare. */
  fullCount: number;
}

export interface ScatterBlock {
  type: 'scatter';
  alt: string;
  height: number;
  x: { label: string; axis: Axis };
  y: { label: string; axis: Axis };
  /** The points are drawn as discs, numbered from 1. */
  points: { x: number; y: number }[];
}

/** Blocks side by side. */
export interface ColumnsBlock {
  type: 'columns';
  columns: { share?: number; blocks: Block[] }[];
}

export type Block =
  | HeadingBlock
  | SubheadingBlock
  | IdentityBlock
  | FactsBlock
  | RadarBlock
  | BarsBlock
  | RankingBlock
  | TableBlock
  | ProseBlock
  | NotesBlock
  | CalloutBlock
  | CardsBlock
  | EntriesBlock
  | GaugeBlock
  | ChecklistBlock
  | WritingBlock
  | HistogramBlock
  | ScatterBlock
  | ColumnsBlock;
