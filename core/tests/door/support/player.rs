//! Finds the taps for a list of moves, by trying what the screens offer and undoing it.

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

use fleadevil_core::{Action, GameKind, Haptic, Record, Report};

use super::Phone;

pub const CHOICES: [&str; 7] = ["main", "others", "bargain-left", "bargain-right", "flea", "walky", "devil"];

/// Selects a card for a trial, even if it is scrolled away.
pub fn select(phone: &mut Phone, card: &str) {
    static TOKENS: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
        let phone = Phone::dealt(GameKind::FleaDevil, "1");
        phone.table().cards.iter().map(|card| (card.id.clone(), card.token.clone().unwrap())).collect()
    });
    phone.send(Action::Tap { token: TOKENS[card].clone() });
}

/// Every step that these choices of one card lead to: its taps, and the record after it.
pub fn outcomes(phone: &mut Phone, card: &str, choices: &[&str]) -> Vec<(Vec<String>, Record)> {
    let mut found = Vec::new();
    let mut paths: Vec<Vec<String>> = Vec::new();
    select(phone, card);
    paths.extend(choices.iter().filter(|id| phone.offers(id)).map(|id| vec![(*id).to_owned()]));
    while let Some(path) = paths.pop() {
        select(phone, card);
        phone.taps(&path);
        if matches!(phone.screen.haptic, Some(Haptic::Move | Haptic::Success)) {
            found.push((path, phone.app.record()));
            phone.tap("undo");
            continue;
        }
        // Nine answers to a leaf, and never more than 49 Devils.
        let leaves_left = path.iter().filter(|id| *id == "next-leaf").count() < 5;
        let onward = phone
            .screen
            .buttons
            .iter()
            .filter(|next| next.id.starts_with("answer-") || (next.id == "next-leaf" && leaves_left));
        paths.extend(onward.map(|next| [&path[..], std::slice::from_ref(&next.id)].concat()));
        while phone.screen.takes_back {
            phone.tap("back");
        }
    }
    found
}

/// The fewest taps that select each of `wanted`.
pub fn routes(
    phone: &mut Phone,
    from: &str,
    wanted: &[String],
    thumb_only: bool,
) -> HashMap<String, Vec<String>> {
    let mut routes = HashMap::from([(from.to_owned(), Vec::new())]);
    let mut queue = VecDeque::from([from.to_owned()]);
    while !wanted.iter().all(|card| routes.contains_key(card)) {
        let card = queue.pop_front().expect("every card can be reached");
        select(phone, &card);
        let tags: Vec<String> = phone.targets().into_iter().map(|(tag, ..)| tag).collect();
        let mut exits = Vec::new();
        for tag in tags {
            match tag.split_once(':') {
                Some((kind, id)) if kind == "hand" || !thumb_only => exits.push((tag.clone(), id.to_owned())),
                None if ["up", "down", "match", "left", "right"].contains(&tag.as_str()) => {
                    phone.tap(&tag);
                    exits.push((tag, phone.selected()));
                    select(phone, &card);
                }
                _ => {}
            }
        }
        // The hand is the plainer way, where both lead to a card.
        exits.sort_by_key(|(tag, _)| !tag.contains(':'));
        for (tap, next) in exits {
            if !routes.contains_key(&next) {
                routes.insert(next.clone(), [&routes[&card][..], &[tap]].concat());
                queue.push_back(next);
            }
        }
    }
    routes
}

/// The taps that play a Flea Devil round, a step at a time. Each step is the longest on offer, by its shortest way.
pub fn flea_devil_taps(number: &str, moves: &[String], thumb_only: bool) -> Vec<Vec<String>> {
    flea_devil_taps_on(Phone::dealt(GameKind::FleaDevil, number), moves, thumb_only)
}

pub fn flea_devil_taps_on(mut phone: Phone, moves: &[String], thumb_only: bool) -> Vec<Vec<String>> {
    let mut record = phone.app.record();
    let reports: Vec<Report> =
        moves.iter().map(|next| record.play(next).map(|()| record.report()).unwrap()).collect();
    let (mut steps, mut done) = (Vec::new(), 0);
    while done < moves.len() {
        let from = phone.selected();
        let closing = moves[done..].iter().find(|next| !next.starts_with("bargain")).unwrap();
        let named: Vec<&str> = moves[done].split(' ').chain(closing.split(' ')).collect();
        let market = phone.report().flea_devil.unwrap().market;
        let is_involved = |card: &String| {
            named.contains(&card.as_str()) || (closing.starts_with("hangout") && closing[8..9] == card[..1])
        };
        let choices = if moves[done].starts_with("devil") { &CHOICES[6..] } else { &CHOICES[..6] };
        let mut ways = Vec::new();
        for card in market.iter().filter(|card| is_involved(card) || **card == from) {
            for (taps, after) in outcomes(&mut phone, card, choices) {
                let after = after.report();
                ways.extend(
                    reports[done..]
                        .iter()
                        .rposition(|report| *report == after)
                        .map(|more| (more + 1, card.clone(), taps)),
                );
            }
        }
        let longest =
            ways.iter().map(|way| way.0).max().unwrap_or_else(|| panic!("no taps for {}", moves[done]));
        ways.retain(|way| way.0 == longest);
        let cards: Vec<String> = ways.iter().map(|way| way.1.clone()).collect();
        let routes = routes(&mut phone, &from, &cards, thumb_only);
        let taps = ways
            .iter()
            .map(|(_, card, taps)| [&routes[card][..], taps].concat())
            .min_by_key(Vec::len)
            .unwrap();
        select(&mut phone, &from);
        phone.taps(&taps);
        steps.push(taps);
        done += longest;
    }
    steps
}

/// The one tap that makes a move in Fly, or another like it on a foundation of the same height.
pub fn fly_tap(phone: &Phone, next: &str) -> String {
    let whose = match next.split_once(' ').unwrap() {
        ("stock", to) if to.starts_with('t') => return format!("slot-{}", &to[1..]),
        ("stock", _) => "Stock, ".to_owned(),
        ("fly", _) => "Fly, ".to_owned(),
        (pile, _) => format!("Pile {}, ", &pile[1..]),
    };
    let card =
        phone.table().cards.iter().find(|card| {
            card.token.is_some() && card.spoken.trim_start_matches("Starred, ").starts_with(&whose)
        });
    format!("card:{}", card.unwrap().id)
}

/// The taps that play a game of Fly, ending with Finish as soon as it is offered.
pub fn fly_taps(number: &str, moves: &[String]) -> Vec<Vec<String>> {
    let mut phone = Phone::dealt(GameKind::Fly, number);
    let mut steps = Vec::new();
    for next in moves {
        let tap = if phone.offers("finish") { "finish".into() } else { fly_tap(&phone, next) };
        phone.tap(&tap);
        steps.push(vec![tap]);
        if phone.screen.table.is_none() {
            break;
        }
    }
    steps
}
