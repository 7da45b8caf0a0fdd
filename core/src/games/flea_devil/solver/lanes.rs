//! Arithmetic on a byte for each of the sixteen kinds of card, all at once. Sums and differences wrap.

use wide::{u8x16, u16x16};

use crate::search::net::RowBlock;

/// A number for each kind. As a condition, each is 0 or 255.
pub(super) type Lanes = u8x16;

#[inline(always)]
pub(super) fn all(number: u8) -> Lanes {
    Lanes::splat(number)
}

#[inline(always)]
pub(super) fn at_least(numbers: Lanes, least: Lanes) -> Lanes {
    numbers.max(least).simd_eq(numbers)
}

/// How many of the limits each number reaches.
#[inline(always)]
pub(super) fn class<const N: usize>(numbers: Lanes, limits: [u8; N]) -> Lanes {
    limits.into_iter().fold(all(0), |class, limit| class - at_least(numbers, all(limit)))
}

/// How many bits are set in the two bytes together.
#[inline(always)]
pub(super) fn count_bits(low: Lanes, high: Lanes) -> Lanes {
    let by_halves = |bits: Lanes| {
        let twos = bits - (bits >> 1_u32 & all(0x55));
        (twos & all(0x33)) + (twos >> 2_u32 & all(0x33))
    };
    let halves = by_halves(low) + by_halves(high);
    (halves & all(0x0F)) + (halves >> 4_u32)
}

/// What [`RowBlock::row`] gives for each kind. Axes that are left off the end count as 0.
#[inline(always)]
pub(super) fn rows<const N: usize, const GIVEN: usize>(
    block: RowBlock<N>,
    numbers: [Lanes; GIVEN],
) -> [u16; 16] {
    let mut rows = u16x16::ZERO;
    for (axis, size) in block.sizes.into_iter().enumerate() {
        let number = numbers.get(axis).map_or(all(0), |number| number.min(all(size as u8 - 1)));
        rows = rows * u16x16::splat(size as u16) + u16x16::from(number);
    }
    (rows + u16x16::splat(block.start as u16)).to_array()
}
