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
    do {
      return try ExternalProgram.poppler.run(command + [path.string] + output, seconds: seconds)
    } catch {
      // Its programs fail alike for a password and for damage, so the file itself is asked.
      throw error == .damaged && (try? path.holds(anyOf: ["/Encrypt"])) == true ? .locked : error
    }
  }
}
