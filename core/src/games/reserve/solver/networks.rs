//! Each game's trained network.

use std::sync::LazyLock;

use super::HIDDEN;
use crate::games::reserve::Parameters;
use crate::search::net::Net;

static FLY: LazyLock<Net<HIDDEN>> = LazyLock::new(|| Net::read(include_bytes!("weights/fly.bin")));
static FROG: LazyLock<Net<HIDDEN>> = LazyLock::new(|| Net::read(include_bytes!("weights/frog.bin")));
static GNAT: LazyLock<Net<HIDDEN>> = LazyLock::new(|| Net::read(include_bytes!("weights/gnat.bin")));
static HOUSEFLY: LazyLock<Net<HIDDEN>> = LazyLock::new(|| Net::read(include_bytes!("weights/housefly.bin")));

pub(super) fn of(parameters: Parameters) -> &'static Net<HIDDEN> {
    match (parameters.by_suit, parameters.piles) {
        (false, _) if parameters.aces_in_stock => &FROG,
        (false, _) => &FLY,
        (true, ..=4) => &GNAT,
        (true, _) => &HOUSEFLY,
    }
}
