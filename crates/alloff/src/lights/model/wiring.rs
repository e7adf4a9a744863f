//! Named lights and buttons, wired in any way.

use super::board::{Shape, check_states};
use super::name::check_name;
use super::{Board, Goal, StateLabels};
use crate::error::terms::{Item, Size};
use crate::error::{Error, Result, error};
use crate::text::is_range;
use crate::{Quoted, limits, visible};
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

/// Named lights, and named buttons that each advance any of them.
///
/// ```
/// use alloff::lights::{Board, Goal, Puzzle, Solver, Wiring};
///
/// let mut wiring = Wiring::new(4, ["A", "B"])?;
/// wiring.add_button("left", ["A", "B", "B"])?;
/// let solver = Solver::new(&Puzzle::wired(wiring, Goal::Off)?)?;
/// let outcome = solver.solve(&Board::parse("32", 4)?, &mut alloff::Control::new())?;
/// assert_eq!(outcome.presses().map(Board::total), Some(1));
/// # Ok::<(), alloff::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Wiring {
    pub(crate) states: u8,
    pub(crate) lights: Names,
    pub(crate) buttons: Names,
    /// For each button, each light that it moves and the steps, in the order of the lights.
    pub(crate) links: Arc<Vec<Vec<(u32, i64)>>>,
    link_count: u64,
    pub(crate) labels: StateLabels,
    layout: Option<Layout>,
    pub(crate) is_learnt: bool,
    /// The buttons whose links are not known. They are stored with none.
    pub(crate) unknown: BTreeSet<usize>,
    has_own_buttons: bool,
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

/// What a press does to one light where the states wrap.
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
    /// The place of each name among those.
    numbers: HashTable<u32>,
    hasher: RandomState,
}

impl Names {
    fn new(item: Item) -> Self {
        Self {
            item,
            ordered: Vec::new(),
            numbers: HashTable::new(),
            hasher: RandomState::new(),
        }
    }

    fn push(&mut self, name: &str) -> Result<()> {
        let name = &*visible(name);
        check_name(name, self.item)?;
        if self.ordered.len() as u64 == limits::BUTTONS {
            return Err(error!(TooManyNames { item: self.item }));
        }
        let known = |&number: &u32| self.ordered[number as usize].as_str();
        let rehash = |number: &u32| self.hasher.hash_one(known(number));
        let entry = self
            .numbers
            .entry(self.hasher.hash_one(name), |number| known(number) == name, rehash);
        let Entry::Vacant(entry) = entry else {
            return Err(error!(RepeatedName {
                item: self.item,
                name: Quoted::new(name)
            }));
        };
        entry.insert(self.ordered.len() as u32);
        self.ordered.push(name.to_owned());
        Ok(())
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        let name = &*visible(name);
        let is_it = |&number: &u32| self.ordered[number as usize] == name;
        self.numbers
            .find(self.hasher.hash_one(name), is_it)
            .map(|&number| number as usize)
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
    /// Lights with these names, and no buttons yet. Here and below, only the [visible] part of a name counts.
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
            labels: StateLabels::from_zero(states),
            layout: None,
            is_learnt: false,
            unknown: BTreeSet::new(),
            has_own_buttons: false,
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
        self.add_button_with_steps(name, lights.into_iter().map(|light| (light, 1)))
    }

    /// Adds a button that moves each of these lights by some steps, which are negative for backwards. The steps of a
    /// light that is named twice add up.
    ///
    /// # Errors
    /// As for [`add_button`](Self::add_button).
    ///
    /// ```
    /// let mut wiring = alloff::lights::Wiring::new(4, ["A", "B"])?;
    /// wiring.add_button_with_steps("left", [("A", 2), ("B", -1)])?;
    /// assert_eq!(wiring.links(0).collect::<Vec<_>>(), [(0, 2), (1, -1)]);
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn add_button_with_steps(
        &mut self,
        name: &str,
        steps: impl IntoIterator<Item = (impl AsRef<str>, i64)>,
    ) -> Result<()> {
        // One more than the limit is enough to be refused.
        let steps = steps
            .into_iter()
            .take(limits::LINKS as usize + 1)
            .map(|(light, steps)| Ok((self.lights.find(light.as_ref())?, steps)))
            .collect::<Result<_>>()?;
        self.add_steps(name, steps)
    }

    /// Adds a button that moves the lights at these places by these steps. A light may come several times.
    pub(crate) fn add_steps(&mut self, name: &str, mut steps: Vec<(usize, i64)>) -> Result<()> {
        if self.link_count + steps.len() as u64 > limits::LINKS {
            return Err(error!(TooManyLinks));
        }
        self.buttons.push(name)?;
        self.link_count += steps.len() as u64;
        steps.sort_unstable();
        let mut links = Vec::with_capacity(steps.len());
        for same_light in steps.chunk_by(|a, b| a.0 == b.0) {
            let light = same_light[0].0 as u32;
            let total: i128 = same_light.iter().map(|&(_, steps)| i128::from(steps)).sum();
            let states = i128::from(self.states);
            // A total past 64 bits keeps its sign and its remainder, and is still further than from end to end.
            let total = i64::try_from(total).unwrap_or((total.signum() * states + total % states) as i64);
            if total != 0 {
                links.push((light, total));
            }
        }
        Arc::make_mut(&mut self.links).push(links);
        Ok(())
    }

    /// Adds a button whose links are not known. No answer presses it, and so none is called the fewest or impossible.
    ///
    /// # Errors
    /// As for [`add_button`](Self::add_button).
    pub fn add_unknown_button(&mut self, name: &str) -> Result<()> {
        self.add_steps(name, Vec::new())?;
        self.unknown.insert(self.buttons().len() - 1);
        Ok(())
    }

    /// Whether a button, given by its place, was [added as unknown](Self::add_unknown_button).
    pub fn is_unknown(&self, button: usize) -> bool {
        self.unknown.contains(&button)
    }

    /// # Errors
    /// The links of some button are not known.
    pub fn check_known(&self) -> Result<()> {
        if self.unknown.is_empty() {
            return Ok(());
        }
        let buttons = Quoted::list(self.unknown.iter().map(|&button| &self.buttons()[button]));
        Err(error!(LinksUnknown { buttons }))
    }

    /// The same lights, with no buttons yet.
    pub(crate) fn without_buttons(&self) -> Self {
        Self {
            lights: self.lights.clone(),
            buttons: Names::new(Item::Button),
            links: Arc::default(),
            link_count: 0,
            labels: self.labels.clone(),
            layout: self.layout.clone(),
            unknown: BTreeSet::new(),
            ..*self
        }
    }

    /// The same wiring, in which each light is a button that moves itself, as the sliders of a lock are.
    ///
    /// Buttons are matched with lights by name, or else in order. One that does not move its own light then moves it a
    /// step. A light that had no button gets one that moves only itself, or if `are_rest_unknown`, an unknown one.
    ///
    /// # Errors
    /// The buttons have other names than the lights, and are not as many.
    ///
    /// ```
    /// let mut wiring = alloff::lights::Wiring::new(7, ["A", "B"])?;
    /// wiring.add_button_with_steps("B", [("A", -1)])?;
    /// let lock = wiring.with_own_buttons(false)?;
    /// assert_eq!([0, 1].map(|button| Vec::from_iter(lock.links(button))), [vec![(0, 1)], vec![(0, -1), (1, 1)]]);
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn with_own_buttons(&self, are_rest_unknown: bool) -> Result<Self> {
        let stranger = self.buttons().iter().find(|name| self.lights.number(name).is_none());
        if stranger.is_some() && self.buttons().len() != self.lights().len() {
            return Err(error!(NotOwnButtons {
                buttons: Quoted::list(self.buttons()),
                lights: Quoted::list(self.lights())
            }));
        }
        let mut own = self.without_buttons();
        own.has_own_buttons = true;
        own.is_learnt = false;
        for (light, light_name) in self.lights().iter().enumerate() {
            let button = stranger.map_or(self.buttons.number(light_name), |_| Some(light));
            let name = button.map_or(light_name, |button| &self.buttons()[button]);
            if button.map_or(are_rest_unknown, |button| self.is_unknown(button)) {
                own.add_unknown_button(name)?;
                continue;
            }
            let mut steps = Vec::from_iter(button.into_iter().flat_map(|button| self.links(button)));
            if steps.iter().all(|&(moved, _)| moved != light) {
                steps.push((light, 1));
            }
            own.add_steps(name, steps)?;
        }
        Ok(own)
    }

    /// Whether each button is the light in its own place: see [`with_own_buttons`](Self::with_own_buttons).
    pub fn has_own_buttons(&self) -> bool {
        self.has_own_buttons && self.buttons().len() == self.lights().len()
    }

    /// The links of each button, as steps forwards round the states.
    pub(crate) fn forward_links(&self) -> Vec<Vec<Link>> {
        let forwards = |&(light, steps): &(u32, i64)| {
            let steps = steps.rem_euclid(self.states.into()) as u8;
            (steps != 0).then_some(Link { light, steps })
        };
        let of_button = |links: &Vec<_>| links.iter().filter_map(forwards).collect();
        self.links.iter().map(of_button).collect()
    }

    /// Each light that a button moves, and by how many steps, which are negative for backwards. Buttons and lights are
    /// given by their places among the names. A button that does not exist has no links.
    ///
    /// ```
    /// let mut wiring = alloff::lights::Wiring::new(4, ["A", "B", "C"])?;
    /// wiring.add_button("left", ["C", "A", "C"])?;
    /// assert_eq!(wiring.links(0).collect::<Vec<_>>(), [(0, 1), (2, 2)]);
    /// # Ok::<(), alloff::Error>(())
    /// ```
    pub fn links(&self, button: usize) -> impl Iterator<Item = (usize, i64)> {
        let links = self.links.get(button).into_iter().flatten();
        links.map(|&(light, steps)| (light as usize, steps))
    }

    /// The names of the lights, in the order of a board's columns.
    pub fn lights(&self) -> &[String] {
        &self.lights.ordered
    }

    /// The names of the buttons, in the order of the columns of the presses.
    pub fn buttons(&self) -> &[String] {
        &self.buttons.ordered
    }

    /// What the states are called.
    pub fn state_labels(&self) -> &StateLabels {
        &self.labels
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

    /// The goal that has every light in the state with this name.
    pub fn goal_of_state(&self, name: &str) -> Option<Goal> {
        let state = self.labels.names().iter().position(|known| *known == visible(name))? as u8;
        let lights = Shape::new(1, self.lights().len().max(1), self.states).ok()?;
        lights.goal_of_state(state).ok()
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
