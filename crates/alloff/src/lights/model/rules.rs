//! Which lights a press reaches on a grid.

use super::Board;
use crate::error::terms::Size;
use crate::error::{Result, error};

/// The lights that a press reaches. Each named rule reaches the pressed light too.
///
/// It parses from and displays as its name: `plus`, `diagonal`, `king`, `knight`, `row-column`, `hex` or
/// `triangle`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The four lights beside it.
    #[default]
    Plus,
    /// The four lights at its corners.
    Diagonal,
    /// The eight lights around it.
    King,
    /// The eight lights a knight's move away.
    Knight,
    /// Every light in its row and its column, across holes.
    RowColumn,
    /// Any pattern.
    Stencil(Stencil),
    /// The six lights around it, where the second, fourth and later even rows sit half a cell to the right.
    Hex,
    /// The three lights that share a side with it, where the top left cell points up and cells alternate.
    Triangle,
}

/// A grid of 0 and 1 with odd sides, centred on the press, in which 1 marks a light it reaches.
///
/// It parses as a [`Board`] does, and fails on an even side or a hole.
///
/// ```
/// use alloff::lights::{Rule, Rules};
///
/// let ring = Rules::default().with_rule(Rule::Stencil("111/101/111".parse()?));
/// assert_eq!(ring.rule().to_string(), "stencil 111/101/111");
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stencil(pub(crate) Board);

impl Stencil {
    /// The stencil that a grid of 0 and 1 shows.
    ///
    /// # Errors
    /// The grid has a side of even length, a hole, or more than two states.
    pub fn new(grid: Board) -> Result<Self> {
        if grid.states() > 2 {
            return Err(error!(StencilWithSteps));
        }
        grid.shape.check_general_size()?;
        if grid.rows().is_multiple_of(2) || grid.columns().is_multiple_of(2) {
            return Err(error!(StencilWithoutCentre {
                size: grid.shape.size()
            }));
        }
        if grid.holes() > 0 {
            return Err(error!(StencilWithHoles));
        }
        Ok(Self(grid))
    }

    /// The grid of 0 and 1.
    pub fn board(&self) -> &Board {
        &self.0
    }

    /// The steps down and right from the centre to each light that is reached, in reading order.
    pub(crate) fn offsets(&self) -> impl Iterator<Item = (isize, isize)> {
        let from_centre = |i: usize, side: usize| i as isize - (side / 2) as isize;
        self.0
            .nonzero()
            .map(move |(row, column, _)| (from_centre(row, self.0.rows()), from_centre(column, self.0.columns())))
    }
}

/// How a grid's buttons act. The default is the plus rule without wrap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    rule: Rule,
    wraps_horizontally: bool,
    wraps_vertically: bool,
}

impl Rules {
    /// The same rules with another pattern.
    #[must_use]
    pub fn with_rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    /// The same rules, with the left and right edges joined if `wrap` is true. A light that one press would then reach
    /// twice advances once.
    #[must_use]
    pub fn with_horizontal_wrap(self, wrap: bool) -> Self {
        Self {
            wraps_horizontally: wrap,
            ..self
        }
    }

    /// The same rules, with the top and bottom edges joined if `wrap` is true.
    #[must_use]
    pub fn with_vertical_wrap(self, wrap: bool) -> Self {
        Self {
            wraps_vertically: wrap,
            ..self
        }
    }

    /// The pattern of a press.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Whether the left and right edges are joined.
    pub fn wraps_horizontally(&self) -> bool {
        self.wraps_horizontally
    }

    /// Whether the top and bottom edges are joined.
    pub fn wraps_vertically(&self) -> bool {
        self.wraps_vertically
    }

    /// Refuses to join edges at which alternating tiles would not meet.
    pub(crate) fn check_seams(&self, size: Size) -> Result<()> {
        if self.wraps_vertically && matches!(self.rule, Rule::Hex | Rule::Triangle) && size.rows % 2 == 1 {
            Err(error!(OddRowsWrapped { rows: size.rows }))
        } else if self.wraps_horizontally && self.rule == Rule::Triangle && size.columns % 2 == 1 {
            Err(error!(OddColumnsWrapped { columns: size.columns }))
        } else {
            Ok(())
        }
    }
}

/// The state in which a button's own light must be for it to work.
///
/// It parses from and displays as `lit` or `unlit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Only {
    /// On, as in the commercial toys.
    Lit,
    /// Off.
    Unlit,
}

impl Only {
    pub(crate) fn allows(self, light: Option<u8>) -> bool {
        light == Some(u8::from(self == Self::Lit))
    }
}
