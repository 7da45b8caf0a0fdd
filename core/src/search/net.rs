//! The evaluation that every game uses: a small network in whole numbers, so that every machine
//! gives the same hints. `fitting` makes its weights.

/// A weight of 1.
pub(crate) const UNIT: f32 = 1024.0;
/// Fly shows the most: two for each of 96 cards in piles, and about 100 more.
const MOST_FEATURES: usize = 304;

/// What a position shows the network: rows to add up, and the row that weighs their sum.
pub(crate) struct Features {
    rows: [u16; MOST_FEATURES],
    len: usize,
    pub head: usize,
}

impl Features {
    pub fn new() -> Self {
        Self { rows: [0; MOST_FEATURES], len: 0, head: 0 }
    }

    pub fn restart(&mut self, head: usize) {
        self.len = 0;
        self.head = head;
    }

    pub fn add(&mut self, row: usize) {
        self.rows[self.len] = row as u16;
        self.len += 1;
    }

    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.len]
    }
}

/// A block of rows, with one for each combination of `N` small numbers.
#[derive(Clone, Copy)]
pub(crate) struct RowBlock<const N: usize> {
    pub start: usize,
    pub sizes: [usize; N],
}

impl<const N: usize> RowBlock<N> {
    pub const fn at(start: usize, sizes: [usize; N]) -> Self {
        Self { start, sizes }
    }

    pub const fn end(self) -> usize {
        let (mut rows, mut axis) = (1, 0);
        while axis < N {
            rows *= self.sizes[axis];
            axis += 1;
        }
        self.start + rows
    }

    /// A number past its axis counts as the last.
    #[inline(always)]
    pub fn row(self, numbers: [usize; N]) -> usize {
        self.start
            + (0..N).fold(0, |row, axis| row * self.sizes[axis] + numbers[axis].min(self.sizes[axis] - 1))
    }
}

/// A network with one hidden layer.
pub(crate) struct Net<const HIDDEN: usize> {
    pub rows: Vec<[i16; HIDDEN]>,
}

impl<const HIDDEN: usize> Net<HIDDEN> {
    /// The rows in order, each weight as two bytes, low first.
    pub fn read(bytes: &[u8]) -> Self {
        let weights: Vec<i16> = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        Self { rows: weights.as_chunks().0.to_vec() }
    }

    #[inline(never)]
    pub fn output(&self, features: &Features) -> f32 {
        let mut sum = [0_i16; HIDDEN];
        for &row in features.rows() {
            let row = &self.rows[usize::from(row)];
            sum = std::array::from_fn(|unit| sum[unit].wrapping_add(row[unit]));
        }
        weigh(&sum, &self.rows[features.head]) as f32 / (UNIT * UNIT)
    }
}

/// This stands apart from its caller, since the compiler then keeps both in vector registers.
#[inline(never)]
fn weigh<const HIDDEN: usize>(sum: &[i16; HIDDEN], head: &[i16; HIDDEN]) -> i32 {
    let products = sum.iter().zip(head).map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight));
    products.fold(0, i32::wrapping_add)
}
