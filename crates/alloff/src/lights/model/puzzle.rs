//! What each button reaches, when it works, and what the goal is.

use super::board::Shape;
use super::effects::{Effects, Side};
use super::wiring::Link;
use super::{Board, Ends, Goal, Mechanism, Only, Rules, StateLabels, Wiring};
use crate::error::terms::Role;
use crate::error::{Result, error};
use crate::limits;
use std::sync::Arc;

/// How the puzzle was given.
#[derive(Debug)]
enum Geometry {
    Grid(Rules),
    Wired(Wiring),
    /// A grid in which each cell has links of its own.
    LinkedGrid,
}

/// Lights, buttons and a goal: all of a puzzle but its starting board. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) lights: Shape,
    pub(crate) buttons: Shape,
    /// The lights that the goal cares about, and the buttons that are not dead.
    pub(crate) counted: Shape,
    pub(crate) working: Shape,
    pub(crate) effects: Arc<Effects>,
    geometry: Arc<Geometry>,
    goal: Arc<Goal>,
    only: Option<Only>,
    mechanism: Mechanism,
    labels: Arc<StateLabels>,
}

impl Puzzle {
    /// A grid with the size, states and holes of `shape`, whose numbers do not matter.
    ///
    /// # Errors
    /// The goal is a board of another shape, joined edges would break the pattern of hexagons or triangles,
    /// or the puzzle is past the [`limits`].
    pub fn grid(shape: &Board, rules: Rules, goal: Goal) -> Result<Self> {
        Self::on_shape(shape.shape.clone(), rules, goal)
    }

    /// A grid without holes. No board is built, so the sides may be as long as [`limits::SIDE`].
    ///
    /// # Errors
    /// As for [`Puzzle::grid`] and [`Board::off`].
    pub fn rectangle(rows: usize, columns: usize, states: u8, rules: Rules, goal: Goal) -> Result<Self> {
        Self::on_shape(Shape::new(rows, columns, states)?, rules, goal)
    }

    /// A puzzle with any wiring.
    ///
    /// # Errors
    /// There is no light or no button, or the goal is not one row with a cell for each light.
    pub fn wired(wiring: Wiring, goal: Goal) -> Result<Self> {
        if wiring.lights().is_empty() || wiring.buttons().is_empty() {
            return Err(error!(EmptyWiring));
        }
        let [lights, buttons] =
            [wiring.lights(), wiring.buttons()].map(|names| Shape::new(1, names.len(), wiring.states));
        let lights = lights?;
        let buttons = buttons?;
        let effects = Effects::of_links(&lights, wiring.forward_links());
        Self::new(lights, buttons, effects, Geometry::Wired(wiring)).with_goal(goal)
    }

    /// A puzzle with this one's goal and mechanism, and another wiring of the same lights.
    ///
    /// # Errors
    /// As for [`wired`](Self::wired).
    pub fn rewired(&self, wiring: Wiring) -> Result<Self> {
        Self::wired(wiring, self.goal().clone())?.with_mechanism(self.mechanism)
    }

    /// A grid without holes, whose goal is all off.
    pub(crate) fn linked_grid(shape: Shape, links: Vec<Vec<Link>>) -> Self {
        let effects = Effects::of_links(&shape, links);
        Self::new(shape.clone(), shape, effects, Geometry::LinkedGrid)
    }

    /// The same puzzle with another goal.
    ///
    /// # Errors
    /// The goal is a board that does not [fit](Self::fits).
    pub fn with_goal(mut self, mut goal: Goal) -> Result<Self> {
        self.counted = self.lights.clone();
        if let Goal::Board(board) | Goal::Partial { board, .. } = &goal {
            fit(board, &self.lights, Role::Goal)?;
        }
        if let Goal::Partial { board, free } = &mut goal {
            check_mask(free, &self.lights, Role::Goal)?;
            self.counted = self.lights.without(|row, column| free.get(row, column) > Some(0));
            // Goals that mean the same are then equal.
            *free = Board::off(self.rows(), self.columns(), 2)?;
            for (row, column) in self
                .lights
                .cells()
                .filter(|&(row, column)| self.counted.is_hole(row, column))
            {
                free.set(row, column, 1).and_then(|()| board.set(row, column, 0))?;
            }
        }
        Self {
            goal: Arc::new(goal),
            ..self
        }
        .within_limits()
    }

    /// The same puzzle, in which every light must end in one state.
    ///
    /// # Errors
    /// There is no such state.
    pub fn with_goal_state(self, state: u8) -> Result<Self> {
        let goal = self.lights.goal_of_state(state)?;
        self.with_goal(goal)
    }

    /// The same puzzle, whose states are called otherwise. It changes no answer.
    ///
    /// # Errors
    /// The labels are for another number of states.
    pub fn with_state_labels(mut self, labels: StateLabels) -> Result<Self> {
        if labels.count() != self.states() {
            return Err(error!(StateNames {
                found: labels.count().into(),
                states: self.states()
            }));
        }
        if let Some(wiring) = self.wiring().filter(|wiring| wiring.labels != labels) {
            let mut wiring = wiring.clone();
            wiring.labels = labels.clone();
            self.geometry = Geometry::Wired(wiring).into();
        }
        self.labels = labels.into();
        Ok(self)
    }

    /// The same puzzle, with the rules of dials or sliders.
    ///
    /// # Errors
    /// The ends stop, and it is no wiring or is past [`limits::STOPPING_BUTTONS`].
    pub fn with_mechanism(self, mechanism: Mechanism) -> Result<Self> {
        if mechanism.ends() == Ends::Stop {
            if self.wiring().is_none() {
                return Err(error!(StopNeedsWiring));
            }
            if self.lights.count().max(self.buttons.count()) > limits::STOPPING_BUTTONS {
                return Err(error!(TooLargeToStop));
            }
        }
        Ok(Self { mechanism, ..self })
    }

    /// The same puzzle, in which a button is dead where `mask` has a 0 or a hole. A dead button cannot be
    /// pressed, though its light still changes.
    ///
    /// # Errors
    /// The mask has another size than the presses, or the puzzle is past the [`limits`].
    ///
    /// ```
    /// use alloff::lights::{Board, Goal, Puzzle, Rules};
    ///
    /// let whole = Puzzle::rectangle(4, 4, 2, Rules::default(), Goal::Off)?;
    /// let broken = whole.with_buttons(&Board::parse("1011/1111/1111/1111", 2)?)?;
    /// assert!(broken.is_dead(0, 1) && broken.count(&mut alloff::Control::new())?.nullity() == Some(3));
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn with_buttons(self, mask: &Board) -> Result<Self> {
        check_mask(mask, &self.buttons, Role::Buttons)?;
        Self {
            working: self.buttons.without(|row, column| mask.get(row, column) <= Some(0)),
            ..self
        }
        .within_limits()
    }

    /// The same puzzle, in which a button works only while its own light is so. Order then matters, so a
    /// solution has an [order](crate::lights::Solution::order), and methods that take presses without one fail.
    ///
    /// # Errors
    /// It is a wiring, has more than two states, or is past the [`limits`].
    pub fn with_only(self, only: Only) -> Result<Self> {
        let cells = self.rows() as u64 * self.columns() as u64;
        if self.states() != 2 || self.wiring().is_some() {
            Err(error!(OnlyNeedsGrid))
        } else if cells > limits::ORDERED_CELLS || cells * self.effects.reach() as u64 > limits::LINKS / 4 {
            Err(error!(TooLargeToOrder))
        } else {
            Ok(Self {
                only: Some(only),
                ..self
            })
        }
    }

    fn on_shape(shape: Shape, rules: Rules, goal: Goal) -> Result<Self> {
        rules.check_seams(shape.size())?;
        let effects = Effects::of_grid(&shape, &rules);
        Self::new(shape.clone(), shape, effects, Geometry::Grid(rules)).with_goal(goal)
    }

    fn new(lights: Shape, buttons: Shape, effects: Effects, geometry: Geometry) -> Self {
        let counted = lights.clone();
        let working = buttons.clone();
        let labels = match &geometry {
            Geometry::Wired(wiring) => wiring.labels.clone(),
            _ => StateLabels::from_zero(lights.states),
        };
        let effects = effects.into();
        let geometry = geometry.into();
        Self {
            lights,
            buttons,
            counted,
            working,
            effects,
            geometry,
            goal: Arc::default(),
            only: None,
            mechanism: Mechanism::default(),
            labels: labels.into(),
        }
    }

    /// A puzzle with plain sides can be counted at any size, so its limits wait until it is to be solved.
    fn within_limits(self) -> Result<Self> {
        if self.plain_sides().is_none() {
            self.check_general_size()?;
        }
        Ok(self)
    }

    /// Refuses a grid that is not plain, and is too large for the general solver.
    pub(crate) fn check_general_size(&self) -> Result<()> {
        if self.rules().is_some() && !self.is_plain() {
            self.lights.check_general_size()?;
            if self.effects.direct_links() > limits::LINKS {
                return Err(error!(TooManyGridLinks));
            }
        }
        Ok(())
    }

    /// The rows and the columns, if the puzzle is [plain](Self::is_plain) but for any joined edges.
    pub(crate) fn plain_sides(&self) -> Option<[Side; 2]> {
        let is_whole = self.counted.holes.is_none() && self.working.holes.is_none();
        self.effects.plain_sides().filter(|_| is_whole)
    }

    /// Two states and the plus rule, with no hole, wrap, dead button or free light.
    pub(crate) fn is_plain(&self) -> bool {
        self.effects.is_plain() && self.counted.holes.is_none() && self.working.holes.is_none()
    }

    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        // Every field is named, so that a new one cannot be forgotten. Those that are skipped follow from the rest, or
        // change no answer.
        let Self {
            lights,
            working,
            only,
            goal,
            effects,
            buttons: _,
            counted: _,
            geometry: _,
            mechanism,
            labels: _,
        } = self;
        let signed_links = |puzzle: &Self| puzzle.wiring().map(|wiring| wiring.links.clone());
        (lights, working, only) == (&other.lights, &other.working, &other.only)
            && *mechanism == other.mechanism
            && (!self.has_stops() || signed_links(self) == signed_links(other))
            && (Arc::ptr_eq(goal, &other.goal) || *goal == other.goal)
            && (Arc::ptr_eq(effects, &other.effects) || *effects == other.effects)
    }

    /// Whether there is a button here that cannot be pressed.
    pub fn is_dead(&self, row: usize, column: usize) -> bool {
        self.buttons.has(row, column) && self.working.is_hole(row, column)
    }

    /// Whether there is a light here that a [partial](Goal::Partial) goal lets end in any state.
    pub fn is_free(&self, row: usize, column: usize) -> bool {
        self.lights.has(row, column) && self.counted.is_hole(row, column)
    }

    /// The number of dead buttons.
    pub fn dead_buttons(&self) -> u64 {
        self.buttons.count() - self.working.count()
    }

    /// The number of free lights.
    pub fn free_lights(&self) -> u64 {
        self.lights.count() - self.counted.count()
    }

    /// The state in which a button's light must be, if there is such a rule.
    pub fn only(&self) -> Option<Only> {
        self.only
    }

    /// How its buttons work.
    pub fn mechanism(&self) -> Mechanism {
        self.mechanism
    }

    /// Whether the ends [stop](Ends::Stop).
    pub fn has_stops(&self) -> bool {
        self.mechanism().ends() == Ends::Stop
    }

    /// Whether the mechanism changes which presses work, or which are fewest. With two states that wrap, none does.
    pub fn needs_moves(&self) -> bool {
        self.has_stops() || (self.states() > 2 && self.mechanism() != Mechanism::default())
    }

    /// What the states are called.
    pub fn state_labels(&self) -> &StateLabels {
        &self.labels
    }

    /// The rows of a board of lights.
    pub fn rows(&self) -> usize {
        self.lights.rows
    }

    /// The columns of a board of lights.
    pub fn columns(&self) -> usize {
        self.lights.columns
    }

    /// The number of states of a light.
    pub fn states(&self) -> u8 {
        self.lights.states
    }

    /// The number of holes in the grid.
    pub fn holes(&self) -> u64 {
        self.rows() as u64 * self.columns() as u64 - self.lights.count()
    }

    /// The lights that end the puzzle.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// How the buttons act, unless each has links of its own, as in a wiring.
    pub fn rules(&self) -> Option<&Rules> {
        if let Geometry::Grid(rules) = &*self.geometry {
            Some(rules)
        } else {
            None
        }
    }

    /// The wiring, unless the puzzle is a grid.
    pub fn wiring(&self) -> Option<&Wiring> {
        if let Geometry::Wired(wiring) = &*self.geometry {
            Some(wiring)
        } else {
            None
        }
    }

    /// Whether `board` has this puzzle's size, states and holes.
    pub fn fits(&self, board: &Board) -> bool {
        board.shape == self.lights
    }
}

fn check_mask(mask: &Board, shape: &Shape, role: Role) -> Result<()> {
    if mask.shape.size() != shape.size() {
        return Err(error!(OtherSize {
            role,
            found: mask.shape.size(),
            wanted: shape.size()
        }));
    }
    shape.check_general_size()
}

pub(crate) fn fit(board: &Board, shape: &Shape, role: Role) -> Result<()> {
    if board.shape.size() != shape.size() {
        Err(error!(OtherSize {
            role,
            found: board.shape.size(),
            wanted: shape.size()
        }))
    } else if board.states() != shape.states {
        Err(error!(OtherStates {
            role,
            found: board.states(),
            wanted: shape.states
        }))
    } else if board.shape.holes != shape.holes {
        Err(error!(OtherHoles { role }))
    } else {
        Ok(())
    }
}
