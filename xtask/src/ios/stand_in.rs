//! Compiling the views where there is no Apple SDK, against the signatures in `ios/StandIn`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::swift::Swift;
use super::{folder, generated, update};
use crate::places;
use crate::process::Run;

/// `scratch` is where SwiftPM has built the package.
pub fn compile_views(swift: &Swift, scratch: &Path) -> Result<()> {
    let interfaces = places::target().join("ios/stand-in");
    for module in places::children(&folder().join("StandIn")) {
        write_interface(&module, &interfaces)?;
    }
    let compile = |module: &str, options: &[&str], sources: Vec<PathBuf>| {
        let mut swiftc = swift.command("swiftc", &[]);
        for path in [&interfaces, &scratch.join("debug/Modules"), &generated().join("FleaDevilFFI")] {
            swiftc.arg("-I").arg(path);
        }
        // As far as SIL, where missing returns and data races are found.
        swiftc
            .args(["-emit-sil", "-o", "/dev/null", "-wmo", "-parse-as-library", "-warnings-as-errors"])
            .args(["-module-name", module, "-module-cache-path"])
            .arg(scratch.join("debug/ModuleCache"))
            .args(options)
            .args(sources)
            .run()
    };
    // Xcode builds in the first mode. The second is stricter about threads.
    compile("FleaDevil", &["-swift-version", "5"], sources(&folder().join("App")))?;
    compile("FleaDevil", &["-swift-version", "6", "-DDEBUG"], sources(&folder().join("App")))?;
    let script = folder().join("Kit/Tests/FleaDevilKitTests/Support/Script.swift");
    compile(
        "FleaDevilUITests",
        &["-swift-version", "5", "-Xfrontend", "-import-module", "-Xfrontend", "XCUIAutomation"],
        [sources(&folder().join("UITests")), vec![script]].concat(),
    )?;
    println!("The views and the UI tests compile against the stand-in, which is not Apple's SDK.");
    Ok(())
}

/// A module's interface is the one kind of Swift file whose functions need no bodies.
fn write_interface(module: &Path, interfaces: &Path) -> Result<()> {
    let name = module.file_name().unwrap_or_default().to_string_lossy();
    let mut text = format!(
        "// swift-interface-format-version: 1.0\n\
         // swift-module-flags: -enable-library-evolution -swift-version 5 -module-name {name}\n\
         import Swift\nimport _Concurrency\n"
    );
    for file in sources(module) {
        text += &fs::read_to_string(file)?;
    }
    update(&interfaces.join(format!("{name}.swiftinterface")), &text)
}

fn sources(path: &Path) -> Vec<PathBuf> {
    if path.extension().is_some_and(|extension| extension == "swift") {
        return vec![path.to_owned()];
    }
    places::children(path).iter().flat_map(|child| sources(child)).collect()
}
