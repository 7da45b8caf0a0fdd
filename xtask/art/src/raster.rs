//! A drawing as pixels.

use anyhow::{Context, Result};
use png::{ColorType, Compression, Encoder};
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, Pixmap, RadialGradient, Shader, SpreadMode, Stroke,
    Transform,
};

use crate::drawing::{Drawing, Paint};

pub fn pixels(drawing: &Drawing, (width, height): (u32, u32)) -> Result<Pixmap> {
    let mut pixmap = Pixmap::new(width, height).context("a picture has no size")?;
    for layer in &drawing.0 {
        let paint = tiny_skia::Paint { shader: shader(layer.paint)?, ..Default::default() };
        if layer.stroke == 0.0 {
            pixmap.fill_path(&layer.path, &paint, FillRule::EvenOdd, Transform::identity(), None);
        } else {
            let stroke = Stroke {
                width: layer.stroke,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            pixmap.stroke_path(&layer.path, &paint, &stroke, Transform::identity(), None);
        }
    }
    Ok(pixmap)
}

/// The drawing must cover the whole picture.
pub fn png(drawing: &Drawing, size: (u32, u32), channels: ColorType) -> Result<Vec<u8>> {
    let pixmap = pixels(drawing, size)?;
    let data: Vec<u8> =
        pixmap.data().chunks(4).flat_map(|pixel| &pixel[..channels.samples()]).copied().collect();
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, size.0, size.1);
    encoder.set_color(channels);
    encoder.set_compression(Compression::Balanced);
    encoder.write_header()?.write_image_data(&data)?;
    Ok(bytes)
}

fn shader(paint: Paint) -> Result<Shader<'static>> {
    let colour = |argb: u32| {
        let [alpha, red, green, blue] = argb.to_be_bytes();
        Color::from_rgba8(red, green, blue, alpha)
    };
    match paint {
        Paint::Flat(argb) => Ok(Shader::SolidColor(colour(argb))),
        Paint::Glow { centre, radius, inner, outer } => {
            let stops = vec![GradientStop::new(0.0, colour(inner)), GradientStop::new(1.0, colour(outer))];
            RadialGradient::new(
                centre.into(),
                0.0,
                centre.into(),
                radius,
                stops,
                SpreadMode::Pad,
                Transform::identity(),
            )
            .context("a glow has no size")
        }
    }
}
