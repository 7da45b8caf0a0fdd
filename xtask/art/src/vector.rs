//! A drawing as an Android vector drawable.

use tiny_skia::{Path, PathSegment};

use crate::drawing::{Drawing, Layer, Paint};

pub fn drawable(drawing: &Drawing, side: f32) -> String {
    let has_glow = drawing.0.iter().any(|layer| matches!(layer.paint, Paint::Glow { .. }));
    let aapt = if has_glow { "\n    xmlns:aapt=\"http://schemas.android.com/aapt\"" } else { "" };
    format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<!-- Written by `cargo xtask art`. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"{aapt}
    android:width="{side}dp"
    android:height="{side}dp"
    android:viewportWidth="{side}"
    android:viewportHeight="{side}">
{}</vector>
"#,
        drawing.0.iter().map(element).collect::<String>()
    )
}

fn element(layer: &Layer) -> String {
    let data = format!(r#"android:pathData="{}""#, data(&layer.path));
    match layer.paint {
        Paint::Flat(colour) if layer.stroke == 0.0 => {
            format!(
                "    <path android:fillColor=\"#{colour:08X}\" android:fillType=\"evenOdd\"\n        {data} />\n"
            )
        }
        Paint::Flat(colour) => format!(
            "    <path android:strokeColor=\"#{colour:08X}\" android:strokeWidth=\"{:.2}\" \
             android:strokeLineCap=\"round\" android:strokeLineJoin=\"round\"\n        {data} />\n",
            layer.stroke
        ),
        Paint::Glow { centre: (x, y), radius, inner, outer } => format!(
            r##"    <path {data}>
        <aapt:attr name="android:fillColor">
            <gradient android:type="radial" android:centerX="{x:.2}" android:centerY="{y:.2}"
                android:gradientRadius="{radius:.2}" android:startColor="#{inner:08X}" android:endColor="#{outer:08X}" />
        </aapt:attr>
    </path>
"##
        ),
    }
}

fn data(path: &Path) -> String {
    let command = |segment: PathSegment| {
        let (letter, points) = match segment {
            PathSegment::MoveTo(to) => ('M', vec![to]),
            PathSegment::LineTo(to) => ('L', vec![to]),
            PathSegment::QuadTo(by, to) => ('Q', vec![by, to]),
            PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
            PathSegment::Close => ('Z', Vec::new()),
        };
        let tidy = |number: f32| (number * 10.0).round() / 10.0;
        let points: Vec<String> =
            points.iter().map(|point| format!("{},{}", tidy(point.x), tidy(point.y))).collect();
        format!("{letter}{}", points.join(" "))
    };
    path.segments().map(command).collect()
}
