//! Named lights and buttons, wired in any way.

use super::board::{Shape, check_states};
use super::{Board, Goal};
use crate::Quoted;
use crate::error::detail::{Item, Size};
use crate::error::{Error, Result, error};
use crate::limits;
use crate::text::{count, is_range};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Named lights, and named buttons that each advance any of them.
///
/// ```
/// use alloff::lights::{Board, Goal, Puzzle, Solver, Wiring};
///
/// let mut wiring = Wiring::new(4, ["A", "B"])?;
/// wiring.add_button("left", ["A", "B", "B"])?;
/// let solver = Solver::new(&Puzzle::wired(wiring, Goal::Off)?)?;
/// let outcome = solver.solve_any(&Board::parse("32", 4)?)?;
/// assert_eq!(outcome.presses().map(Board::total), Some(1));
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Wiring {
    pub(crate) states: u8,
    pub(crate) lights: Names,
    pub(crate) buttons: Names,
    /// For each button, its links in the order of the lights.
    pub(crate) links: Arc<Vec<Vec<Link>>>,
    link_count: u64,
    /// From state 0, or none.
    state_names: Vec<String>,
    layout: Option<Layout>,
    pub(crate) is_learnt: bool,
}

/// The grid on which a wiring's lights are drawn. It changes no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The size of the grid.
    pub size: Size,
    /// For each cell in reading order, its light's place among the [names](Wiring::lights), or `None` for a gap.
    pub lights: Vec<Option<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Link {
    pub light: u32,
    /// From 1 to one less than the states.
    pub steps: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Names {
    item: Item,
    ordered: Vec<String>,
    numbers: BTreeMap<String, u32>,
}

fn check_name(name: &str, item: Item) -> Result<()> {
    let is_bad = name.is_empty() || name.trim() != name || name.chars().any(char::is_control);
    if is_bad {
        Err(error!(BadName {
            item,
            name: Quoted::new(name)
        }))
    } else {
        Ok(())
    }
}

impl Names {
    fn new(item: Item) -> Self {
        Self {
            item,
            ordered: Vec::new(),
            numbers: BTreeMap::new(),
        }
    }

    fn push(&mut self, name: &str) -> Result<()> {
        check_name(name, self.item)?;
        if self.ordered.len() as u64 == limits::BUTTONS {
            return Err(error!(TooManyNames { item: self.item }));
        }
        if self.number(name).is_some() {
            return Err(error!(RepeatedName {
                item: self.item,
                name: Quoted::new(name)
            }));
        }
        self.numbers.insert(name.to_owned(), self.ordered.len() as u32);
        self.ordered.push(name.to_owned());
        Ok(())
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).map(|&number| number as usize)
    }

    pub fn find(&self, name: &str) -> Result<usize> {
        self.number(name).ok_or_else(|| self.unknown(name))
    }

    pub fn unknown(&self, name: &str) -> Error {
        if self.item == Item::Light && is_range(name) {
            return error!(RangeOfLights {
                typed: Quoted::new(name)
            });
        }
        error!(UnknownName {
            item: self.item,
            name: Quoted::new(name),
            known: Quoted::list(&self.ordered)
        })
    }
}

impl Wiring {
    /// Lights with these names, and no buttons yet.
    ///
    /// # Errors
    /// Fewer than 2 states; more than [`limits::BUTTONS`] lights; or a name that is repeated, is
    /// empty, has a space at one end or holds a control character.
    pub fn new(states: u8, lights: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        check_states(states)?;
        let mut wiring = Self {
            states,
            lights: Names::new(Item::Light),
            buttons: Names::new(Item::Button),
            links: Arc::default(),
            link_count: 0,
            state_names: Vec::new(),
            layout: None,
            is_learnt: false,
        };
        for name in lights {
            wiring.add_light(name.as_ref())?;
        }
        Ok(wiring)
    }

    pub(crate) fn add_light(&mut self, name: &str) -> Result<()> {
        self.lights.push(name)
    }

    /// Adds a button that advances exactly these lights. A light named twice advances by 2.
    ///
    /// # Errors
    /// An unknown light, a name that [`Wiring::new`] would refuse, or one of the [`limits`].
    pub fn add_button(&mut self, name: &str, lights: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
        // One more than the limit is enough to be refused.
        let lights = lights.into_iter().take(limits::LINKS as usize + 1);
        let steps = lights
            .map(|light| Ok((self.lights.find(light.as_ref())?, 1)))
            .collect::<Result<_>>()?;
        self.add_steps(name, steps)
    }

    /// Adds a button that advances these lights by these steps. A light may come several times.
    pub(crate) fn add_steps(&mut self, name: &str, mut steps: Vec<(usize, u8)>) -> Result<()> {
        if self.link_count + steps.len() as u64 > limits::LINKS {
            return Err(error!(TooManyLinks));
        }
        self.buttons.push(name)?;
        self.link_count += steps.len() as u64;
        steps.sort_unstable();
        let link = |run: &[(usize, u8)]| {
            let total: usize = run.iter().map(|&(_, steps)| usize::from(steps)).sum();
            Link {
                light: run[0].0 as u32,
                steps: (total % usize::from(self.states)) as u8,
            }
        };
        let links = steps
            .chunk_by(|a, b| a.0 == b.0)
            .map(link)
            .filter(|link| link.steps > 0)
            .collect();
        Arc::make_mut(&mut self.links).push(links);
        Ok(())
    }

    /// Names the next state.
    pub(crate) fn name_state(&mut self, name: &str) -> Result<()> {
        check_name(name, Item::State)?;
        if self.state_names.iter().any(|known| known == name) {
            return Err(error!(RepeatedName {
                item: Item::State,
                name: Quoted::new(name)
            }));
        }
        self.state_names.push(name.to_owned());
        Ok(())
    }

    /// Each light that a button advances, and by how many steps. Both are given by their places among
    /// the names. A button that does not exist has no links.
    ///
    /// ```
    /// let mut wiring = alloff::lights::Wiring::new(4, ["A", "B", "C"])?;
    /// wiring.add_button("left", ["C", "A", "C"])?;
    /// assert_eq!(wiring.links(0).collect::<Vec<_>>(), [(0, 1), (2, 2)]);
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn links(&self, button: usize) -> impl Iterator<Item = (usize, u8)> {
        self.links
            .get(button)
            .into_iter()
            .flatten()
            .map(|link| (link.light as usize, link.steps))
    }

    /// The names of the lights, in the order of a board's columns.
    pub fn lights(&self) -> &[String] {
        &self.lights.ordered
    }

    /// The names of the buttons, in the order of the columns of the presses.
    pub fn buttons(&self) -> &[String] {
        &self.buttons.ordered
    }

    /// The names of the states, from state 0. It is empty if they have none.
    pub fn state_names(&self) -> &[String] {
        &self.state_names
    }

    /// The same wiring, with a name for each state from state 0.
    ///
    /// # Errors
    /// There are more or fewer names than states, or a name that [`Wiring::new`] would refuse.
    pub fn with_state_names(mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        self.state_names.clear();
        for name in names.into_iter().take(limits::STATES as usize + 1) {
            self.name_state(name.as_ref())?;
        }
        let found = self.state_names.len();
        if found != usize::from(self.states) {
            return Err(error!(StateNames {
                found,
                states: self.states
            }));
        }
        Ok(self)
    }

    /// Where the lights are drawn, if that was given.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// The same wiring, drawn on a grid. For each cell in reading order, `lights` has the place of a light among the
    /// [names](Self::lights), or `None` for a gap.
    ///
    /// # Errors
    /// The cells do not fill the grid, or do not hold each light exactly once.
    pub fn with_layout(self, size: Size, lights: Vec<Option<usize>>) -> Result<Self> {
        let mut places_of = vec![0; self.lights().len()];
        for &light in lights.iter().flatten() {
            let places = places_of.get_mut(light);
            *places.ok_or_else(|| {
                error!(NoSuchCell {
                    item: Item::Light,
                    row: 0,
                    column: light
                })
            })? += 1;
        }
        if let Some(light) = places_of.iter().position(|&places| places != 1) {
            return Err(error!(LaidOutTimes {
                name: Quoted::new(&self.lights()[light]),
                times: places_of[light]
            }));
        }
        Shape::new(size.rows, size.columns, self.states)?.check_general_size()?;
        if size.rows * size.columns != lights.len() {
            return Err(error!(CellCount { size }));
        }
        Ok(Self {
            layout: Some(Layout { size, lights }),
            ..self
        })
    }

    /// Whether some buttons were learnt by watching presses, so that the game may have others.
    pub fn is_learnt(&self) -> bool {
        self.is_learnt
    }

    /// The place of a light among the [names](Self::lights).
    ///
    /// # Errors
    /// No light has that name.
    pub fn find_light(&self, name: &str) -> Result<usize> {
        self.lights.find(name)
    }

    /// The place of a button among the [names](Self::buttons).
    ///
    /// # Errors
    /// No button has that name.
    pub fn find_button(&self, name: &str) -> Result<usize> {
        self.buttons.find(name)
    }

    /// The state that a word stands for: its name, its number, or `on` or `off`.
    ///
    /// # Errors
    /// The word is none of those.
    pub fn find_state(&self, word: &str) -> Result<u8> {
        let names = &self.state_names;
        let unnamed = || match word.to_ascii_lowercase().as_str() {
            "off" | "false" => Some(0),
            "on" | "true" => Some(usize::from(self.states) - 1),
            digits => count(digits).filter(|&state| state < self.states.into()),
        };
        match names.iter().position(|name| name == word).or_else(unnamed) {
            Some(state) => Ok(state as u8),
            None if names.is_empty() => Err(error!(UnnamedState {
                typed: Quoted::new(word),
                states: self.states
            })),
            None => Err(error!(UnknownName {
                item: Item::State,
                name: Quoted::new(word),
                known: Quoted::list(names)
            })),
        }
    }

    /// The goal that has every light in the state with this name.
    pub fn goal_of_state(&self, name: &str) -> Option<Goal> {
        Some(match self.state_names.iter().position(|known| known == name)? as u8 {
            0 => Goal::Off,
            state if state == self.states - 1 => Goal::On,
            state => Goal::Board(self.board(vec![Some(state); self.lights().len()]).ok()?),
        })
    }

    /// A board from the state of each light, in the order of the [names](Self::lights).
    ///
    /// # Errors
    /// A light has no state, which the error names; a state is too high; or there are more states than lights.
    pub fn board(&self, states: Vec<Option<u8>>) -> Result<Board> {
        let lights = self.lights();
        match (0..lights.len()).find(|&light| states.get(light).is_none_or(Option::is_none)) {
            Some(light) => Err(error!(LightWithoutState {
                name: Quoted::new(&lights[light])
            })),
            None => Board::from_cells(1, lights.len(), self.states, states),
        }
    }
}
