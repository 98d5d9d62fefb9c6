import Bytes

/// Where a site is to be published, as the `host` setting names it.
package enum SiteHost: String, Sendable {
  case github, gitlab, cloudflare, netlify, fat32

  /// What messages call it.
  package var name: String {
    switch self {
    case .github: "GitHub Pages"
    case .gitlab: "GitLab.com Pages"
    case .cloudflare: "Cloudflare Pages"
    case .netlify: "Netlify"
    case .fat32: "FAT32"
    }
  }

  /// The link at which it serves a page without a redirect.
  package func address(ofPage link: String) -> String {
    guard self == .cloudflare, link.hasSuffix(".html") else { return link }
    let isIndex = link == Route.index.path || link.hasSuffix("/" + Route.index.path)
    return String(link.dropLast(isIndex ? Route.index.path.count : ".html".count))
  }
}

extension Settings {
  /// A page's address for search engines; nil without a base URL.
  package func canonicalURL(ofPage link: String) -> String? {
    baseURL.map { String(joining: $0.string, host?.choice.address(ofPage: link) ?? link) }
  }
}
