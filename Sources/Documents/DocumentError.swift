import Bytes
import Diagnostics
import Formats
import Images

/// Why something could not be had from a book's file.
package enum DocumentError: Error, Equatable {
  case locked
  /// With the rest of a sentence about the file.
  case unreadable(String)
  case protected
  /// Past a limit of the reader's, with the rest of a sentence about the file.
  case tooLarge(String)
  case scanned
  case tooSlow
  /// Sound, but not for hbsite to read. With the rest of a sentence about the file.
  case unsupported(String, remedy: String)
  case interrupted(ExternalProgram)
  case notInstalled(ExternalProgram)
  /// By LibreOffice, which does not say why.
  case unconverted
  case disk(Diagnostic)
  /// With what had been read when poppler stopped or ran out of time.
  case unfinished(DocumentFacts)
  /// An image, with what is wrong with it.
  case uncleanable(String)

  static let damaged = unreadable("is damaged or cut short")
  static let needsPassword = unsupported("needs a password", remedy: "save a copy without one")
  static let remedyForDRM = "replace it with a copy that has no DRM, or link to where it is sold"
  static let remedyForScan = "if it is a scan, run \"hbsite ocr\""

  init(_ failure: ZipArchive.Failure) {
    self =
      failure.needsPassword
      ? .needsPassword
      : failure.isPastLimit ? .tooLarge(failure.problem) : .unreadable(failure.problem)
  }

  init(_ failure: ArchiveRepacker.Failure) {
    self =
      switch failure {
      case .solidRAR4:
        .unsupported("is a solid RAR 4 archive", remedy: "unpack it, and zip the pages as a CBZ")
      case .unreadable(let failure): DocumentError(failure)
      case .disk(let error): .disk(Diagnostic(error, severity: .warning))
      }
  }
}

extension DocumentError {
  /// The same warning whichever job met the fault, so that a file is warned of once.
  func warning(about name: String) -> Diagnostic {
    let file = SourceLocation(file: name)
    return switch self {
    case .locked:
      .warning(
        "this PDF needs a password, so its details, cover and text cannot be read", at: file,
        remedy: "save a copy without the password")
    case .unreadable(let problem):
      .warning(
        "this book's file \(problem), so what is in it cannot be read", at: file,
        remedy: "replace it with a good copy, or list it under \"exclude\" in hbsite.yaml")
    case .protected:
      .warning(
        "this book's file is locked with DRM, so it cannot be read in the site, and its download lacks the buyer's licence",
        at: file, remedy: Self.remedyForDRM)
    case .tooLarge(let problem):
      .warning(
        "this book's file \(problem), which is past hbsite's limit, so it can be downloaded but not read in the site",
        at: file,
        remedy: "split it into volumes, or set \"reader: false\"")
    case .uncleanable(let kind): Diagnostic(uncleanableImage: kind, at: file)
    case .scanned:
      .warning(
        "this PDF has no text, so search cannot look inside it", at: file,
        remedy: Self.remedyForScan
          + (Poppler.hasEncodingData
            ? "" : "; if it is in Chinese, Japanese or Korean, install poppler-data"))
    case .tooSlow:
      .warning(
        "this file took too long to read", at: file,
        remedy: "save a simpler copy, or try again with --refresh")
    case .unsupported(let problem, let remedy):
      .warning(
        "this book's file \(problem), so it can be downloaded but not read in the site", at: file,
        remedy: remedy)
    case .unconverted:
      .warning(
        "LibreOffice could not lay out this file, so it is shown as plain text", at: file,
        remedy: "check that it opens there, and that Writer and Impress are both installed")
    case .disk(let diagnostic): diagnostic
    case .interrupted(let program):
      .warning(
        "\(program.rawValue) stopped while reading this file", at: file,
        remedy: "build again, and replace the file if that happens each time")
    case .unfinished:
      .warning(
        "poppler did not finish reading this PDF, so some details may be missing", at: file,
        remedy: "build again, and save a simpler copy if that happens each time")
    case .notInstalled(let program):
      (program == .libreOffice ? Diagnostic.notice : Diagnostic.warning)(
        "\(program.rawValue) is not installed, so \(program.loss)", nil,
        "install " + program.packages)
    }
  }

  /// For a command that has no other job than the one that failed.
  func error(about name: String) -> Diagnostic {
    var error = warning(about: name)
    error.severity = .error
    return error
  }

  /// As the cache keeps it; nil for a fault that is not the file's own. Zero marks a success.
  var encoded: [UInt8]? {
    switch self {
    case .locked: [1]
    case .unreadable(let problem): [2] + problem.utf8
    case .scanned: [3]
    case .tooSlow: [4]
    case .protected: [10]
    case .tooLarge(let problem): [11] + problem.utf8
    case .uncleanable(let kind): [12] + kind.utf8
    case .unsupported(let problem, let remedy): [13] + "\(problem)\n\(remedy)".utf8
    case .interrupted, .notInstalled, .unfinished, .unconverted, .disk: nil
    }
  }

  init?(encoded bytes: [UInt8]) {
    switch bytes.first {
    case 1: self = .locked
    case 2: self = .unreadable(String(utf8: bytes.dropFirst()))
    case 3: self = .scanned
    case 4: self = .tooSlow
    case 10: self = .protected
    case 11: self = .tooLarge(String(utf8: bytes.dropFirst()))
    case 12: self = .uncleanable(String(utf8: bytes.dropFirst()))
    case 13:
      let problem = bytes.dropFirst().prefix { $0 != 0x0A }
      self = .unsupported(
        String(utf8: problem), remedy: String(utf8: bytes.dropFirst(problem.count + 2)))
    default: return nil
    }
  }
}
