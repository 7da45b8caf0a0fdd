//! A page's lines, and the controls that they stand for. Every control also has a plain token, so that a
//! shell which draws only rows can still work it.

use crate::model::{Intent, Link, Request};
use crate::screen::{Alternative, Control, Face, SheetLine};

pub(super) fn line(
    label: impl Into<String>,
    detail: impl Into<String>,
    value: impl Into<String>,
) -> SheetLine {
    SheetLine {
        label: label.into(),
        detail: detail.into(),
        value: value.into(),
        strong: false,
        picture: String::new(),
        token: None,
        selected: false,
        id: String::new(),
        control: None,
        spoken: String::new(),
    }
}

pub(super) fn option(
    id: impl Into<String>,
    label: impl Into<String>,
    intent: impl Into<Intent>,
    chosen: bool,
) -> Alternative {
    Alternative { id: id.into(), label: label.into(), token: intent.into().token(), chosen }
}

/// The end of what is loaded. Its id names that end, so that a shell asks for each only once.
pub(super) fn more(id: String, label: impl Into<String>, request: Request) -> SheetLine {
    line(label, "", "").tapping(id, request).with_control(Control::More)
}

impl SheetLine {
    pub(super) fn tapping(self, id: impl Into<String>, intent: impl Into<Intent>) -> Self {
        Self { id: id.into(), token: Some(intent.into().token()), ..self }
    }

    /// Deaf to the second half of a double tap.
    pub(super) fn guarding(self, id: impl Into<String>, intent: impl Into<Intent>) -> Self {
        self.tapping(id, Intent { guarded: true, ..intent.into() })
    }

    pub(super) fn opening(self, id: impl Into<String>, page: Link) -> Self {
        self.tapping(id, page).with_control(Control::Link)
    }

    pub(super) fn destroying(self, id: &str, intent: impl Into<Intent>) -> Self {
        self.guarding(id, intent).with_control(Control::Destructive)
    }

    /// The address is written out, for a shell that can't open it.
    pub(super) fn web(id: &str, label: impl Into<String>, url: &str) -> Self {
        // A long address may break after a dot.
        let line = line(label, url.trim_start_matches("https://").replace('.', ".\u{200B}"), "");
        Self { id: id.into(), ..line }.with_control(Control::Web { url: url.into() })
    }

    /// A tap sends what `set` makes of the other state.
    pub(super) fn toggling<T: Into<Intent>>(self, id: &str, on: bool, set: impl FnOnce(bool) -> T) -> Self {
        let value = if on { tr!(page_on) } else { tr!(page_off) };
        Self { value, ..self }.tapping(id, set(!on)).with_control(Control::Toggle { on })
    }

    pub(super) fn picking(self, id: &str, options: Vec<Alternative>) -> Self {
        self.stepping(id, &options).with_control(Control::Picker { options })
    }

    pub(super) fn chip(id: &str, label: impl Into<String>, on: bool, intent: impl Into<Intent>) -> Self {
        let toggle = line(label, "", "").toggling(id, on, |_| intent);
        toggle.with_control(Control::Chip { on, options: Vec::new() })
    }

    pub(super) fn menu_chip(id: &str, label: impl Into<String>, on: bool, options: Vec<Alternative>) -> Self {
        line(label, "", "").stepping(id, &options).with_control(Control::Chip { on, options })
    }

    /// The cell `at` this place in a grid, which it fills row by row.
    pub(super) fn cell(self, at: usize, columns: usize, face: Option<Face>) -> Self {
        let (column, columns) = ((at % columns) as i32, columns as i32);
        self.with_control(Control::Cell { column, span: 1, columns, face })
    }

    pub(super) fn with_control(self, control: Control) -> Self {
        Self { control: Some(control), ..self }
    }

    pub(super) fn pictured(self, picture: &str) -> Self {
        Self { picture: picture.into(), ..self }
    }

    pub(super) fn saying(self, spoken: impl Into<String>) -> Self {
        Self { spoken: spoken.into(), ..self }
    }

    /// It shows the chosen option, and its own token chooses the next.
    fn stepping(self, id: &str, options: &[Alternative]) -> Self {
        let at = options.iter().position(|option| option.chosen).unwrap_or(0);
        let next = &options[(at + 1) % options.len()];
        Self { id: id.into(), value: options[at].label.clone(), token: Some(next.token.clone()), ..self }
    }
}
