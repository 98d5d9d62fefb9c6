import Diagnostics
import Networking
import Workspace

/// One run's use of the services, each at its own pace. docs/reference/enriching.md states these rates.
package final class WebServices {
  let openLibrary: OpenLibrary
  let resolver: DOIResolver
  let wayback: WaybackMachine
  /// What has been found by an ISBN or a DOI, so that no run asks twice.
  var known: [String: Candidate] = [:]

  package init(_ settings: ServiceSettings, progress: Progress) {
    func client(_ name: String, _ base: String, milliseconds: Int) -> ServiceClient {
      ServiceClient(
        name: name, base: base, interval: .milliseconds(milliseconds), contact: settings.contact,
        progress: progress)
    }
    openLibrary = OpenLibrary(
      client: client(
        OpenLibraryReply.name, settings.openLibrary,
        milliseconds: settings.contact == nil ? 1000 : 334),
      coverClient: client("Open Library Covers", settings.openLibraryCovers, milliseconds: 334))
    resolver = DOIResolver(client: client(DOIResolver.name, settings.doi, milliseconds: 334))
    wayback = WaybackMachine(
      client: client("the Wayback Machine", settings.wayback, milliseconds: 2500),
      base: settings.wayback)
  }

  var requestCount: Int {
    [openLibrary.client, openLibrary.coverClient, resolver.client, wayback.client]
      .reduce(0) { $0 + $1.requestCount }
  }
}
