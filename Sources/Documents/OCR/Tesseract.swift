import Bytes
import Diagnostics
import Platform
import Text

/// Reads the pictures of a PDF's pages.
struct Tesseract: Sendable {
  /// Of a page's longer side: about 270 dpi on A4. Scanners state all manner of sizes for a page.
  private static let pixels = 3200
  /// Where its name for a language is not that of ISO 639-2.
  private static let ownNames = [
    "zh": "chi_sim", "zh-hant": "chi_tra", "zh-tw": "chi_tra", "zh-hk": "chi_tra", "nb": "nor",
    "nn": "nor", "sr-latn": "srp_latn", "tl": "fil",
  ]

  private let installed: Set<String>

  init() throws(Diagnostic) {
    do {
      let list = try ExternalProgram.tesseract.run(["tesseract", "--list-langs"], seconds: 60)
      installed = Set(list.split(separator: 0x0A).dropFirst().map { String(utf8: $0).trimmed })
    } catch {
      throw DocumentError.notInstalled(.tesseract).error(about: "")
    }
  }

  /// Its name for some languages together, such as `eng+deu`.
  ///
  /// - Parameter languages: BCP 47 tags, or its own names.
  func name(for languages: [String], at location: SourceLocation) throws(Diagnostic) -> String {
    let names = languages.flatMap { $0.split { "+,".contains($0) } }.map { language in
      let tag = language.lowercased()
      let parts = tag.split(separator: "-")
      let own = [2, 1].lazy.compactMap { Self.ownNames[parts.prefix($0).joined(separator: "-")] }
      return installed.contains(String(language))
        ? String(language)
        : own.first ?? Languages.codes.first { $0.shortest[...] == parts.first }?.threeLetter ?? tag
    }
    if let missing = names.first(where: { !installed.contains($0) }) {
      throw .error(
        "tesseract lacks the language \(missing.quoted)", at: location,
        remedy: "install the package tesseract-ocr-\(missing.replacing("_", with: "-")) "
          + "(tesseract-lang in Homebrew), or give --language with one of: "
          + installed.subtracting(["osd"]).sorted().joined(separator: ", "))
    }
    return names.joined(separator: "+")
  }

  func read(page number: Int, of pdf: Path, language: String) throws(DocumentError)
    -> RecognizedPage
  {
    try withScratchFolder { folder in
      let page = ["-f", String(number), "-l", String(number), "-singlefile", "-cropbox"]
      _ = try Poppler.run(
        ["pdftoppm", "-gray", "-scale-to", String(Self.pixels)] + page, on: pdf,
        (folder / "page").string, seconds: 120)
      // Pages are read side by side, and its own threads would only fight over the cores.
      let table = try ExternalProgram.tesseract.run(
        ["tesseract", (folder / "page.pgm").string, "stdout", "--dpi", "300", "-l", language]
          + ["-c", "tessedit_create_tsv=1"], environment: ["OMP_THREAD_LIMIT": "1"], seconds: 600)
      return RecognizedPage(number: number, language: language, table: table)
    }
  }
}
