// The part of KaTeX that math.js uses.
declare const katex: {
  render(source: string, element: Element, options: { displayMode: boolean; maxSize: number; strict: boolean }): void;
};
