import Platform
import Preview

extension PreviewServer {
  /// Says where the site is, and how another device gets in.
  ///
  /// - Parameter isBrief: Whether to leave out the QR code.
  func announce(_ folder: Path, isBrief: Bool) {
    Stream.output.print("Serving \(folder) at \(links[0]) (Ctrl-C stops)")
    guard let password else { return }
    for link in links.dropFirst() { Stream.output.print("Also at \(link)") }
    if !isBrief { QRCode.lines(for: links[0]).forEach(Stream.output.printBlackOnWhite) }
    Stream.output.print("On an e-reader, give any user name and the password \(password)")
  }
}
