import Bytes
import Platform

/// Runs poppler's programs.
enum Poppler {
  /// Whether poppler-data is installed, without which Chinese, Japanese and Korean text cannot be
  /// read or drawn unless its fonts are embedded.
  static let hasEncodingData: Bool = {
    let folders = (Environment["PATH"] ?? "").split(separator: ":").map { Path(String($0)) }
    let program = folders.map { $0 / "pdftotext" }.first(where: \.isFile)
    let prefixes = [program?.resolved.parent.parent, Path("/usr")].compactMap(\.self)
    let data = prefixes.map { $0 / "share/poppler" }.first(where: \.isFolder)
    return data.map { ($0 / "cMap").isFolder } ?? false
  }()

  static func run(_ command: [String], on path: Path, _ output: String..., seconds: Int)
    throws(DocumentError) -> [UInt8]
  {
    let outputLimit = 256 << 20
    switch Subprocess.run(
      command + [path.string] + output, timeLimit: .seconds(seconds), outputLimit: outputLimit)
    {
    case .finished(0, let output, _): return output
    // Its programs fail alike for a password and for damage, so the file itself is asked.
    case .finished: throw (try? path.holds(anyOf: ["/Encrypt"])) == true ? .locked : .damaged
    case .notInstalled: throw .noPoppler
    case .timedOut: throw .tooSlow
    case .outputTooLarge: throw .unreadable("holds more than \(outputLimit >> 20) MB of text")
    case .interrupted: throw .interrupted
    }
  }
}
