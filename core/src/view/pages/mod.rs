//! Every screen but the tables: some blocks to read and touch, over a bar of buttons.

mod about;
mod calendar;
mod charts;
mod content;
mod copies;
mod deck;
mod ending;
mod history;
mod home;
mod introduction;
mod layout;
mod lessons;
mod licences;
mod lines;
mod medals;
mod menu;
mod panes;
mod poster;
mod progress;
mod puzzles;
mod records;
mod results;
mod review;
mod rules;
mod score;
mod score_sheet;
mod scorekeeper;
mod settings;
mod share;
mod slips;
mod statistics;
mod transfer;

pub(super) use about::{damage, welcome};
pub(super) use ending::ending;
pub(super) use introduction::introduction;
pub(super) use layout::page_id;

use super::replay;
use super::scene::Scene;
use crate::model::Model;
use crate::model::pages::PageState;
use content::PageContent;

pub(super) fn scene(model: &Model, page: &PageState) -> Scene {
    if let PageState::Replay(watching) = page {
        return replay::scene(model, watching);
    }
    let list = panes::list_beside(model).and_then(|list| content(model, list));
    let list = list.map(|list| panes::beside(list, page));
    content(model, page).map(|content| content.lay_out_beside(model, list)).unwrap_or_default()
}

/// A replay has none, since it is drawn as a table.
fn content(model: &Model, page: &PageState) -> Option<PageContent> {
    Some(match page {
        PageState::Home => home::home(model),
        PageState::Menu => menu::menu(model),
        PageState::PickDeal(digits) => menu::pick_deal(model, digits),
        PageState::Piles => score_sheet::piles(model),
        PageState::Score => score::score(model),
        PageState::Rules(chapter) => rules::chapter(model, *chapter),
        PageState::Contents => rules::contents(model),
        PageState::Lessons => lessons::lessons(model),
        PageState::Topics => puzzles::topics(model),
        PageState::Puzzles(topic) => puzzles::of_topic(model, *topic),
        PageState::Progress(progress) => medals::page(model, progress),
        PageState::Settings => settings::settings(model),
        PageState::About => about::about(model),
        PageState::Privacy => about::privacy(),
        PageState::Licences(number) => licences::page(*number),
        PageState::History(list) => history::history(model, list),
        PageState::Deleted(list) => history::deleted(model, list),
        PageState::Statistics(statistics) => statistics::statistics(model, statistics),
        PageState::ScoreSheet(sheet) => score_sheet::page(model, sheet),
        PageState::Round(round) => score_sheet::round(model, round),
        PageState::Share(round) => share::share(model, round),
        PageState::Replay(_) => return None,
        PageState::Review(review) => review::review(model, review),
        PageState::Daily(calendar) => calendar::page(model, calendar),
        PageState::Transfer(transfer) => transfer::transfer(transfer),
        PageState::Copies(copies) => copies::copies(model, copies),
        PageState::Erase(erasing) => transfer::erase(*erasing),
        PageState::RealCards => records::real_cards(),
        PageState::Scorekeeper => scorekeeper::scorekeeper(model),
        PageState::Correction(correction) => scorekeeper::correction(model, correction),
        PageState::Deck(cursor) => deck::deck(model, *cursor),
        PageState::Record(round) => records::record(model, &round.game),
        PageState::NoRecord(why) => records::unreadable(why),
    })
}
