// Reads what Sources/Search/Lexicon writes.

/**
 * @param {{postings: string}} entry
 * @param {(document: number, grade: number) => void} visit
 */
export function forEachPosting(entry, visit) {
  for (const list of entry.postings.split("!")) {
    let index = 0;
    const readNumber = () => {
      let number = 0;
      let shift = 0;
      for (; list.charCodeAt(index) >= 0x5d; shift += 5) number |= (list.charCodeAt(index++) - 0x5d) << shift;
      return number | ((list.charCodeAt(index++) - 0x23) << shift);
    };
    const header = readNumber();
    const grade = header >> 1;
    if (header & 1) {
      for (let first = 0; index < list.length; first += 6) {
        const code = list.charCodeAt(index++);
        const bits = code - (code < 0x5c ? 0x23 : 0x24);
        for (let bit = 0; bit < 6; bit++) if ((bits >> bit) & 1) visit(first + bit, grade);
      }
    } else {
      for (let number = -1; index < list.length; ) visit((number += readNumber() + 1), grade);
    }
  }
}

/**
 * @param {{postings: string}[]} entries
 * @returns {number[]}
 */
export function documentsOf(entries) {
  /** @type {number[]} */
  const documents = [];
  for (const entry of entries) forEachPosting(entry, (number) => documents.push(number));
  return documents;
}
