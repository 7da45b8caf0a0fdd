//! Sizes, overlap and reach, on every screen of the tour.

use fleadevil_core::{Action, Frame, GameKind, picture};

use crate::support::{Phone, read};

fn overlap(one: Frame, other: Frame) -> bool {
    let shared = |start: f32, length: f32, other_start: f32, other_length: f32| {
        (start + length).min(other_start + other_length) - start.max(other_start) > 0.01
    };
    shared(one.x, one.width, other.x, other.width) && shared(one.y, one.height, other.y, other.height)
}

fn check(phone: &Phone, width: f32, height: f32, bars: f32, left_hand: bool) {
    let mut targets = phone.targets();
    targets.extend(phone.screen.page.iter().map(|page| ("more".to_owned(), page.more.frame, "")));
    for (at, (tag, frame, _)) in targets.iter().enumerate() {
        let place =
            || format!("{tag} on {} at {width} x {height}, bars {bars}: {frame:?}", phone.screen.name);
        let in_aisle = tag.starts_with("card:") && phone.screen.name == "market";
        assert!(frame.width.min(frame.height) >= if in_aisle { 32.0 } else { 47.99 }, "small: {}", place());
        assert!(
            frame.x >= 0.0
                && frame.x + frame.width <= width
                && frame.y >= bars.min(24.0)
                && frame.y + frame.height <= height - bars,
            "off screen: {}",
            place()
        );
        assert!(
            targets[..at].iter().all(|other| other.0 != *tag && !overlap(other.1, *frame)),
            "overlaps: {}",
            place()
        );
        let from_thumb = if left_hand { frame.x + frame.width } else { width - frame.x };
        let in_reach = if width > height { from_thumb <= 420.0 } else { frame.y >= height * 0.55 - 0.01 };
        assert!(in_aisle || in_reach, "out of reach: {}", place());
    }
}

#[test]
fn every_screen_fits_every_phone() {
    let (mut phone, mut left_hand) = (Phone::new(), false);
    for line in read("scripts/tour.txt").lines() {
        phone.follow(line);
        left_hand ^= line == "tap hand";
        if line.starts_with("shot ") {
            for (width, height) in [
                (360.0, 640.0),
                (360.0, 780.0),
                (412.0, 915.0),
                (640.0, 360.0),
                (915.0, 412.0),
                (800.0, 1280.0),
            ] {
                for (scale, bars) in
                    [1.0, 1.3, 2.0].into_iter().flat_map(|scale| [0.0, 24.0, 48.0].map(|bars| (scale, bars)))
                {
                    // In landscape, a bar of buttons stands at the side.
                    let bars = if width > height { f32::min(bars, 24.0) } else { bars };
                    phone.resize(width, height, scale, bars);
                    check(&phone, width, height, bars, left_hand);
                }
            }
            phone.resize(360.0, 780.0, 1.0, 24.0);
        }
    }
}

#[test]
fn a_scrolling_aisle_follows_the_selection() {
    let mut phone = Phone::dealt(GameKind::FleaDevil, "1");
    phone.tap("main");
    phone.resize(360.0, 640.0, 2.0, 24.0);
    assert!(phone.table().hand.is_none(), "the hand goes first");
    let window = phone.table().window.unwrap();
    for tap in [["down"; 9], ["up"; 9], ["match"; 9], ["left"; 9]].concat() {
        phone.thumb(tap);
        let (frame, _) = phone.target(&format!("card:{}", phone.selected()));
        assert!(frame.y >= window.y && frame.y + frame.height <= window.y + window.height);
    }
}

#[test]
fn a_senseless_window_does_no_harm() {
    for game in crate::support::GAMES {
        let mut phone = Phone::dealt(game, "1");
        for size in [0.0, -5.0, f32::NAN, f32::INFINITY, 1.0] {
            phone.send(Action::Resize {
                width: size,
                height: size,
                left: size,
                top: size,
                right: size,
                bottom: size,
                text_scale: size,
            });
            assert!(
                phone
                    .targets()
                    .iter()
                    .all(|(_, frame, _)| (frame.x + frame.y + frame.width + frame.height).is_finite())
            );
        }
    }
}

#[test]
fn every_picture_that_a_screen_names_exists() {
    let (mut phone, mut names) = (Phone::new(), std::collections::BTreeSet::new());
    for line in read("scripts/tour.txt").lines() {
        phone.follow(line);
        if line.starts_with("shot ") {
            let text = format!("{:?}", phone.screen);
            for field in ["picture: \"", "portrait: \"", "suit: \"", "pins: [\""] {
                names.extend(
                    text.split(field).skip(1).filter_map(|rest| rest.split('"').next()).map(str::to_owned),
                );
            }
        }
    }
    names.remove("");
    assert!(names.len() > 30);
    for name in names {
        assert!(!picture(&name).shapes.is_empty(), "{name}");
    }
}
