//! A group of quiet patterns that shares no button with the rest, and the choice of method for it.

use super::branch::Branch;
use super::code::{Code, Keeper, MOST_DIMENSION};
use super::improve::Improver;
use super::transform::Transform;
use super::{pairs, pivots};
use crate::algebra::echelon::{Row, reduce, span_size};
use crate::algebra::vector::Vector;
use crate::lights::search::{Control, Run};

/// Up to this many solutions, an exact method takes about a millisecond and needs no head start.
const EASY: f64 = (1 << 22) as f64;

#[derive(Debug)]
pub struct Part {
    /// Where its buttons are on the board, in order.
    pub places: Vec<u32>,
    /// In reduced Howell form, over those buttons alone.
    pub rows: Vec<Row>,
    pub pitch: Option<usize>,
}

/// The lightest presses found for a part.
pub struct Best {
    pub presses: Vector,
    pub total: u64,
}

impl Best {
    pub fn new(presses: Vector) -> Self {
        Self { total: presses.total(), presses }
    }

    /// Keeps `presses` if they are lighter, or as light and earlier in reading order.
    pub fn offer(&mut self, presses: &Vector, control: &mut Control) {
        let total = presses.total();
        if total < self.total || (total == self.total && presses.precedes(&self.presses)) {
            *self = Self { presses: presses.clone(), total };
            control.found(total);
        }
    }
}

impl Part {
    pub fn split(rows: &[Row], pitch: Option<usize>, control: &mut Control) -> Run<Vec<Self>> {
        const NONE: u32 = u32::MAX;
        // Each button remembers the last row to press it, and each row points to a later one that
        // it is linked with.
        let mut owners = vec![NONE; rows[0].vector.len()];
        let mut links: Vec<u32> = (0..rows.len() as u32).collect();
        for (row, i) in rows.iter().zip(0..) {
            for place in row.vector.support() {
                let mut other = std::mem::replace(&mut owners[place], i);
                while other != NONE && other != i {
                    other = std::mem::replace(&mut links[other as usize], i);
                }
            }
            control.tick(owners.len() / 8)?;
        }
        (0..links.len()).rev().for_each(|i| links[i] = links[links[i] as usize]);
        let mut parts: Vec<Self> = rows.iter().map(|_| Self { places: Vec::new(), rows: Vec::new(), pitch }).collect();
        let mut local = owners;
        for (entry, place) in local.iter_mut().zip(0..).filter(|(owner, _)| **owner != NONE) {
            let places = &mut parts[links[*entry as usize] as usize].places;
            *entry = places.len() as u32;
            places.push(place);
        }
        for (row, &group) in rows.iter().zip(&links) {
            let part = &mut parts[group as usize];
            let mut vector = Vector::zeros(row.vector.modulus(), part.places.len());
            row.vector.support().for_each(|place| vector.set(local[place] as usize, row.vector.get(place)));
            part.rows.push(Row { pivot: local[row.pivot] as usize, vector });
            control.tick(local.len() / 8)?;
        }
        parts.retain(|part| !part.rows.is_empty());
        parts.sort_by_key(|part| part.rows.len());
        Ok(parts)
    }

    pub fn is_binary(&self) -> bool {
        self.rows[0].vector.modulus() == 2
    }

    /// The row and column of each button, if they form a grid.
    pub fn cells(&self) -> Option<impl Iterator<Item = [u32; 2]>> {
        self.pitch.map(|pitch| self.places.iter().map(move |place| [place / pitch as u32, place % pitch as u32]))
    }

    fn patterns(&self) -> Vec<&Vector> {
        self.rows.iter().map(|row| &row.vector).collect()
    }

    /// The solutions of a two-state part. If `offset` is the least, indices rise in reading order.
    pub fn code(&self, offset: &Vector, control: &mut Control) -> Run<Code> {
        let mut code = Code::new(offset, &self.patterns(), control)?;
        code.columns.iter_mut().zip(self.cells().into_iter().flatten()).for_each(|(column, cell)| column.cell = cell);
        Ok(code)
    }

    /// A short search with no proof.
    pub fn improve(&self, best: &mut Best, control: &mut Control) -> Run {
        if span_size(&self.rows) <= EASY {
            return Ok(());
        }
        Improver::new(self).run(self.rows.len().min(128) << 16, best, control)
    }

    /// Searches until the best is proven.
    pub fn prove(&self, best: &mut Best, control: &mut Control) -> Run {
        let dimension = self.rows.len();
        if self.is_settled_by_bounds(control) {
            return Ok(());
        }
        let is_sparse = best.total < (2 * self.places.len() / dimension) as u64;
        if is_sparse && span_size(&self.rows) > 1e9 && pivots::search(self, best, control)? {
            return Ok(());
        }
        // Costs in nanoseconds, roughly. Branching tries each set of rows no larger than the best.
        let sets = (1..=best.total.min(dimension as u64)).scan(1.0, |sets, size| {
            *sets *= (dimension as f64 + 1.0 - size as f64) / size as f64;
            Some(*sets)
        });
        let (branching, transforming) = (50.0 * sets.sum::<f64>(), span_size(&self.rows) / 10.0 + 2000.0);
        let is_coded = self.is_binary() && dimension <= MOST_DIMENSION && branching > transforming.min(1e7);
        if !(is_coded && self.search_code(transforming < branching, best, control)?) {
            self.branch(best, control)?;
        }
        Ok(())
    }

    /// With up to 2^64 solutions, bounds that meet are not enough: ties must be broken too.
    fn is_settled_by_bounds(&self, control: &Control) -> bool {
        span_size(&self.rows) > 2e19 && control.is_closed()
    }

    /// The two-state methods. Returns whether one of them settled the part.
    fn search_code(&self, may_transform: bool, best: &mut Best, control: &mut Control) -> Run<bool> {
        let mut least = best.presses.clone();
        reduce(&self.rows, &mut least);
        let (code, patterns) = (self.code(&least, control)?, self.patterns());
        let keeper = Keeper::best(best.total);
        let keep = |best: &mut Best, control: &mut Control| {
            keeper.lightest().into_iter().for_each(|word| best.offer(&word.presses(&least, &patterns), control));
        };
        let paired = pairs::search(&code, &keeper, control);
        keep(best, control);
        if !paired? {
            if !may_transform || code.dimension >= 64 {
                return Ok(false);
            }
            let transform = Transform::new(&code);
            let mut improver = Improver::new(self);
            for (round, jobs) in transform.instalments(30).enumerate() {
                if round >= 8 {
                    improver.run(1 << 22, best, control)?;
                }
                let outcome = transform.run(jobs, &keeper, control);
                keep(best, control);
                outcome?;
            }
        }
        control.proved(u64::MAX);
        Ok(true)
    }

    /// Raises the lower bound one press at a time while that is cheap, and then searches once more
    /// with the best as the limit.
    fn branch(&self, best: &mut Best, control: &mut Control) -> Run {
        const SLICE: usize = 1 << 22;
        let size = span_size(&self.rows);
        let mut improver = (size > EASY).then(|| Improver::new(self));
        let mut is_deepening = size > EASY;
        loop {
            let limit = if is_deepening { control.part.lower_bound } else { best.total };
            let mut branch = Branch::new(&self.rows, best.presses.clone(), limit);
            let mut slices = 0;
            while !branch.run(SLICE, best, control)? {
                slices += 1;
                if let Some(improver) = &mut improver {
                    improver.run(if size > 1e12 { 4 * SLICE } else { SLICE / 4 }, best, control)?;
                }
                if self.is_settled_by_bounds(control) {
                    return Ok(());
                }
            }
            control.proved(limit + 1);
            if best.total <= limit {
                return Ok(());
            }
            is_deepening &= slices == 0;
        }
    }
}
