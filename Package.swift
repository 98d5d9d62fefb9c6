// swift-tools-version: 6.2
import PackageDescription

let swiftSettings: [SwiftSetting] = [
  .treatAllWarnings(as: .error),
  // A file sees only the members of the modules that it imports itself.
  .enableUpcomingFeature("MemberImportVisibility"),
]

func library(_ name: String, pkgConfig: String, apt: String, brew: String) -> Target {
  .systemLibrary(
    name: name, path: "Sources/CLibraries/\(name)", pkgConfig: pkgConfig,
    providers: [.apt([apt]), .brew([brew])])
}

func module(_ name: String, _ dependencies: [Target.Dependency], exclude: [String] = []) -> Target {
  .target(name: name, dependencies: dependencies, exclude: exclude, swiftSettings: swiftSettings)
}

func tests(of name: String, using others: [Target.Dependency] = []) -> Target {
  .testTarget(
    name: "\(name)Tests", dependencies: [.target(name: name), "TestSupport"] + others,
    swiftSettings: swiftSettings)
}

let package = Package(
  name: "hbsite",
  platforms: [.macOS(.v15)],
  products: [.executable(name: "hbsite", targets: ["hbsite"])],
  targets: [
    .executableTarget(
      name: "hbsite",
      dependencies: [
        "Bytes", "Catalog", "Deploying", "Diagnostics", "Editing", "Encryption", "Enriching",
        "Formats", "Importers", "Networking", "Output", "Platform", "Preview", "Rendering", "Site",
        "Text", "WebEditor", "Workspace",
      ], swiftSettings: swiftSettings),
    module(
      "WebEditor",
      [
        "BuiltInTheme", "Bytes", "Caching", "Catalog", "Deploying", "Diagnostics", "Documents",
        "Editing", "Encryption", "Enriching", "Formats", "Images", "Importers", "Networking",
        "Output", "Platform", "Preview", "Query", "Rendering", "Site", "Text", "Workspace",
      ]),
    module(
      "Deploying",
      [
        "Bytes", "Caching", "Diagnostics", "Formats", "Output", "Platform", "Site", "Workspace",
      ]),
    module(
      "Editing",
      [
        "BuiltInTheme", "Bytes", "Caching", "Catalog", "Diagnostics", "Documents", "Encryption",
        "Formats", "Importers", "Mustache", "Networking", "Platform", "Query", "Text", "Theme",
        "Workspace",
      ]),
    module(
      "Enriching",
      [
        "Bytes", "Catalog", "Covers", "Diagnostics", "Documents", "Editing", "Formats", "Images",
        "Importers", "Networking", "Platform", "Text", "Workspace",
      ]),
    module(
      "Preview", ["Bytes", "CMicroHTTPD", "CQREncode", "Diagnostics", "Documents", "Platform"]),
    module(
      "Site",
      [
        "Bytes", "Caching", "Catalog", "Diagnostics", "Formats", "Importers", "Networking",
        "Output", "Platform", "Rendering", "Theme", "Workspace",
      ]),
    module(
      "Output",
      [
        "BuiltInTheme", "Bytes", "Caching", "Catalog", "Diagnostics", "Encryption", "Formats",
        "Importers", "Platform", "Rendering", "Search", "Theme", "Workspace",
      ]),
    module(
      "Rendering",
      [
        "BuiltInTheme", "Bytes", "Caching", "Catalog", "Covers", "Diagnostics", "Documents",
        "Formats", "Images", "Importers", "Mustache", "Networking", "Platform", "Query", "Search",
        "Text", "Theme", "Workspace",
      ]),
    module(
      "Theme",
      [
        "BuiltInTheme", "Bytes", "Catalog", "Diagnostics", "Formats", "Images", "Mustache",
        "Platform", "Text", "Workspace",
      ]),
    module(
      "Workspace",
      [
        "Bytes", "Caching", "Catalog", "Covers", "Diagnostics", "Documents", "Formats", "Images",
        "Importers", "Networking", "Platform", "Query", "Text",
      ]),
    module(
      "Covers",
      ["Bytes", "Caching", "Catalog", "Diagnostics", "Formats", "Images", "Networking", "Platform"]),
    module(
      "Query",
      ["Bytes", "Catalog", "Diagnostics", "Documents", "Formats", "Platform", "Search", "Text"]),
    module("Search", ["Bytes", "Catalog", "Platform", "Text"], exclude: ["README.md"]),
    module("Mustache", ["Bytes"]),
    module(
      "Importers",
      [
        "Bytes", "Caching", "Catalog", "Diagnostics", "Documents", "Formats", "Images",
        "Networking",
        "Platform", "Text",
      ]),
    module(
      "Documents",
      [
        "Bytes", "Caching", "Catalog", "Diagnostics", "Formats", "Images", "Platform", "TagLibShim",
        "Text",
      ], exclude: ["README.md"]),
    module(
      "Images",
      [
        "Bytes", "CPNG", "CTurboJPEG", "CWebP", "CZlib", "Caching", "Diagnostics", "Formats",
        "Platform",
      ]),
    module(
      "Networking",
      ["Bytes", "CCurl", "Caching", "Catalog", "Diagnostics", "Documents", "Formats", "Platform"]),
    module("Encryption", ["Bytes", "CCrypto", "Diagnostics", "Formats", "Platform"]),
    module("Caching", ["Bytes", "Platform"]),
    module("Catalog", ["Bytes", "Diagnostics", "Formats", "Platform", "Text"]),
    module(
      "Formats",
      [
        "Bytes", "CArchive", "CCmark", "CCurl", "CIDN", "CSQLite", "CXML", "CYAML", "CZip", "CZlib",
        "Diagnostics", "Platform", "Text",
      ]),
    module("Diagnostics", ["Bytes", "Platform"]),
    module("Text", ["Bytes", "ICUShim"]),
    module("Platform", ["Bytes"]),
    module("Bytes", ["CBuiltins", "CXXHash"]),

    // The excluded link to Templates makes SwiftPM notice when a template is added.
    .target(
      name: "BuiltInTheme", exclude: ["Templates"], swiftSettings: swiftSettings,
      plugins: ["EmbedTemplates"]),
    .plugin(name: "EmbedTemplates", capability: .buildTool(), dependencies: ["embed-files"]),
    .executableTarget(
      name: "embed-files", path: "Plugins/embed-files", swiftSettings: swiftSettings),

    .target(name: "ICUShim", dependencies: ["CICU"], path: "Sources/CLibraries/ICUShim"),
    .target(name: "TagLibShim", dependencies: ["CTagLib"], path: "Sources/CLibraries/TagLibShim"),
    .systemLibrary(name: "CBuiltins", path: "Sources/CLibraries/CBuiltins"),
    library("CArchive", pkgConfig: "libarchive", apt: "libarchive-dev", brew: "libarchive"),
    library("CCmark", pkgConfig: "libcmark", apt: "libcmark-dev", brew: "cmark"),
    library("CCrypto", pkgConfig: "libcrypto", apt: "libssl-dev", brew: "openssl@3"),
    library("CCurl", pkgConfig: "libcurl", apt: "libcurl4-openssl-dev", brew: "curl"),
    library("CICU", pkgConfig: "icu-i18n", apt: "libicu-dev", brew: "icu4c"),
    library("CIDN", pkgConfig: "libidn2", apt: "libidn2-dev", brew: "libidn2"),
    library(
      "CMicroHTTPD", pkgConfig: "libmicrohttpd", apt: "libmicrohttpd-dev", brew: "libmicrohttpd"),
    library("CPNG", pkgConfig: "libpng", apt: "libpng-dev", brew: "libpng"),
    library("CQREncode", pkgConfig: "libqrencode", apt: "libqrencode-dev", brew: "qrencode"),
    library("CSQLite", pkgConfig: "sqlite3", apt: "libsqlite3-dev", brew: "sqlite"),
    library("CTagLib", pkgConfig: "taglib", apt: "libtag1-dev", brew: "taglib"),
    library("CTurboJPEG", pkgConfig: "libturbojpeg", apt: "libturbojpeg0-dev", brew: "jpeg-turbo"),
    library("CWebP", pkgConfig: "libwebp", apt: "libwebp-dev", brew: "webp"),
    library("CXML", pkgConfig: "libxml-2.0", apt: "libxml2-dev", brew: "libxml2"),
    library("CXXHash", pkgConfig: "libxxhash", apt: "libxxhash-dev", brew: "xxhash"),
    library("CYAML", pkgConfig: "yaml-0.1", apt: "libyaml-dev", brew: "libyaml"),
    library("CZip", pkgConfig: "libzip", apt: "libzip-dev", brew: "libzip"),
    library("CZlib", pkgConfig: "zlib", apt: "zlib1g-dev", brew: "zlib"),

    .target(
      name: "TestSupport",
      dependencies: [
        "Bytes", "Caching", "Catalog", "Covers", "Diagnostics", "Documents", "Images", "Mustache",
        "Networking", "Platform",
      ], path: "Tests/TestSupport",
      swiftSettings: swiftSettings),
    tests(of: "Catalog", using: ["Bytes", "Diagnostics", "Platform"]),
    tests(
      of: "Documents",
      using: ["Bytes", "Caching", "Catalog", "Diagnostics", "Formats", "Images", "Platform"]),
    tests(of: "Encryption", using: ["Bytes"]),
    tests(
      of: "Enriching",
      using: ["Bytes", "Catalog", "Diagnostics", "Networking", "Platform", "Workspace"]),
    tests(of: "Formats", using: ["Bytes", "CSQLite", "Diagnostics", "Platform", "Text"]),
    tests(
      of: "Images", using: ["Bytes", "Caching", "Catalog", "Covers", "Networking", "Platform"]),
    tests(
      of: "Importers",
      using: [
        "Bytes", "CSQLite", "Caching", "Catalog", "Diagnostics", "Documents", "Editing", "Formats",
        "Mustache", "Networking", "Platform", "Text",
      ]),
    tests(of: "Mustache", using: ["Bytes", "Platform"]),
    tests(
      of: "Networking",
      using: ["Bytes", "Caching", "Catalog", "Diagnostics", "Documents", "Formats", "Platform"]),
    tests(of: "Preview", using: ["Bytes", "Diagnostics", "Platform"]),
    tests(of: "Query", using: ["Catalog", "Diagnostics", "Platform"]),
    tests(of: "Search", using: ["Bytes", "Catalog", "Platform"]),
    tests(
      of: "Site",
      using: [
        "Bytes", "Caching", "Catalog", "Diagnostics", "Importers", "Mustache", "Networking",
        "Output",
        "Platform", "Rendering", "Theme", "Workspace",
      ]),
  ]
)

// `make fuzz` builds these with sanitizers, in a folder of their own.
if Context.environment["HBSITE_FUZZ"] != nil {
  let sanitize = "-sanitize=fuzzer,address"
  for target in package.targets where target.type == .regular {
    target.swiftSettings? += [.unsafeFlags(["-O", sanitize])]
  }
  package.targets += [
    .systemLibrary(name: "CFuzzer", path: "fuzz/CFuzzer"),
    .executableTarget(
      name: "fuzz",
      dependencies: [
        "Bytes", "CFuzzer", "CZip", "Caching", "Catalog", "Diagnostics", "Documents", "Editing",
        "Enriching", "Formats", "Importers", "Mustache", "Platform", "Text", "Workspace",
      ], path: "fuzz/Sources", swiftSettings: swiftSettings,
      linkerSettings: [
        .unsafeFlags([sanitize]),
        // gold warns of each of the sanitizer's symbols.
        .unsafeFlags(["-use-ld=lld"], .when(platforms: [.linux])),
      ]),
  ]
}
