//! Reduces many two-state vectors by the same rows at once, by the method of the Four Russians.
//!
//! The rows whose pivots share a word form a panel. That word alone says which of them each vector needs. The rest
//! is then added a tile at a time, from tables of every sum of four rows, which stay in the first-level cache.
//!
//! Time: half the additions of reducing each vector alone, and none waits for memory. Verified against that.

use super::vector::Vector;
use super::{vectorised, xor_into};

/// The words of a tile.
const TILE: usize = 16;
const TABLE_BITS: usize = 4;
const TABLES: usize = 64 / TABLE_BITS;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Tile([u64; TILE]);

/// `rows` rise by pivot. Every vector ends with 0 at each pivot.
pub fn reduce_all<'a>(rows: impl Iterator<Item = (usize, &'a Vector)>, vectors: &mut [Vector]) {
    let mut rows = rows.peekable();
    let mut tables = Box::new([[Tile::default(); 1 << TABLE_BITS]; TABLES]);
    while let Some(word) = rows.peek().map(|(pivot, _)| pivot / 64) {
        let mut panel = [&[][..]; 64];
        let mut heads = [0; 64];
        let mut pivots = 0u64;
        let mut end = word + 1;
        while let Some((pivot, row)) = rows.next_if(|(pivot, _)| pivot / 64 == word) {
            panel[pivot % 64] = row.words();
            heads[pivot % 64] = row.words()[word];
            pivots |= 1 << (pivot % 64);
            end += row.words()[end..]
                .iter()
                .rposition(|&word| word != 0)
                .map_or(0, |last| last + 1);
        }
        let mut needs = Vec::new();
        for vector in vectors.iter_mut() {
            let mut head = vector.words()[word];
            let mut needed = 0u64;
            while head & pivots != 0 {
                let bit = (head & pivots).trailing_zeros() as usize % 64;
                head ^= heads[bit];
                needed |= 1 << bit;
            }
            needs.extend((needed != 0).then(|| (needed, vector.words_mut())));
        }
        if !needs.is_empty() {
            add_panel(&panel, word..end, &mut needs, &mut tables);
        }
    }
}

vectorised! {
    /// Adds to each vector the rows that its bits name, on some words.
    fn add_panel(
        panel: &[&[u64]; 64],
        words: std::ops::Range<usize>,
        needs: &mut [(u64, &mut [u64])],
        tables: &mut [[Tile; 1 << TABLE_BITS]; TABLES],
    ) {
        for start in words.clone().step_by(TILE) {
            let tile = start..words.end.min(start + TILE);
            for (table, rows) in tables.iter_mut().zip(panel.chunks(TABLE_BITS)) {
                for (bit, row) in rows.iter().enumerate() {
                    let mut added = Tile::default();
                    xor_into(&mut added.0, row.get(tile.clone()).unwrap_or_default());
                    for i in 0..1 << bit {
                        let mut sum = table[i];
                        xor_into(&mut sum.0, &added.0);
                        table[i | 1 << bit] = sum;
                    }
                }
            }
            for (needed, vector) in needs.iter_mut() {
                let mut sum = Tile::default();
                for (i, table) in tables.iter().enumerate() {
                    // Keeps the compiler from vectorising across the tables, with slow gathers.
                    std::hint::black_box(());
                    xor_into(&mut sum.0, &table[(*needed >> (i * TABLE_BITS)) as usize % (1 << TABLE_BITS)].0);
                }
                match vector[tile.clone()].first_chunk_mut::<TILE>() {
                    Some(whole) => xor_into(whole, &sum.0),
                    None => xor_into(&mut vector[tile.clone()], &sum.0),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algebra::echelon::{Echelon, reduce};
    use crate::random::Random;

    #[test]
    fn tables_reduce_as_single_rows_do() {
        let mut random = Random::new(13);
        for (len, count) in [(1, 1), (64, 70), (200, 90), (1100, 300), (2500, 700)] {
            let mut vector = |_| {
                let start = random.below(len) * random.below(2);
                let end = 1 + random.below(len);
                Vector::from_values(
                    2,
                    (0..len).map(|i| u8::from((start..end).contains(&i) && random.below(2) == 0)),
                )
            };
            let mut echelon = Echelon::default();
            let mut vectors = Vec::from_iter((0..40).map(&mut vector));
            for row in (0..count).map(vector) {
                echelon.insert(row);
            }
            let rows = echelon.into_rows();
            let mut expected = vectors.clone();
            for vector in &mut expected {
                reduce(&rows, vector);
            }
            reduce_all(rows.iter().map(|row| (row.pivot, &row.vector)), &mut vectors);
            assert_eq!(vectors, expected);
        }
    }
}
