import Bytes
import Catalog
import Diagnostics
import Formats
import Importers
import Networking
import Platform
import Workspace

/// A command line that cannot be carried out as written.
struct UsageError: Error {
  let problem: String
  let remedy: String
}

/// The words after a command, sorted into flags and operands.
struct Arguments {
  let command: Command
  private(set) var operands: [String] = []
  private var values: [Option: [String]] = [:]

  init(_ command: Command, words: some Sequence<String>) throws(UsageError) {
    self.command = command
    var words = Array(words)[...]
    while let word = words.popFirst() {
      if word == "--" {
        operands += words
        return
      }
      // A query may begin with a term that is negated, such as `-tag:draft`.
      let isQuery = command == .list && !word.hasPrefix("--") && word != "-h"
      guard word.hasPrefix("-"), word != "-", !isQuery else {
        operands.append(word)
        continue
      }
      let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(
        String.init)
      let option = try option(named: parts[0])
      guard option.valueName != nil else {
        guard parts.count == 1 else { throw wrong("\(option.flag) takes no value") }
        values[option] = []
        continue
      }
      let next =
        parts.count > 1 ? parts[1] : words.first?.hasPrefix("--") == false ? words.popFirst() : nil
      guard let value = next?.nonEmpty else {
        throw UsageError(
          problem: "\(option.flag) needs a value", remedy: "write \(option.synopsis)")
      }
      values[option, default: []].append(value)
    }
  }

  func has(_ option: Option) -> Bool { values[option] != nil }

  func all(_ option: Option) -> [String] { values[option] ?? [] }

  /// The last value given, converted.
  func value<Value>(of option: Option, expecting kind: String, _ convert: (String) -> Value?)
    throws(UsageError) -> Value?
  {
    guard let text = all(option).last else { return nil }
    guard let value = convert(text) else {
      throw UsageError(
        problem: "\(option.flag) cannot be \(WebAddress.redacted(text).quoted)",
        remedy: "give \(kind)")
    }
    return value
  }

  func number(_ option: Option, in range: ClosedRange<Int>) throws(UsageError) -> Int? {
    try value(of: option, expecting: "a number from \(range.lowerBound) to \(range.upperBound)") {
      Int($0).flatMap { range.contains($0) ? $0 : nil }
    }
  }

  func expectOperands(_ counts: ClosedRange<Int>) throws(UsageError) {
    guard !counts.contains(operands.count) else { return }
    guard operands.count > counts.upperBound else {
      throw wrong("\(command.rawValue) needs more than that")
    }
    let word = WebAddress.redacted(operands[counts.upperBound]).quoted
    guard counts.upperBound == 0, command.options.contains(.site) else {
      throw wrong("\(word) was not expected")
    }
    throw UsageError(
      problem: "\(word) was not expected",
      remedy: "put --site before a site folder, or --catalog before a catalog")
  }

  func wrong(_ problem: String) -> UsageError {
    UsageError(problem: problem, remedy: "write " + command.synopses.joined(separator: ", or "))
  }

  func buildOptions() throws(UsageError) -> BuildOptions {
    var options = BuildOptions(site: Path(all(.site).last ?? "."))
    options.catalogs = all(.catalog).map { CatalogAddress($0, relativeTo: .workingFolder) }
    options.output = all(.output).last.map { Path($0) }
    options.baseURL = try value(
      of: .baseURL, expecting: "a URL such as https://example.org/books/", BaseURL.init)
    for other in [Option.refresh, .links] where has(.offline) && has(other) {
      throw UsageError(
        problem: "\(other.flag) needs the network, which --offline forbids", remedy: "leave one out"
      )
    }
    options.network = has(.offline) ? .offline : has(.refresh) ? .refresh : .normal
    options.mirrors = has(.mirror)
    options.audiences = all(.audience)
    options.isStrict = has(.strict)
    options.prunesCache = has(.prune)
    options.allowsRemovals = has(.allowRemovals)
    options.workers = try number(.jobs, in: 1...1024).map(Workers.init) ?? Workers()
    if let text = Environment["SOURCE_DATE_EPOCH"] {
      guard let time = Int(text), time >= 0, CalendarDate(unixTime: time) != nil else {
        throw UsageError(
          problem: "SOURCE_DATE_EPOCH cannot be \(text.quoted)",
          remedy: "set it to seconds since 1970")
      }
      options.sourceDate = time
    }
    return options
  }

  private func option(named name: String) throws(UsageError) -> Option {
    if name == "-h" { return .help }
    if let option = command.options.first(where: { $0.flag == name }) { return option }
    throw UsageError(
      problem: "\(command.rawValue) has no option \(name.quoted)",
      remedy: Spelling.suggestion(for: name, among: command.options.map(\.flag))
        ?? "see \"hbsite \(command.rawValue) --help\"")
  }
}
