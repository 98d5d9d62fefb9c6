import Bytes
import Networking
import Platform

/// What came of looking a book up.
package enum Answer {
  /// With the one of the book's `keys` that found it.
  case found(Candidate, key: String)
  case doubtful(Candidate)
  case missing
  case failed(service: String, FetchFailure)
}

extension WebServices {
  /// Tries each book's ISBN, then its DOI, then its title and author, until one is known.
  ///
  /// - Parameter settle: Given the answers that a request has settled, by the books' indices.
  package func lookUp<Failure>(
    _ books: [BookQuestion], settle: ([(book: Int, answer: Answer)]) throws(Failure) -> Void
  ) throws(Failure) {
    var open = books.indices.filter { books[$0].isbn == nil }
    let withISBN = books.indices.filter { books[$0].isbn != nil }
    for range in Workers.batches(of: OpenLibrary.batchSize, in: withISBN.count) {
      let batch = withISBN[range]
      var settled: [(book: Int, answer: Answer)] = []
      for (index, answer) in zip(batch, answers(byISBN: batch.map { books[$0] })) {
        if case .missing = answer, books[index].doi != nil || books[index].searchTerms != nil {
          open.append(index)
        } else {
          settled.append((index, answer))
        }
      }
      try settle(settled)
    }
    // Books that always fail must not come first in every run, and make it give up.
    for index in open.shuffled() {
      var answer = self.answer(byDOI: books[index])
      if case .missing = answer { answer = self.answer(byTitle: books[index]) }
      try settle([(index, answer)])
    }
  }

  private func answers(byISBN books: [BookQuestion]) -> [Answer] {
    let unknown = books.filter { $0.isbnKey.flatMap { known[$0] } == nil }.compactMap(\.isbn)
    do throws(FetchFailure) {
      let isbns = unknown.distinct(by: \.self).elements
      let editions = isbns.isEmpty ? [:] : try openLibrary.editions(withISBNs: isbns)
      for (isbn, edition) in editions { known["isbn:" + isbn] = edition }
    } catch {
      return books.map { _ in .failed(service: openLibrary.client.name, error) }
    }
    return books.map { answer(for: $0, knownAs: $0.isbnKey) }
  }

  private func answer(byDOI book: BookQuestion) -> Answer {
    if let doi = book.doi, let key = book.doiKey, known[key] == nil {
      do { known[key] = try resolver.work(withDOI: doi) } catch {
        return .failed(service: resolver.client.name, error)
      }
    }
    return answer(for: book, knownAs: book.doiKey)
  }

  private func answer(byTitle book: BookQuestion) -> Answer {
    guard let (title, author) = book.searchTerms, let key = book.keys.last else { return .missing }
    do {
      let works = try openLibrary.works(titled: title, by: author)
      return book.choice(among: works).map { .found($0, key: key) }
        ?? works.first.map(Answer.doubtful) ?? .missing
    } catch {
      return .failed(service: openLibrary.client.name, error)
    }
  }

  private func answer(for book: BookQuestion, knownAs key: String?) -> Answer {
    guard let key, let candidate = known[key] else { return .missing }
    return book.admits(candidate) ? .found(candidate, key: key) : .doubtful(candidate)
  }
}
