//! Paths and their paint, which can become pixels or an Android drawable.

use tiny_skia::{Path, PathBuilder, Transform};

pub type Point = (f32, f32);

/// Colours are ARGB.
#[derive(Clone, Copy, PartialEq)]
pub enum Paint {
    Flat(u32),
    Glow { centre: Point, radius: f32, inner: u32, outer: u32 },
}

#[derive(Clone)]
pub struct Layer {
    pub path: Path,
    pub paint: Paint,
    /// The width of a line with round ends and joins, or 0 to fill the path by the even-odd rule.
    pub stroke: f32,
}

/// From back to front.
#[derive(Clone, Default)]
pub struct Drawing(pub Vec<Layer>);

impl Drawing {
    /// One of the core's pictures, on its grid of 100. What it leaves to the text's colour is drawn in `ink`.
    pub fn picture(name: &str, ink: u32) -> Self {
        let layer = |shape: &fleadevil_core::Shape| Layer {
            path: path(&shape.path),
            paint: Paint::Flat(shape.colour.map_or(ink, i32::cast_unsigned)),
            stroke: shape.stroke,
        };
        Self(fleadevil_core::picture(name).shapes.iter().map(layer).collect())
    }

    pub fn fill(paint: Paint, data: &str) -> Self {
        Self(vec![Layer { path: path(data), paint, stroke: 0.0 }])
    }

    pub fn line(colour: u32, width: f32, data: &str) -> Self {
        Self(vec![Layer { path: path(data), paint: Paint::Flat(colour), stroke: width }])
    }

    /// With `front` drawn over it.
    pub fn under(mut self, front: Self) -> Self {
        self.0.extend(front.0);
        self
    }

    /// Scaled and turned clockwise about `anchor`, which is then moved to `to`.
    pub fn placed(self, anchor: Point, to: Point, scale: f32, degrees: f32) -> Self {
        let transform = Transform::from_translate(-anchor.0, -anchor.1)
            .post_scale(scale, scale)
            .post_rotate(degrees)
            .post_translate(to.0, to.1);
        let place = |Layer { path, mut paint, stroke }| {
            if let Paint::Glow { centre, radius, .. } = &mut paint {
                let mut point = (*centre).into();
                transform.map_point(&mut point);
                (*centre, *radius) = ((point.x, point.y), *radius * scale);
            }
            Layer {
                path: Path::transform(path, transform).expect("a path can be moved"),
                paint,
                stroke: stroke * scale,
            }
        };
        Self(self.0.into_iter().map(place).collect())
    }

    /// With an edge of `colour` all round it.
    pub fn outlined(self, colour: u32, width: f32) -> Self {
        let edge = |layer: &Layer| Layer {
            paint: Paint::Flat(colour),
            stroke: layer.stroke + 2.0 * width,
            ..layer.clone()
        };
        Self(self.0.iter().map(edge).collect()).under(self)
    }
}

impl FromIterator<Drawing> for Drawing {
    fn from_iter<T: IntoIterator<Item = Self>>(drawings: T) -> Self {
        drawings.into_iter().fold(Self::default(), Self::under)
    }
}

/// Reads path data as the core writes it: `M L Q C Z`, with a space between all its words.
fn path(data: &str) -> Path {
    let mut builder = PathBuilder::new();
    let mut words = data.split_whitespace().peekable();
    while let Some(command) = words.next() {
        let mut numbers: Vec<f32> = Vec::new();
        while let Some(number) = words.peek().and_then(|word| word.parse().ok()) {
            numbers.push(number);
            words.next();
        }
        match (command, &numbers[..]) {
            ("M", &[x, y]) => builder.move_to(x, y),
            ("L", &[x, y]) => builder.line_to(x, y),
            ("Q", &[x1, y1, x, y]) => builder.quad_to(x1, y1, x, y),
            ("C", &[x1, y1, x2, y2, x, y]) => builder.cubic_to(x1, y1, x2, y2, x, y),
            ("Z", []) => builder.close(),
            _ => panic!("{command} {numbers:?} is not a command, in {data}"),
        }
    }
    builder.finish().expect("a path isn't empty")
}
