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
  case interrupted
  case noPoppler
  /// With what had been read when poppler stopped or ran out of time.
  case unfinished(DocumentFacts)
  /// An image, with what is wrong with it.
  case uncleanable(String)

  static let damaged = unreadable("is damaged or cut short")

  init(_ failure: ZipArchive.Failure) {
    self = failure.isPastLimit ? .tooLarge(failure.problem) : .unreadable(failure.problem)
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
        remedy: "replace it with a good copy")
    case .protected:
      .warning(
        "this book's file is locked with DRM, so it cannot be read in the site, and its download lacks the buyer's licence",
        at: file, remedy: "replace it with a copy that has no DRM, or link to where it is sold")
    case .tooLarge(let problem):
      .warning(
        "this book's file \(problem), which is past hbsite's limit, so it can be downloaded but not read in the site",
        at: file,
        remedy: "split it into volumes, or set \"reader: false\"")
    case .uncleanable(let kind): Diagnostic(uncleanableImage: kind, at: file)
    case .scanned:
      .warning(
        "this PDF has no text, so search cannot look inside it", at: file,
        remedy: "if it is a scan, add text to it with an OCR program"
          + (Poppler.hasEncodingData
            ? "" : "; if it is in Chinese, Japanese or Korean, install poppler-data"))
    case .tooSlow:
      .warning(
        "this PDF took too long to read", at: file,
        remedy: "save a simpler copy, or try again with --refresh")
    case .interrupted:
      .warning(
        "poppler stopped while reading this PDF", at: file,
        remedy: "build again, and replace the file if that happens each time")
    case .unfinished:
      .warning(
        "poppler did not finish reading this PDF, so some details may be missing", at: file,
        remedy: "build again, and save a simpler copy if that happens each time")
    case .noPoppler:
      .warning(
        "poppler is not installed, so the details, covers and text of PDFs cannot be read", at: nil,
        remedy: "install the packages poppler-utils and poppler-data "
          + "(the first is poppler-tools on SUSE, and poppler on Arch and in Homebrew)")
    }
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
    case .interrupted, .noPoppler, .unfinished: nil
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
    default: return nil
    }
  }
}

extension ZipArchive {
  func part(_ name: String, limit: Int) throws(DocumentError) -> [UInt8] {
    do { return try read(name, limit: limit) } catch { throw DocumentError(error) }
  }
}
