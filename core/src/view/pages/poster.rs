//! A result as a picture and as text. It looks the same in either theme, since other people see it.

use crate::screen::art::MEDAL;
use crate::screen::{Align, Backdrop, Bar, Frame, Poster, Readout};
use crate::text::words;
use crate::view::faces;
use crate::view::theme::Theme;

const SIDE: f32 = 360.0;
const STRIPES: usize = 12;

pub(super) struct Post {
    pub title: String,
    pub picture: &'static str,
    pub result: String,
    pub par: Option<String>,
    pub strip: Vec<Pace>,
    /// The streak, and whether it was by the book. It may be empty.
    pub marks: String,
    pub deal: String,
    /// A numbered deal as a record with no moves, which opens in the app in any language.
    pub record: Option<String>,
}

/// How much one part of a round gained.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    None,
    Some,
    Great,
}

impl Post {
    pub fn text(&self) -> String {
        // The signs differ in shape too, so that colour doesn't carry the meaning alone.
        let strip: String = self.strip.iter().map(|&pace| ["⬜", "🟢", "⭐"][pace as usize]).collect();
        self.lines(strip, self.record.as_ref().unwrap_or(&self.deal).trim_end()).join("\n")
    }

    fn lines(&self, strip: String, deal: &str) -> Vec<String> {
        let result = self.par.as_ref().map_or(self.result.clone(), |par| format!("{} · {par}", self.result));
        let lines = [self.title.clone(), strip, result, self.marks.clone(), deal.into()];
        lines.into_iter().filter(|line| !line.is_empty()).collect()
    }
}

pub(super) fn poster(post: &Post) -> Poster {
    let theme = Theme::new(true, true);
    let palette = theme.palette;
    // The awning starts above the edge, which hides its round corners there.
    let awning = Frame::new(0.0, -6.0, SIDE, 24.0);
    let stripes = (0..STRIPES).map(|at| Bar {
        frame: awning.columns(at, 1, STRIPES, 0.0),
        colour: if at % 2 == 0 { palette.awning } else { palette.paper },
    });
    let strip = Frame::new(40.0, 244.0, SIDE - 80.0, 40.0);
    let squares = post.strip.iter().enumerate().map(|(at, &pace)| {
        let (height, colour) =
            [(6.0, theme.path()), (22.0, theme.bar()), (40.0, palette.gold)][pace as usize];
        Bar { frame: strip.columns(at, 1, post.strip.len(), 5.0).lift(height, 0.0), colour }
    });
    let texts = [
        ("title", post.title.as_str(), 28.0, 20.0, palette.text),
        ("result", &post.result, 160.0, 36.0, palette.accent),
        ("par", post.par.as_deref().unwrap_or_default(), 208.0, 17.0, palette.text),
        ("marks", &post.marks, 296.0, 16.0, palette.text),
        ("deal", &post.deal, 324.0, 14.0, palette.muted),
    ];
    let texts = texts.into_iter().filter(|text| !text.1.is_empty()).map(|(id, words, top, size, ink)| {
        let frame = Frame::new(20.0, top, SIDE - 40.0, (size * 1.3_f32).ceil());
        Readout { size, ink, ..faces::note(theme, id, frame, Align::Centre, words.into()) }
    });
    let lines = post.lines(String::new(), &post.deal).into_iter();
    let lines = lines.reduce(|first, second| tr!(share_picture_lines, first, second)).unwrap_or_default();
    let picture = format!("{MEDAL}{}", post.picture);
    Poster {
        width: SIDE,
        height: SIDE,
        colour: palette.felt,
        bars: stripes.chain(squares).collect(),
        pictures: vec![Backdrop { frame: Frame::new(132.0, 60.0, 96.0, 96.0), picture, opacity: 1.0 }],
        texts: texts.collect(),
        spoken: words::spoken(&tr!(share_picture, lines)),
    }
}
