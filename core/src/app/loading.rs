//! Reads what the model asks for from the saves.

use crate::games::flea_devil::paper::Paper;
use crate::games::{AnyGame, AnyVariant, GameKind, GameSet, with_game};
use crate::model::pages::{
    Calendar, Copies, Correction, PageState, Part, Progress, ScoreSheet, Statistics, Today,
};
use crate::model::{AnyTable, Reply, Request, Stored, TableState};
use crate::play::{Dealer, Game, Options, Variant};
use crate::saves::{Counted, Saves, Write};
use crate::store::StoreError;

/// A table that has no game is dealt one.
pub(super) fn stored(saves: &mut Saves, dealer: &mut Dealer, now: i64) -> Result<Stored, StoreError> {
    // A seed keeps its deals when a game is added to the list, so the later games have a dealer of their own.
    let mut later = dealer.another();
    let mut tables = Vec::new();
    for &kind in GameKind::ALL {
        let dealer = if kind as usize > GameKind::Fly as usize { &mut later } else { &mut *dealer };
        let options = saves.settings()?.options;
        tables.push(match kind.variant() {
            AnyVariant::FleaDevil(variant) => {
                let own = resume(saves, dealer, variant, options, now)?;
                AnyTable::Market(TableState::new(own, saves.side_game(variant)?))
            }
            AnyVariant::Reserve(variant) => {
                let own = resume(saves, dealer, variant, options, now)?;
                AnyTable::Reserve(TableState::new(own, saves.side_game(variant)?))
            }
        });
    }
    Ok(Stored {
        tables,
        paper: saves.own_game(Paper)?,
        settings: saves.settings()?,
        drafts: saves.drafts()?,
        puzzles: saves.puzzle_book()?,
    })
}

/// The player's own game, or else a new one with these options.
pub(super) fn resume<V: Variant<Position: Counted>>(
    saves: &mut Saves,
    dealer: &mut Dealer,
    variant: V,
    options: Options,
    now: i64,
) -> Result<Game<V::Position>, StoreError>
where
    AnyGame: From<Game<V::Position>>,
{
    if let Some(game) = saves.own_game(variant)? {
        return Ok(game);
    }
    let game = match saves.settings()?.winnable.has(GameKind::of(variant)) {
        true => dealer.new_winnable_game(variant, options, now),
        false => dealer.new_game(variant, None, options, now),
    };
    saves.save(&mut [Write::Game { before: None, after: game.clone().into() }])?;
    Ok(game)
}

pub(super) fn load(saves: &mut Saves, request: Request, now: i64) -> Result<Reply, StoreError> {
    let open = |page: Option<PageState>| page.map_or(Reply::UnreadableGame, Reply::Open);
    Ok(match request {
        Request::History(filter, part) => {
            let games = match &part {
                // A place's own game comes just before the place that follows it.
                Part::From(first, _) => {
                    let following = first.as_ref().map(|place| format!("{place}\0"));
                    saves.page(filter, following.as_deref(), part.limit())?
                }
                Part::Below(place) => saves.page(filter, Some(place), part.limit())?,
                Part::Above(place) => saves.page_above(filter, place, part.limit())?,
            };
            Reply::History(filter, part, games)
        }
        Request::Rounds(id, rounds) => match saves.load_with_rounds(&id, rounds.clone())? {
            Some(game) => Reply::Refill(PageState::ScoreSheet(ScoreSheet { game, rounds })),
            None => Reply::UnreadableGame,
        },
        Request::Game(id) => open(saves.load_any(&id)?.map(PageState::score_sheet)),
        Request::Round(id, index) => {
            let game = saves.load_with_rounds(&id, index..index.saturating_add(1))?;
            open(game.and_then(|game| PageState::of_round(game, index)))
        }
        Request::Correction(id, index) => {
            let paper = saves.load_with_rounds(&id, 0..usize::MAX)?.and_then(Option::from);
            open(paper.and_then(|game| Correction::new(game, index)).map(PageState::Correction))
        }
        Request::Copies(origins) => {
            let mut games = Vec::new();
            for origin in origins {
                games.extend(saves.load_copies(&origin)?);
            }
            Reply::Open(PageState::Copies(Copies { games, picked: 0 }))
        }
        Request::Statistics(scope) => {
            let stats = saves.statistics(scope, now)?;
            Reply::Refill(PageState::Statistics(Box::new(Statistics { scope, stats })))
        }
        Request::Progress => {
            let mut progress = Progress {
                rounds: saves.career(GameKind::FleaDevil, false)?,
                best_by_the_book: saves.career(GameKind::FleaDevil, true)?.best_round,
                won: GameSet::default(),
            };
            for &game in GameKind::ALL.iter().filter(|game| !game.has_rounds()) {
                progress.won = progress.won.with(game, saves.career(game, false)?.wins > 0);
            }
            Reply::Open(PageState::Progress(Box::new(progress)))
        }
        Request::Month(game, day) => {
            let mut dailies = Vec::new();
            for each in day.month() {
                dailies.extend(saves.daily(game, each)?.map(|daily| (each, daily)));
            }
            Reply::Refill(PageState::Daily(Calendar { game, day, dailies }))
        }
        Request::Today(day) => {
            let mut games = Vec::new();
            for game in GameKind::with_dailies() {
                let daily = saves.daily(game, day)?.filter(|any| with_game!(any, daily => daily.is_begun()));
                games.push(Today { game, daily, streak: saves.streak(game, day)? });
            }
            Reply::Today(games)
        }
    })
}
