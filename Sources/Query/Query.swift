import Catalog
import Diagnostics
import Platform

/// A question about books, such as `git "pull request" tag:vcs -tag:draft year:1990..1999`.
///
/// The search box reads the same language; `Tests/Fixtures/queries.json` holds both to it.
package struct Query: Sendable {
  /// Something that a book must have, or must lack.
  struct Clause: Sendable {
    /// Any one is enough.
    let conditions: [Condition]
    let isNegated: Bool
    /// Each condition as it was written, such as `tag:draft`; none for the words that a book must have.
    var terms: [String] = []
  }

  static let longestText = 4096

  /// As it was written.
  package let text: String
  var clauses: [Clause]
  let tagRules: TagRules

  /// An empty text matches every book.
  ///
  /// - Parameters:
  ///   - site: Where `path:` starts from. Only the owner's queries have one.
  ///   - location: Where the text was written, for errors; nil for the command line.
  package init(
    _ text: String, facets: [Facet] = [], tagRules: TagRules = TagRules(), site: Path? = nil,
    at location: SourceLocation? = nil
  ) throws(Diagnostic) {
    self.text = text
    self.tagRules = tagRules
    do throws(QueryError) {
      guard text.utf8.count <= Self.longestText else {
        throw QueryError("is longer than \(Self.longestText) bytes", remedy: "shorten it")
      }
      var parser = QueryParser(facets: facets, tagRules: tagRules, site: site)
      clauses = try parser.clauses(from: QueryScanner.parts(of: text))
    } catch {
      throw .error("the query \(text.quoted) \(error.problem)", at: location, remedy: error.remedy)
    }
  }

  /// Only what a book must lack.
  package var exclusions: Query {
    var query = self
    query.clauses.removeAll { !$0.isNegated }
    return query
  }
}

struct QueryError: Error {
  /// Continues "the query ...".
  let problem: String
  let remedy: String

  init(_ problem: String, remedy: String) {
    self.problem = problem
    self.remedy = remedy
  }
}
