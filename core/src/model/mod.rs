//! All of the app's state, and [`update`], which changes it. There is no I/O here, and no lock, layout
//! or wording: `update` returns effects for the app to run, and their results come back as events.
//!
//! A feature's state is in a file that doesn't import [`Model`]. What needs the whole model is in
//! the files that do.

mod asking;
mod clock;
mod coach;
mod coaching;
mod drafts;
mod editing;
mod effect;
mod event;
mod exercise;
mod exercising;
mod log;
pub(crate) mod market;
mod moves;
mod navigation;
mod notice;
pub(crate) mod pages;
mod reading;
pub(crate) mod reserve;
mod saving;
mod setting;
mod side_games;
mod state;
mod surroundings;
mod table;
mod transferring;
mod update;
mod watching;

pub(crate) use clock::PlayClock;
pub(crate) use coach::{Answer, Found, Query, ReviewedSlip, Search, Study};
pub(crate) use drafts::{DraftEdit, Scoring};
pub(crate) use editing::EditTap;
pub(crate) use effect::{Cue, DiskEffect, Edit, Effect, Reply, Request};
pub(crate) use event::{Event, Intent, Spot, Tap};
pub(crate) use exercise::{Exercise, Stage};
pub(crate) use log::LogEntry;
pub(crate) use moves::TableTap;
pub(crate) use navigation::Link;
pub(crate) use notice::Notice;
pub(crate) use setting::Setting;
pub(crate) use side_games::{SideTap, Source};
pub(crate) use state::{AnyTable, Model, Showing, Stored, with_table};
pub(crate) use surroundings::{System, Window};
pub(crate) use table::TableState;
pub(crate) use transferring::{TransferNews, TransferTap};
pub(crate) use update::update;
