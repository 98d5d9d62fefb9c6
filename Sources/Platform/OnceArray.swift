import Synchronization

/// A fixed number of values, each made by the first thread that asks for it.
@usableFromInline
package final class OnceArray<Element: Sendable & ~Copyable>: @unchecked Sendable {
  @usableFromInline enum State: UInt8, AtomicRepresentable { case empty, beingStored, ready }

  // An array cannot hold atomics, which cannot be copied.
  @usableFromInline let states: UnsafeMutablePointer<Atomic<State>>
  @usableFromInline let elements: UnsafeMutablePointer<Element>
  @usableFromInline package let count: Int

  @inlinable
  package init(count: Int) {
    self.count = count
    states = .allocate(capacity: count)
    elements = .allocate(capacity: count)
    for index in 0..<count { (states + index).initialize(to: Atomic(.empty)) }
  }

  @inlinable
  deinit {
    for index in 0..<count where states[index].load(ordering: .acquiring) == .ready {
      (elements + index).deinitialize(count: 1)
    }
    elements.deallocate()
    states.deallocate()
  }

  /// Lends an element only if it has been made.
  @inlinable
  package func withElementIfReady(at index: Int, _ body: (borrowing Element) -> Void) {
    precondition((0..<count).contains(index))
    if states[index].load(ordering: .acquiring) == .ready { body(elements[index]) }
  }

  /// Lends an element. Threads that ask at the same moment each call `make`, so it must always give
  /// the same.
  @inlinable
  package func withElement<Result, Failure>(
    at index: Int, make: () throws(Failure) -> Element, _ body: (borrowing Element) -> Result
  ) throws(Failure) -> Result {
    precondition((0..<count).contains(index))
    if states[index].load(ordering: .acquiring) == .ready { return body(elements[index]) }
    let element = try make()
    let result = body(element)
    if states[index].compareExchange(expected: .empty, desired: .beingStored, ordering: .relaxed)
      .exchanged
    {
      (elements + index).initialize(to: element)
      states[index].store(.ready, ordering: .releasing)
    }
    return result
  }
}
