//! A list beside the page that was opened from it, in a wide window.

use super::content::PageContent;
use crate::model::pages::PageState;
use crate::model::{Intent, Link, Model, Tap};
use crate::screen::Block;

/// The page under the one that is showing, if it is a list of such pages and there is room for both.
pub(super) fn list_beside(model: &Model) -> Option<&PageState> {
    let [.., list, detail] = &model.pages[..] else { return None };
    let is_pair = matches!(
        (list, detail),
        (PageState::History(_) | PageState::Deleted(_), PageState::ScoreSheet(_))
            | (PageState::ScoreSheet(_), PageState::Round(_) | PageState::Correction(_))
            | (PageState::Statistics(_), PageState::ScoreSheet(_) | PageState::Round(_))
            | (PageState::Contents, PageState::Rules(_))
            | (PageState::Settings, PageState::About)
            | (PageState::About, PageState::Privacy | PageState::Licences(_))
            | (PageState::RealCards, PageState::Scorekeeper | PageState::Deck(_))
    );
    (is_pair && model.viewport().has_two_panes()).then_some(list)
}

/// The list's links open in the detail's place, and the one that is open is selected. Rows that act on
/// the list's own page are left out, since a tap is taken to be about the innermost page.
pub(super) fn beside(mut list: PageContent, detail: &PageState) -> PageContent {
    for block in &mut list.blocks {
        let Block::Sheet { lines } = block else { continue };
        lines.retain_mut(|line| {
            match line.token.as_deref().and_then(Intent::from_token).map(|intent| intent.tap) {
                Some(Tap::Open(link)) => {
                    line.selected = leads_to(&link, detail);
                    line.token = Some(Intent::from(Tap::Turn(link)).token());
                    true
                }
                Some(Tap::Edit(_)) => false,
                _ => true,
            }
        });
    }
    list.blocks.retain(|block| !matches!(block, Block::Sheet { lines } if lines.is_empty()));
    list
}

fn leads_to(link: &Link, page: &PageState) -> bool {
    match (link, page) {
        (Link::Game(id) | Link::Round(id, _), PageState::ScoreSheet(sheet)) => *id == sheet.game.ledger().id,
        (Link::Round(id, index), PageState::Round(round)) => {
            *id == round.game.ledger().id && *index == round.index
        }
        (Link::Correction(_, index), PageState::Correction(correction)) => *index == correction.index,
        (Link::Rules(chapter), PageState::Rules(open)) => chapter == open,
        (Link::About, PageState::About)
        | (Link::Privacy, PageState::Privacy)
        | (Link::Licences(_), PageState::Licences(_))
        | (Link::Scorekeeper, PageState::Scorekeeper)
        | (Link::Deck, PageState::Deck(_)) => true,
        _ => false,
    }
}
