//! What ships inside something else, and so is in no lock file. Look again when its host gets a new version.

use super::Component;

pub(super) fn in_rust() -> Vec<Component> {
    vec![
        Component::new(
            "Rust's standard library",
            &["MIT", "Unicode-3.0"],
            "Copyright The Rust Project Developers. Copyright 2014 Alex Crichton. Copyright 2019 The Crossbeam \
             Project Developers. Copyright 1991-2024 Unicode, Inc. It brings addr2line, adler2, cfg-if, gimli, \
             hashbrown, libc, memchr, miniz_oxide, object and rustc-demangle, each under MIT and the copyright \
             of its authors.",
        ),
        Component::new(
            "Rust's compiler-builtins and LLVM's unwinder",
            &["MIT", "Apache-2.0", "LLVM-exception"],
            "Copyright The Rust Project Developers and the contributors to the LLVM Project.",
        ),
    ]
}

pub(super) fn in_kotlin() -> Vec<Component> {
    let notice = "Copyright (c) 2007-present, Stephen Colebourne & Michael Nascimento Santos.";
    vec![Component::new("ThreeTen, in Kotlin's library", &["BSD-3-Clause"], notice)]
}

pub(super) fn in_jna() -> Vec<Component> {
    let notice = "Copyright (c) 1996-2022 Anthony Green, Red Hat, Inc and others.";
    vec![Component::new("libffi, in JNA", &["MIT"], notice)]
}

/// Found from the names in Skiko's library for Linux.
pub(super) fn in_skiko() -> Vec<Component> {
    let parts: [(&str, &[&str], &str); 13] = [
        ("Skia", &["BSD-3-Clause"], "Copyright (c) 2011 Google Inc. All rights reserved."),
        (
            "DNG SDK",
            &[],
            "Under Adobe's DNG SDK License Agreement, which comes with Skia's source. Copyright Adobe Systems \
             Incorporated. This product includes DNG technology under license by Adobe Systems Incorporated.",
        ),
        (
            "Expat",
            &["MIT"],
            "Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper. Copyright (c) \
             Expat maintainers.",
        ),
        (
            "FreeType",
            &["FTL"],
            "Portions of this software are copyright © The FreeType Project (www.freetype.org). All rights \
             reserved.",
        ),
        (
            "HarfBuzz",
            &["MIT-Modern-Variant"],
            "Copyright © Google, Inc., Behdad Esfahbod, Ebrahim Byagowi, Red Hat, Inc., Adobe Inc., Facebook, \
             Inc., Mozilla Foundation, David Turner, Werner Lemberg and others.",
        ),
        ("ICU", &["Unicode-3.0"], "Copyright (C) 2016 and later: Unicode, Inc. and others."),
        (
            "libjpeg-turbo",
            &["IJG", "BSD-3-Clause", "Zlib"],
            "Copyright (C) 1991-2024 The libjpeg-turbo Project and many others. This software is based in part \
             on the work of the Independent JPEG Group.",
        ),
        (
            "libpng",
            &["libpng-2.0"],
            "Copyright (c) The PNG Reference Library Authors, Cosmin Truta, Glenn Randers-Pehrson, Andreas \
             Dilger, and Guy Eric Schalnat, Group 42, Inc.",
        ),
        ("libwebp", &["BSD-3-Clause"], "Copyright (c) 2010, Google Inc. All rights reserved."),
        ("piex", &["Apache-2.0"], "Copyright Google Inc."),
        ("Vulkan Memory Allocator", &["MIT"], "Copyright (c) Advanced Micro Devices, Inc."),
        ("Wuffs", &["Apache-2.0"], "Copyright The Wuffs Authors."),
        ("zlib", &["Zlib"], "Copyright (C) Jean-loup Gailly and Mark Adler."),
    ];
    parts
        .map(|(name, licences, notice)| Component::new(&format!("{name}, in Skiko"), licences, notice))
        .into()
}

/// It comes from whichever JDK builds the package, so it brings its own texts.
pub(super) fn java() -> Component {
    Component::new(
        "The Java runtime",
        &[],
        "Under GPL-2.0 with the Classpath Exception. Copyright Oracle and/or its affiliates, and others. Its \
         licences and notices are in the legal folder of the package's runtime, and its source is the OpenJDK \
         project's.",
    )
}
