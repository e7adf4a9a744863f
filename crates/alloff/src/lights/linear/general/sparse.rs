//! A sparse matrix of bytes, stored by rows.

/// Each term holds its column above its coefficient, so there are at most 2^24 columns.
#[derive(Debug)]
pub struct Sparse {
    starts: Vec<u32>,
    terms: Vec<u32>,
}

impl Default for Sparse {
    fn default() -> Self {
        Self {
            starts: vec![0],
            terms: Vec::new(),
        }
    }
}

fn pack(column: usize, coefficient: u8) -> u32 {
    (column as u32) << 8 | u32::from(coefficient)
}

impl Sparse {
    pub fn rows(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn terms(&self) -> usize {
        self.terms.len()
    }

    pub fn held_bytes(&self) -> usize {
        4 * (self.starts.len() + self.terms.len())
    }

    /// Adds a row of distinct columns and their coefficients.
    pub fn push(&mut self, row: impl IntoIterator<Item = (usize, u8)>) {
        self.terms.extend(
            row.into_iter()
                .filter(|&(_, coefficient)| coefficient != 0)
                .map(|(column, c)| pack(column, c)),
        );
        self.starts.push(self.terms.len() as u32);
    }

    #[inline]
    pub fn row(&self, row: usize) -> impl ExactSizeIterator<Item = (usize, u8)> {
        let terms = &self.terms[self.starts[row] as usize..self.starts[row + 1] as usize];
        terms.iter().map(|&term| ((term >> 8) as usize, term as u8))
    }

    pub fn transposed(&self, columns: usize) -> Self {
        let mut starts = vec![0; columns + 1];
        for &term in &self.terms {
            starts[(term >> 8) as usize + 1] += 1;
        }
        for column in 0..columns {
            starts[column + 1] += starts[column];
        }
        let mut free = starts.clone();
        let mut terms = vec![0; self.terms.len()];
        for row in 0..self.rows() {
            for (column, coefficient) in self.row(row) {
                terms[free[column] as usize] = pack(row, coefficient);
                free[column] += 1;
            }
        }
        Self { starts, terms }
    }
}
