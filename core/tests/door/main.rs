//! Tests through the public doors, with the real database.

mod support;

mod cases;
mod choices;
mod fly_table;
mod fuzzed;
mod games;
mod history;
mod layout;
mod market;
mod properties;
mod reading;
mod resuming;
mod screens;
mod scripts;
mod statistics;
mod touches;
mod transfer;
