// The part of pdf.js 2 that the viewer uses.

interface PDFViewport {
  scale: number;
  width: number;
  height: number;
  transform: number[];
  convertToViewportPoint(x: number, y: number): [number, number];
}

interface PDFTextContent {
  items: { str: string; hasEOL: boolean }[];
  styles: object;
}

/** What OCR has read on a page, in the pixels of a picture of it. */
interface RecognizedPage {
  page: number;
  width: number;
  lines: [left: number, top: number, width: number, height: number, text: string][][];
}

/** A name, or a page followed by how to fit it and that fit's coordinates. */
type PDFDestination = string | [page: object | number, fit: { name: string }, ...coordinates: (number | null)[]];

/** What a link or an entry of the outline leads to. */
interface PDFTarget {
  dest?: PDFDestination | null;
  /** Only of a scheme that pdf.js holds to be safe. */
  url?: string | null;
}

interface PDFOutlineEntry extends PDFTarget {
  title: string;
  items: PDFOutlineEntry[];
}

interface PDFTask {
  promise: Promise<void>;
  cancel(): void;
}

interface PDFPage {
  pageNumber: number;
  getViewport(options: { scale: number }): PDFViewport;
  render(options: { canvasContext: CanvasRenderingContext2D | null; viewport: PDFViewport }): PDFTask;
  getTextContent(): Promise<PDFTextContent>;
  getAnnotations(): Promise<(PDFTarget & { subtype: string; rect: number[] })[]>;
  cleanup(): boolean;
}

interface PDFDocument {
  numPages: number;
  getPage(number: number): Promise<PDFPage>;
  getPageIndex(reference: object): Promise<number>;
  getDestination(name: string): Promise<Exclude<PDFDestination, string> | null>;
  getPageLabels(): Promise<string[] | null>;
  getOutline(): Promise<PDFOutlineEntry[] | null>;
}

interface PDFRangeTransport {
  requestDataRange(begin: number, end: number): void;
  onDataRange(begin: number, bytes: Uint8Array): void;
}

declare const pdfjsLib: {
  GlobalWorkerOptions: { workerSrc: string };
  CMapCompressionType: { NONE: number; BINARY: number };
  PasswordResponses: { INCORRECT_PASSWORD: number };
  PDFDataRangeTransport: new (length: number, start: Uint8Array) => PDFRangeTransport;
  Util: {
    transform(first: number[], second: number[]): number[];
    inverseTransform(matrix: number[]): number[];
  };
  getDocument(options: object): {
    promise: Promise<PDFDocument>;
    onPassword: (answer: (password: string) => void, reason: number) => void;
  };
  renderTextLayer(options: {
    textContent: PDFTextContent;
    textContentSource: PDFTextContent;
    container: HTMLElement;
    viewport: PDFViewport;
  }): PDFTask;
};

/** A spot in a PDF: a page from 1, and how far down it, from 0 to 1. */
interface PDFPlace {
  page: number;
  top: number;
}
