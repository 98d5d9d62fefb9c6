extension OpenFile {
  /// Reads `count` bytes from an offset, or fewer at the end of the file.
  package func read(at offset: Int, upTo count: Int) throws(FileError) -> [UInt8] {
    guard lseek(descriptor, off_t(offset), SEEK_SET) >= 0 else { throw FileError("read", path) }
    return try read(upTo: count)
  }
}
