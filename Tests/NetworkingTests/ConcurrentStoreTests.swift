import Bytes
import Caching
import Platform
import TestSupport
import Testing

@testable import Networking

struct ConcurrentStoreTests {
  @Test func threadsMayCreateANamespaceTogether() throws {
    let folder = try TemporaryFolder()
    let cache = try Cache(folder: folder.path)
    let failures = Workers(count: 4).map(4000) { index -> String? in
      do throws(FileError) {
        try cache.store(record: [1], on: "namespace\(index / 4)", key: Digest(of: "\(index % 2)"))
        return nil
      } catch { return error.problem }
    }
    #expect(failures.compactMap { $0 } == [])
  }

  @Test func aStampTellsThatAnotherRunHasStoredARecord() throws {
    let (folder, key) = (try TemporaryFolder(), Digest(of: "key"))
    let reader = Cache(reading: folder.path, scratch: folder.path / "scratch")
    var stamps = [reader.stamp(ofRecordOn: "kind", key: key)]
    for byte: UInt8 in [1, 2] {
      try Cache(folder: folder.path).store(record: [byte], on: "kind", key: key)
      stamps.append(reader.stamp(ofRecordOn: "kind", key: key))
    }
    #expect(stamps[0] == nil && Set(stamps).count == 3)
    #expect(reader.stamp(ofRecordOn: "kind", key: key) == stamps[2])
  }
}
