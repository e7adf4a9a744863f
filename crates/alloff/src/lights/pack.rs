//! A graded pack of levels, no two alike.
//!
//! A level's *par* is its fewest presses. Each par has a generator of its own. The levels are shared out evenly
//! among the pars. When one runs out of boards, they are shared out again among the rest.
//! What a seed gives is a promise to users.

use super::generate::Generator;
use super::likeness::Likeness;
use super::model::Board;
use super::solver::Solver;
use crate::control::{Control, Stage};
use crate::error::detail::Detail;
use crate::error::{ErrorKind, Result, error};
use crate::limits;
use crate::random::Random;
use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

/// A board with its proven fewest presses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The lights at the start.
    pub board: Board,
    /// The fewest presses, or the fewest [moves](super::Fewest::Moves) if the puzzle asks for those.
    pub par: u64,
}

/// The boards of one par that have been made so far.
#[derive(Debug)]
struct Pool<'a> {
    generator: Generator<'a>,
    boards: Vec<Board>,
    /// Whether the generator has no more boards to give.
    is_dry: bool,
}

/// A pack that is made one board at a time, for a caller that shows progress or limits the time for each board.
/// [`Solver::pack`] makes the same pack in one call.
#[derive(Debug)]
pub struct Packer<'a> {
    solver: &'a Solver,
    /// It is found just before the first board, where the caller can stop the work.
    likeness: Option<Likeness>,
    pars: RangeInclusive<u64>,
    count: usize,
    seed: u64,
    pools: BTreeMap<u64, Pool<'a>>,
    /// The levels that each par is to have, or none if they must be shared out again.
    quotas: BTreeMap<u64, usize>,
    seen: HashSet<Board>,
    /// Whether every par that ran dry is known to have no more.
    is_exact: bool,
}

/// `count` of the places below `length`, evenly spread, with the first and the last among them.
fn spread(count: usize, length: u64) -> impl Iterator<Item = u64> {
    let gaps = (count as u128).max(2) - 1;
    (0..count as u128).map(move |i| ((2 * i * u128::from(length - 1) + gaps) / (2 * gaps)) as u64)
}

impl<'a> Packer<'a> {
    /// Begins a pack of `count` levels whose par rises through `pars`.
    ///
    /// # Errors
    /// As for [`Solver::pack`].
    pub fn new(solver: &'a Solver, pars: RangeInclusive<u64>, count: usize, seed: u64) -> Result<Self> {
        let puzzle = solver.puzzle();
        if pars.is_empty() {
            return Err(error!(FallingPars {
                from: *pars.start(),
                to: *pars.end()
            }));
        }
        if count as u64 > limits::LEVELS || count as u64 * puzzle.lights.count() > limits::PACK_CELLS {
            return Err(error!(TooManyLevels));
        }
        puzzle.lights.check_general_size()?;
        let pars = *pars.start()..=(*pars.end()).min(limits::PACK_CELLS.max(*pars.start()));
        Ok(Self {
            solver,
            likeness: None,
            pars,
            count,
            seed,
            pools: BTreeMap::new(),
            quotas: BTreeMap::new(),
            seen: HashSet::new(),
            is_exact: true,
        })
    }

    /// How many boards it has made so far.
    pub fn made(&self) -> usize {
        self.seen.len().min(self.count)
    }

    fn share_out(&self) -> BTreeMap<u64, usize> {
        let first = *self.pars.start();
        let length = if self.pars.is_empty() {
            0
        } else {
            self.pars.end() - self.pars.start() + 1
        };
        if length > self.count as u64 {
            return spread(self.count, length).map(|place| (first + place, 1)).collect();
        }
        let room = |par: &u64| {
            self.pools
                .get(par)
                .filter(|pool| pool.is_dry)
                .map_or(usize::MAX, |pool| pool.boards.len())
        };
        let mut open = Vec::from_iter(self.pars.clone());
        let mut quotas = BTreeMap::new();
        let mut left = self.count;
        for round in 0.. {
            open.retain(|par| room(par) > round);
            let taken = left.min(open.len());
            if taken == 0 {
                break;
            }
            for place in spread(taken, open.len() as u64) {
                *quotas.entry(open[place as usize]).or_default() += 1;
            }
            left -= taken;
        }
        quotas
    }

    /// Seeks one more board, and gives the levels once there are enough.
    ///
    /// # Errors
    /// As for [`Solver::pack`].
    pub fn advance(&mut self, control: &mut Control) -> Result<Option<Vec<Level>>> {
        if self.quotas.is_empty() {
            self.quotas = self.share_out();
        }
        // The hardest come first, since a par with no board rules out all above it.
        let held = |par: &u64| self.pools.get(par).map_or(0, |pool| pool.boards.len());
        match self.quotas.iter().rfind(|&(par, &quota)| held(par) < quota) {
            Some((&par, _)) => self.draw(par, control).map(|()| None),
            None => self.levels().map(Some),
        }
    }

    fn draw(&mut self, par: u64, control: &mut Control) -> Result<()> {
        let likeness = match &mut self.likeness {
            Some(likeness) => likeness,
            unknown => {
                let found = Likeness::new(self.solver.puzzle(), &mut control.meter(Stage::Generating));
                // The size was checked at the start, so only the hook can have ended this.
                unknown.insert(found.map_err(|_| error!(GeneratorStopped))?)
            }
        };
        let generator = Generator::new(self.solver, Random::new(self.seed).word() ^ par)?.with_presses(par);
        let pool = self.pools.entry(par).or_insert(Pool {
            generator,
            boards: Vec::new(),
            is_dry: false,
        });
        let error = match pool.generator.next_board(control) {
            Ok(board) => {
                if self.seen.insert(likeness.first_alike(&board)) {
                    pool.boards.push(board);
                }
                return Ok(());
            }
            Err(error) if error.kind() == ErrorKind::Unmet => error,
            Err(error) => return Err(error),
        };
        pool.is_dry = true;
        self.quotas.clear();
        self.is_exact &= !matches!(
            error.detail(),
            Detail::NoBoardFound { .. } | Detail::FewBoardsFound { .. }
        );
        let highest = match *error.detail() {
            Detail::PastHardest { most, .. } => most,
            Detail::NoBoardFound { hardest, .. } => hardest.min(par.saturating_sub(1)),
            Detail::NoBoardNeeds { most, .. } => most,
            _ => return Ok(()),
        };
        if highest < *self.pars.start() || par == 0 {
            return Err(error);
        }
        self.pars = *self.pars.start()..=highest;
        Ok(())
    }

    fn levels(&self) -> Result<Vec<Level>> {
        let of_par = |(&par, &quota): (&u64, &usize)| {
            self.pools[&par].boards[..quota].iter().map(move |board| Level {
                board: board.clone(),
                par,
            })
        };
        let levels: Vec<Level> = self.quotas.iter().flat_map(of_par).collect();
        match levels.len() {
            found if found == self.count => Ok(levels),
            found if self.is_exact => Err(error!(FewLevels { found })),
            found => Err(error!(FewLevelsFound { found })),
        }
    }
}

impl Solver {
    /// Makes `count` levels whose proven par rises through `pars` as evenly as the boards allow. No rotation or
    /// reflection that keeps the puzzle maps one to another, and under [`Goal::Same`](super::Goal::Same) nor does
    /// turning every light alike. A seed gives the same pack on every platform and in
    /// every release.
    ///
    /// # Errors
    /// [`Unmet`](ErrorKind::Unmet): too few such boards exist, or were found. [`Stopped`](ErrorKind::Stopped): the
    /// hook of `control` broke. Also an empty range, or one of the [`limits`].
    ///
    /// ```
    /// use alloff::lights::{Goal, Puzzle, Rules, Solver};
    /// use alloff::Control;
    ///
    /// let solver = Solver::new(&Puzzle::rectangle(3, 3, 2, Rules::default(), Goal::Off)?)?;
    /// let pars: Vec<u64> = solver.pack(1..=2, 8, 1, &mut Control::new())?.iter().map(|level| level.par).collect();
    /// assert_eq!(pars, [1, 1, 1, 2, 2, 2, 2, 2]); // One press is in a corner, on a side or in the centre.
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn pack(
        &self,
        pars: RangeInclusive<u64>,
        count: usize,
        seed: u64,
        control: &mut Control,
    ) -> Result<Vec<Level>> {
        let mut packer = Packer::new(self, pars, count, seed)?;
        loop {
            if let Some(levels) = packer.advance(control)? {
                return Ok(levels);
            }
        }
    }
}
