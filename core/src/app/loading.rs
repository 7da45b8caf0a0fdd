//! Reads what the model asks for from the saves.

use crate::games::GameSet;
use crate::games::flea_devil::paper::Paper;
use crate::games::{AnyGame, AnyVariant, GameKind, with_game};
use crate::model::pages::Progress;
use crate::model::pages::{Part, Today};
use crate::model::{AnyTable, Reply, Request, Stored, TableGame, TableState};
use crate::play::{Dealer, Game, Options, Variant};
use crate::saves::{Counted, Saves, Write};
use crate::store::StoreError;

/// A table that has no game is dealt one.
pub(super) fn stored(saves: &mut Saves, dealer: &mut Dealer, now: i64) -> Result<Stored, StoreError> {
    fn table<V: Variant<Position: TableGame>>(
        saves: &mut Saves,
        dealer: &mut Dealer,
        variant: V,
        now: i64,
    ) -> Result<TableState<V::Position>, StoreError>
    where
        AnyGame: From<Game<V::Position>>,
    {
        let options = saves.settings()?.options;
        Ok(TableState::new(resume(saves, dealer, variant, options, now)?, saves.side_game(variant)?))
    }
    // A seed keeps its deals when a game is added to the list, so the later games have a dealer of their own.
    let mut later = dealer.another();
    let tables = GameKind::ALL.iter().map(|&kind| {
        let dealer = if kind as usize > GameKind::Fly as usize { &mut later } else { &mut *dealer };
        match kind.variant() {
            AnyVariant::FleaDevil(variant) => table(saves, dealer, variant, now).map(AnyTable::Market),
            AnyVariant::Reserve(variant) => table(saves, dealer, variant, now).map(AnyTable::Reserve),
        }
    });
    let tables = tables.collect::<Result<_, _>>()?;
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
        Request::Rounds(id, indexes) => Reply::Rounds(saves.load_with_rounds(&id, indexes.clone())?, indexes),
        Request::Game(id) => Reply::Game(saves.load_any(&id)?),
        Request::Round(id, index) => {
            Reply::Round(saves.load_with_rounds(&id, index..index.saturating_add(1))?, index)
        }
        Request::Correction(id, index) => {
            Reply::Correction(saves.load_with_rounds(&id, 0..usize::MAX)?, index)
        }
        Request::Copies(origins) => {
            let mut games = Vec::new();
            for origin in origins {
                games.extend(saves.load_copies(&origin)?);
            }
            Reply::Copies(games)
        }
        Request::Statistics(scope) => Reply::Statistics(scope, Box::new(saves.statistics(scope, now)?)),
        Request::Progress => {
            let mut progress = Progress {
                rounds: saves.career(GameKind::FleaDevil, false)?,
                best_by_the_book: saves.career(GameKind::FleaDevil, true)?.best_round,
                won: GameSet::default(),
            };
            for &game in GameKind::ALL.iter().filter(|game| !game.has_rounds()) {
                progress.won = progress.won.with(game, saves.career(game, false)?.wins > 0);
            }
            Reply::Progress(Box::new(progress))
        }
        Request::Month(game, day) => {
            let mut dailies = Vec::new();
            for each in day.month() {
                dailies.extend(saves.daily(game, each)?.map(|daily| (each, daily)));
            }
            Reply::Month(game, day, dailies)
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
