//! Why a hint is given. Each reason is read off the table, so it is true.

use super::table::{PackedTable, TableStep};
use crate::cards::Card;
use crate::games::reserve::{FlyPlace, FlyPosition};

/// The card that a hint moves, and what moving it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FlyReason {
    pub card: Card,
    pub benefit: Benefit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Benefit {
    CoversNothing,
    /// The card goes on this one, which is a rank higher.
    LeadsHome(Card),
    JoinsItsRank(Card),
    /// The pile holds this many lower cards, which may be none.
    CoversLower(usize),
    /// Where suits matter, the card waits for none of those that it covers.
    BlocksNothing,
    /// Where suits matter, some card must wait for itself whatever is played.
    NoWinLeft,
    Wins,
    EmptiesReserve(FlyPlace),
    TurnsUpReserve(FlyPlace),
    /// This card of the reserve can go home next.
    FreesReserve(Card, FlyPlace),
    /// No other card can take its place on the foundation.
    OnlyOne,
    SparesPiles,
    Uncovers(Card),
    EmptiesPile,
}

/// There is no reason if the step has no card to move.
pub(super) fn reason<const KINDS: usize>(
    position: &FlyPosition,
    before: PackedTable<KINDS>,
    step: TableStep,
) -> Option<FlyReason> {
    let top = |step: TableStep| Some(position.top(step.source(position)?)?.card);
    let after = before.after(step);
    let freed = (0..position.parameters.singles()).map(TableStep::Single).chain([TableStep::Reserve]).find(
        |&other| other != step && after.waiting(after.kind(other)) > before.waiting(before.kind(other)),
    );
    let benefit = match (step, freed) {
        _ if after.is_plainly_lost() => Benefit::NoWinLeft,
        (TableStep::Drop(pile), _) => drop_benefit(position, &before, pile),
        _ if after.is_won() => Benefit::Wins,
        (TableStep::Reserve | TableStep::Single(_), _) if position.reserve_left() == 1 => {
            Benefit::EmptiesReserve(step.source(position)?)
        }
        (TableStep::Reserve, _) => Benefit::TurnsUpReserve(step.source(position)?),
        (_, Some(freed)) => Benefit::FreesReserve(top(freed)?, freed.source(position)?),
        (TableStep::Single(_), _) => Benefit::OnlyOne,
        (TableStep::Stock, _) => Benefit::SparesPiles,
        (TableStep::Pile(pile), _) => {
            let beneath = position.piles[usize::from(pile)].iter().rev().nth(1);
            beneath.map_or(Benefit::EmptiesPile, |beneath| Benefit::Uncovers(beneath.card))
        }
    };
    Some(FlyReason { card: top(step)?, benefit })
}

/// What the stock's card does to a pile.
fn drop_benefit<const KINDS: usize>(position: &FlyPosition, table: &PackedTable<KINDS>, pile: u8) -> Benefit {
    let (kind, kinds) = (table.stock.top, table.pile(pile.into()));
    match position.top(FlyPlace::Pile(pile)).zip(kinds.last()) {
        None => Benefit::CoversNothing,
        Some((top, &covered)) if covered == kind + 1 => Benefit::LeadsHome(top.card),
        Some((top, &covered)) if covered == kind => Benefit::JoinsItsRank(top.card),
        Some(_) if position.parameters.by_suit => Benefit::BlocksNothing,
        Some(_) => Benefit::CoversLower(kinds.iter().filter(|&&covered| covered < kind).count()),
    }
}
