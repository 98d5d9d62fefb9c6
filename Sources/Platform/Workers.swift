import Dispatch
import Synchronization

/// Runs loops on several threads. Results never depend on how many there are.
@usableFromInline
package struct Workers: Sendable {
  package let count: Int

  package init(count: Int = Workers.processorCount) {
    self.count = max(1, count)
  }

  package static var processorCount: Int { sysconf(Int32(_SC_NPROCESSORS_ONLN)) }

  /// Calls `body` for each index below `total`, and returns when all calls have.
  @usableFromInline
  package func run(_ total: Int, _ body: @Sendable (Int) -> Void) {
    let next = Atomic(0)
    let recorder = InputRecorder.current.get()
    DispatchQueue.concurrentPerform(iterations: min(count, total)) { _ in
      InputRecorder.current.withValue(recorder) {
        while case let index = next.add(1, ordering: .relaxed).oldValue, index < total {
          body(index)
        }
      }
    }
  }

  /// The results for each index below `total`, in order.
  ///
  /// - Parameter batch: How many indices a thread takes at a time; raise it for cheap work.
  @inlinable
  package func map<Result: Sendable>(
    _ total: Int, batch: Int = 1, _ transform: @Sendable (Int) -> Result
  ) -> [Result] {
    let batches = Self.batches(of: batch, in: total)
    return [Result](unsafeUninitializedCapacity: total) { buffer, filled in
      // Each slot is written by exactly one thread.
      nonisolated(unsafe) let slots = buffer
      run(batches.count) { number in
        for index in batches[number] { slots.initializeElement(at: index, to: transform(index)) }
      }
      filled = total
    }
  }

  /// Like `map`, but hands over each element, which spares large ones a copy.
  @inlinable
  package func map<Element: Sendable, Result: Sendable>(
    consuming elements: consuming [Element], leaving blank: Element, batch: Int,
    _ transform: @Sendable (consuming Element) -> Result
  ) -> [Result] {
    elements.withUnsafeMutableBufferPointer { buffer in
      // Each slot is used by exactly one thread.
      nonisolated(unsafe) let slots = buffer
      return map(slots.count, batch: batch) { transform(exchange(&slots[$0], with: blank)) }
    }
  }

  /// Joins the elements of each batch, and gives what else each has to tell. Batches go straight to
  /// their places, so that the whole is never held twice.
  ///
  /// - Parameter limits: The most elements that each batch can give.
  @inlinable
  package func join<Element: Sendable, Report: Sendable>(
    limits: [Int], _ make: @Sendable (_ batch: Int, inout [Element]) -> Report
  ) -> (elements: [Element], reports: [(offset: Int, report: Report)]) {
    let starts = limits.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1) }
    var reports: [(offset: Int, report: Report)] = []
    let elements = [Element](unsafeUninitializedCapacity: starts[limits.count]) { buffer, count in
      // Each slot is written by exactly one thread.
      nonisolated(unsafe) let slots = buffer
      let batches = map(limits.count) { batch in
        var made: [Element] = []
        made.reserveCapacity(limits[batch])
        let outcome = (report: make(batch, &made), count: made.count)
        precondition(
          made.count <= limits[batch], "A batch must not spill into the next one's places")
        // Moving each element spares retaining and releasing all of its fields.
        while let element = made.popLast() {
          slots.initializeElement(at: starts[batch] + made.count, to: element)
        }
        return outcome
      }
      for (start, batch) in zip(starts, batches) {
        reports.append((count, batch.report))
        if let base = slots.baseAddress, count < start {
          (base + count).moveInitialize(from: base + start, count: batch.count)
        }
        count += batch.count
      }
    }
    return (elements, reports)
  }

  /// The indices below `total` that pass a test, in order.
  @inlinable
  package func indices(below total: Int, where test: @Sendable (Int) -> Bool) -> [Int] {
    let batches = Self.batches(of: 512, in: total)
    return map(batches.count) { batches[$0].filter(test) }.flatMap { $0 }
  }

  /// Cuts `0..<total` into consecutive ranges of `size`, the last perhaps shorter.
  @usableFromInline
  package static func batches(of size: Int, in total: Int) -> [Range<Int>] {
    stride(from: 0, to: total, by: size).map { $0..<min($0 + size, total) }
  }
}
