// swift-tools-version: 6.0

import PackageDescription

// `cargo xtask ios` and `cargo xtask test ios` write Generated/. The second names this machine's library.
let hostLibrary: String? = Context.environment["FLEADEVIL_HOST_LIBRARY"]

let library: Target =
    hostLibrary == nil
    ? .binaryTarget(name: "FleaDevilFFI", path: "Generated/FleaDevilFFI.xcframework")
    : .systemLibrary(name: "FleaDevilFFI", path: "Generated/FleaDevilFFI")

let linking: [LinkerSetting] =
    hostLibrary.map { folder in
        [
            .linkedLibrary("fleadevil_bindings"),
            .unsafeFlags(["-L", folder, "-Xlinker", "-rpath", "-Xlinker", folder]),
            // Swift 6.0's Observation library names a symbol that its Linux runtime doesn't export.
            .unsafeFlags(["-Xlinker", "--allow-shlib-undefined"], .when(platforms: [.linux])),
        ]
    } ?? [.linkedLibrary("iconv")]

let package: Package = Package(
    name: "FleaDevilKit",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [.library(name: "FleaDevilKit", targets: ["FleaDevilKit", "FleaDevilCore"])],
    targets: [
        library,
        .target(
            name: "FleaDevilCore", dependencies: ["FleaDevilFFI"], path: "Generated/FleaDevilCore",
            linkerSettings: linking),
        .target(name: "FleaDevilKit", dependencies: ["FleaDevilCore"]),
        .testTarget(name: "FleaDevilKitTests", dependencies: ["FleaDevilKit", "FleaDevilCore"]),
    ]
)
