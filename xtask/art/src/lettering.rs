//! The few capitals that the pictures need, as pen strokes, so that no font is needed.

use crate::drawing::Drawing;

/// A letter's width and its strokes. Each is 100 high.
fn letter(letter: char) -> (f32, &'static str) {
    match letter {
        'A' => (76.0, "M 0 100 L 38 0 L 76 100 M 14 72 L 62 72"),
        'B' => (60.0, "M 0 48 L 26 48 C 62 48 62 0 26 0 L 0 0 L 0 100 L 30 100 C 70 100 70 48 30 48"),
        'D' => (70.0, "M 0 0 L 0 100 L 22 100 C 86 100 86 0 22 0 Z"),
        'E' => (54.0, "M 54 0 L 0 0 L 0 100 L 54 100 M 0 49 L 44 49"),
        'F' => (52.0, "M 52 0 L 0 0 L 0 100 M 0 52 L 42 52"),
        'H' => (64.0, "M 0 0 L 0 100 M 64 0 L 64 100 M 0 50 L 64 50"),
        'I' => (0.0, "M 0 0 L 0 100"),
        'K' => (62.0, "M 0 0 L 0 100 M 58 0 L 4 58 M 24 42 L 62 100"),
        'L' => (48.0, "M 0 0 L 0 100 L 48 100"),
        'M' => (84.0, "M 0 100 L 0 0 L 42 68 L 84 0 L 84 100"),
        'N' => (66.0, "M 0 100 L 0 0 L 66 100 L 66 0"),
        'O' => (84.0, "M 42 0 C 98 0 98 100 42 100 C -14 100 -14 0 42 0 Z"),
        'R' => (60.0, "M 0 100 L 0 0 L 28 0 C 68 0 68 56 28 56 L 0 56 M 30 56 L 60 100"),
        'S' => (58.0, "M 54 10 C 36 -8 2 0 2 26 C 2 54 58 44 58 74 C 58 102 18 108 0 88"),
        'T' => (66.0, "M 0 0 L 66 0 M 33 0 L 33 100"),
        'U' => (66.0, "M 0 0 L 0 64 C 0 113 66 113 66 64 L 66 0"),
        'V' => (74.0, "M 0 0 L 37 100 L 74 0"),
        _ => panic!("no one has drawn {letter} yet"),
    }
}

/// A line of capitals 100 high, centred on the origin, in a pen that is `weight` wide.
pub fn words(text: &str, colour: u32, weight: f32) -> Drawing {
    let gap = weight + 16.0;
    let (mut line, mut left) = (Drawing::default(), 0.0);
    for character in text.chars() {
        if character == ' ' {
            left += 44.0;
            continue;
        }
        let (width, strokes) = letter(character);
        // A slanting or open side leaves room of its own.
        let tuck = if "AVT".contains(character) { 6.0 } else { 0.0 };
        left -= tuck;
        line = line.under(Drawing::line(colour, weight, strokes).placed((0.0, 0.0), (left, 0.0), 1.0, 0.0));
        left += width + gap - tuck;
    }
    line.placed(((left - gap) / 2.0, 50.0), (0.0, 0.0), 1.0, 0.0)
}
