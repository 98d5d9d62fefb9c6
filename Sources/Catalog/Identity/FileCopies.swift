import Bytes
import Diagnostics
import Platform

extension [Book] {
  /// Folds each book that only a folder lists into another that has all the same bytes. The other
  /// gains its marks, its folders' tags and its address.
  func foldingCopies(workers: Workers, content: @Sendable (Path) -> Digest?) -> [Book] {
    guard count > 1, contains(where: { $0.record.isInferredFromFiles }) else { return self }
    let keys = workers.map(count, batch: 16) { self[$0].keys([.content], content: content) }
    // A catalog's entry is the original, or else the one with most formats, or the plainest path.
    let ranks = indices.map { index in
      let record = self[index].record
      return record.isInferredFromFiles
        ? (1, -keys[index].count, record.location.file.utf8.count, index) : (0, 0, 0, index)
    }
    var books: [Book?] = self
    var owners: [BookKey: Int] = [:]
    var ids = Set(map(\.id))
    for (isInferred, _, _, index) in ranks.sorted(by: <) {
      guard isInferred == 1, let owner = keys[index].first.flatMap({ owners[$0] }),
        keys[index].allSatisfy({ owners[$0] == owner })
      else {
        for key in keys[index] where owners[key] == nil { owners[key] = index }
        continue
      }
      let copy = self[index]
      let hasOwnID = copy.id != self[owner].id && ids.remove(copy.id) != nil
      books[index] = nil
      books[owner] = books[owner]?.with { record in
        record.visibility.addMarks(of: copy.visibility)
        record.copies += copy.allFiles.compactMap(\.path)
        record.cover = record.cover ?? copy.record.cover
        if hasOwnID { record.aliases.append(copy.id.text) }
        if record.isInferredFromFiles {
          record.tags += copy.record.tags.filter { !record.tags.contains($0) }
        }
      }
    }
    return books.compactMap(\.self)
  }
}
