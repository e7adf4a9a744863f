//! The rules of dials and sliders: presses backwards, ends that stop, and what is to be made least.

/// What happens when a press would take a light past its last state, or before its first.
///
/// It parses from and displays as `wrap` or `stop`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ends {
    /// The light comes round to the other end, as a dial does.
    #[default]
    Wrap,
    /// The press is not allowed, as with a slider.
    Stop,
}

/// The count that a solution makes least. If the ends stop or the moves are made least, ties go to the other count.
///
/// It parses from and displays as `presses` or `moves`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fewest {
    /// Presses, whatever their direction.
    #[default]
    Presses,
    /// [`Move`]s.
    Moves,
}

impl Fewest {
    /// The count that is made least, and then the one that breaks ties.
    pub(crate) fn ranked<T>(self, presses: T, moves: T) -> [T; 2] {
        match self {
            Self::Presses => [presses, moves],
            Self::Moves => [moves, presses],
        }
    }
}

/// How the buttons of dials and sliders work. The default is Lights Out: forwards only, states that wrap, and the
/// fewest presses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mechanism {
    both_ways: bool,
    ends: Ends,
    fewest: Fewest,
}

impl Mechanism {
    /// The same, in which a button can also be pressed backwards if `both_ways` is true. That counts as one press.
    #[must_use]
    pub fn with_both_ways(self, both_ways: bool) -> Self {
        Self { both_ways, ..self }
    }

    /// The same, with other ends.
    #[must_use]
    pub fn with_ends(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }

    /// The same, with another count to make least.
    #[must_use]
    pub fn with_fewest(self, fewest: Fewest) -> Self {
        Self { fewest, ..self }
    }

    /// Whether a button can be pressed backwards.
    pub fn both_ways(self) -> bool {
        self.both_ways
    }

    /// Whether the states wrap or stop.
    pub fn ends(self) -> Ends {
        self.ends
    }

    /// The count that a solution makes least.
    pub fn fewest(self) -> Fewest {
        self.fewest
    }

    /// The shortest move that does what `forwards` presses do, where `states` states wrap. It is negative if it goes
    /// backwards.
    ///
    /// ```
    /// let dial = alloff::lights::Mechanism::default().with_both_ways(true);
    /// assert_eq!([1, 3, 5].map(|forwards| dial.shortest_turn(forwards, 6)), [1, 3, -1]);
    /// ```
    pub fn shortest_turn(self, forwards: u8, states: u8) -> i64 {
        if self.both_ways && forwards > states / 2 {
            i64::from(forwards) - i64::from(states)
        } else {
            forwards.into()
        }
    }

    /// The signs that a move may have.
    pub(crate) fn directions(self) -> &'static [i64] {
        if self.both_ways { &[1, -1] } else { &[1] }
    }
}

/// One button, pressed some times in a row in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The button's row, from 0. A wiring's buttons are in row 0.
    pub row: usize,
    /// The button's column, from 0.
    pub column: usize,
    /// How many presses. A negative number is backwards.
    pub times: i64,
}

impl Move {
    pub(crate) fn new((row, column): (usize, usize), times: i64) -> Self {
        Self { row, column, times }
    }

    pub(crate) fn button(self) -> (usize, usize) {
        (self.row, self.column)
    }
}
