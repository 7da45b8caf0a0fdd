//! The core's types, described again for UniFFI. The core documents them, and the build fails if
//! one drifts. A field added after a release goes last, with `#[uniffi(default)]`.

use fleadevil_core::{
    Action, Align, Backdrop, Bar, Block, Button, CardAction, Cut, Errand, Face, Frame, Hand, Haptic, Look,
    Mark, Page, Palette, Picture, PlacedCard, Plot, Point, Prompt, Readout, Screen, Shape, SheetLine, Table,
    Tick, Trail,
};

/// Gains cases in later releases.
#[uniffi::remote(Enum)]
pub enum Action {
    Tap { token: String },
    Back,
    Browse { across: i32, down: i32 },
    Release,
    Resize { width: f32, height: f32, left: f32, top: f32, right: f32, bottom: f32, text_scale: f32 },
    Pause,
    Resume { utc_offset: i32 },
    Wake,
    FileSaved,
    FileOpened { size: i64 },
    FileCancelled,
    FileFailed { why: String },
    Receive { text: String },
    Adapt { dark: bool, reduced_motion: bool, screen_reader: bool },
}

#[uniffi::remote(Record)]
pub struct Frame {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[uniffi::remote(Record)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[uniffi::remote(Record)]
pub struct Screen {
    pub serial: i64,
    pub name: String,
    pub title: String,
    pub palette: Palette,
    pub table: Option<Table>,
    pub page: Option<Page>,
    pub tray: Frame,
    pub prompt: Option<Prompt>,
    pub buttons: Vec<Button>,
    pub haptic: Option<Haptic>,
    pub takes_back: bool,
    pub animated: bool,
    pub wake_in: Option<i32>,
    pub errand: Option<Errand>,
    #[uniffi(default)]
    pub sound: Option<String>,
    #[uniffi(default)]
    pub announcement: Option<String>,
    #[uniffi(default)]
    pub reader_focus: Option<String>,
}

/// Gains cases in later releases.
#[uniffi::remote(Enum)]
pub enum Errand {
    SaveFile { id: i64, name: String, from: String },
    OpenFile { id: i64, to: String, limit: i64 },
    Paste { id: i64 },
}

#[uniffi::remote(Record)]
pub struct Palette {
    pub felt: i32,
    pub tray: i32,
    pub button: i32,
    pub text: i32,
    pub muted: i32,
    pub gold: i32,
    pub on_gold: i32,
    pub warning: i32,
    pub awning: i32,
    #[uniffi(default)]
    pub dark: bool,
    #[uniffi(default)]
    pub lamp: i32,
    #[uniffi(default)]
    pub accent: i32,
    #[uniffi(default)]
    pub faded: i32,
    #[uniffi(default)]
    pub paper: i32,
    #[uniffi(default)]
    pub ink: i32,
    #[uniffi(default)]
    pub faint_ink: i32,
}

#[uniffi::remote(Record)]
pub struct Table {
    pub awning: Frame,
    pub backdrop: Option<Backdrop>,
    pub readouts: Vec<Readout>,
    pub window: Option<Frame>,
    pub trails: Vec<Trail>,
    pub cards: Vec<PlacedCard>,
    pub hand: Option<Hand>,
}

#[uniffi::remote(Record)]
pub struct Backdrop {
    pub frame: Frame,
    pub picture: String,
    pub opacity: f32,
}

#[uniffi::remote(Record)]
pub struct Readout {
    pub id: String,
    pub frame: Frame,
    pub picture: String,
    pub value: String,
    pub caption: String,
    pub size: f32,
    pub ink: i32,
    pub plate: i32,
    pub align: Align,
    pub spoken: String,
}

/// Gains cases in later releases.
#[uniffi::remote(Enum)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[uniffi::remote(Record)]
pub struct Trail {
    pub points: Vec<Point>,
    pub width: f32,
    pub colour: i32,
}

#[uniffi::remote(Record)]
pub struct PlacedCard {
    pub id: String,
    pub face: Face,
    pub cut: Cut,
    pub frame: Frame,
    pub tilt: f32,
    pub visible: bool,
    pub mark: Mark,
    pub pins: Vec<String>,
    pub badge: String,
    pub target: Frame,
    pub token: Option<String>,
    pub spoken: String,
    #[uniffi(default)]
    pub selected: bool,
    #[uniffi(default)]
    pub actions: Vec<CardAction>,
}

#[uniffi::remote(Record)]
pub struct CardAction {
    pub label: String,
    pub token: String,
}

#[uniffi::remote(Record)]
pub struct Face {
    pub rank: String,
    pub suit: String,
    pub portrait: String,
    pub ink: i32,
    pub paper: i32,
}

/// Gains cases in later releases.
#[uniffi::remote(Enum)]
pub enum Cut {
    Tile,
    Held,
}

/// Gains cases in later releases.
#[uniffi::remote(Enum)]
pub enum Mark {
    Plain,
    Selected,
    Match,
    Dimmed,
}

#[uniffi::remote(Record)]
pub struct Hand {
    pub frame: Frame,
    pub step: f32,
    pub cards: Vec<PlacedCard>,
}

#[uniffi::remote(Record)]
pub struct Prompt {
    pub frame: Frame,
    pub text: String,
    pub ink: i32,
    pub urgent: bool,
}

#[uniffi::remote(Record)]
pub struct Button {
    pub id: String,
    pub frame: Frame,
    pub picture: String,
    pub label: String,
    pub detail: String,
    pub badge: String,
    pub look: Look,
    pub token: String,
    pub spoken: String,
    pub share: Option<String>,
    pub help: Option<String>,
}

/// Gains cases in later releases.
#[uniffi::remote(Enum)]
pub enum Look {
    Main,
    Plain,
    Quiet,
    Barred,
    QuietBarred,
    Slot,
}

#[uniffi::remote(Record)]
pub struct Page {
    pub frame: Frame,
    pub blocks: Vec<Block>,
    pub more: Button,
    pub festive: bool,
    pub awning: Frame,
}

/// Gains cases in later releases.
#[uniffi::remote(Enum)]
pub enum Block {
    Banner { picture: String, title: String, subtitle: String },
    Heading { text: String },
    Text { text: String },
    Sheet { lines: Vec<SheetLine> },
    Progress { label: String, fraction: f32 },
    Cards { label: String, faces: Vec<Face>, spoken: String },
    Figures { figures: Vec<SheetLine> },
    Chart { plot: Plot },
}

#[uniffi::remote(Record)]
pub struct Plot {
    pub title: String,
    pub caption: String,
    pub bars: Vec<Bar>,
    pub lines: Vec<Trail>,
    pub across: Vec<Tick>,
    pub up: Vec<Tick>,
    pub spoken: String,
}

#[uniffi::remote(Record)]
pub struct Bar {
    pub frame: Frame,
    pub colour: i32,
}

#[uniffi::remote(Record)]
pub struct Tick {
    pub at: f32,
    pub text: String,
}

#[uniffi::remote(Record)]
pub struct SheetLine {
    pub label: String,
    pub detail: String,
    pub value: String,
    pub strong: bool,
    pub picture: String,
    pub token: Option<String>,
    pub selected: bool,
}

/// Gains cases in later releases.
#[uniffi::remote(Enum)]
pub enum Haptic {
    Tick,
    Move,
    Success,
    Refusal,
}

#[uniffi::remote(Record)]
pub struct Picture {
    pub shapes: Vec<Shape>,
}

#[uniffi::remote(Record)]
pub struct Shape {
    pub path: String,
    pub colour: Option<i32>,
    pub stroke: f32,
}
