//! How a person says which of a picture's states they mean, and which colour of the picture that is.

use super::colours::{Colour, Named, Shade};
use super::fault::ShotFault;
use crate::fault::Result;
use crate::option::{Context, Form, Kind, Type};
use crate::value::Value;
use alloff::Quoted;
use alloff_sight::Sighting;

const SHADES: [(&str, Shade); 4] = [
    ("lighter", Shade::Lighter),
    ("darker", Shade::Darker),
    ("较亮的", Shade::Lighter),
    ("较暗的", Shade::Darker),
];
const MOST_SWATCHES: usize = 12;
/// It is dearer than any two colours are apart, and a dozen of it still fit in a cost.
const COST_OF_ANOTHER_CELL: u32 = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Swatch {
    Colour(Colour),
    /// Such as `darker grey`.
    Shade(Named),
    /// Whatever this cell shows, from 0. Symbols have no colours to be called by.
    Cell {
        row: usize,
        column: usize,
    },
}

impl Swatch {
    /// A colour, or a cell as `r2c3`.
    fn parse(word: &str) -> Result<Self> {
        let word = word.trim();
        let cell = || {
            let (row, column) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            let [row, column] = [row, column].map(|number| number.parse::<usize>().ok()?.checked_sub(1));
            Some(Self::Cell {
                row: row?,
                column: column?,
            })
        };
        let shade = || {
            let word = word.to_lowercase();
            let (shade, name) = SHADES
                .iter()
                .find_map(|&(prefix, shade)| Some((Some(shade), word.strip_prefix(prefix)?)))?;
            let colour = Colour::parse(name)?;
            Some(Self::Shade(Named { colour, shade }))
        };
        let swatch = cell().or_else(shade).or_else(|| Colour::parse(word).map(Self::Colour));
        swatch.ok_or_else(|| {
            ShotFault::UnknownColour {
                name: Quoted::new(word),
            }
            .into()
        })
    }

    /// For each colour of a picture, how badly this fits it.
    pub(super) fn costs(self, sighting: &Sighting) -> Result<Vec<u32>> {
        let Sighting {
            frame, cells, colours, ..
        } = sighting;
        match self {
            Self::Colour(colour) => Ok(colours.iter().map(|&found| colour.distance(Colour(found))).collect()),
            Self::Shade(wanted) => {
                let found = Vec::from_iter(colours.iter().copied().map(Colour));
                let is_meant = |named: Named| named.shade == wanted.shade && named.names() == wanted.names();
                let cost = |colour: &Colour| u32::from(!is_meant(colour.among(&found))) * COST_OF_ANOTHER_CELL;
                let costs = Vec::from_iter(found.iter().map(cost));
                if costs.contains(&0) {
                    return Ok(costs);
                }
                let found = colours.clone();
                Err(ShotFault::NoSuchColour { name: wanted, found }.into())
            }
            Self::Cell { row, column } => {
                let shown = (row < frame.rows && column < frame.columns).then(|| cells[row * frame.columns + column]);
                let shown = shown.flatten().ok_or(ShotFault::NoSuchCell { row, column })?;
                let cost = |found| {
                    if found == usize::from(shown) {
                        0
                    } else {
                        COST_OF_ANOTHER_CELL
                    }
                };
                Ok((0..colours.len()).map(cost).collect())
            }
        }
    }

    /// The place of the picture's colour that it means. One that has the same name comes before one that is nearer,
    /// since a vivid pink is farther from the usual pink than a dull mauve is.
    pub(super) fn nearest(self, sighting: &Sighting) -> Result<usize> {
        let costs = self.costs(sighting)?;
        let has_other_name = |found: usize| match self {
            Self::Colour(colour) => colour.names() != Colour(sighting.colours[found]).names(),
            Self::Shade(_) | Self::Cell { .. } => false,
        };
        let is_far = |found: usize| self.check_near(found, sighting).is_err();
        let best = (0..costs.len()).min_by_key(|&found| (is_far(found), has_other_name(found), costs[found]));
        let best = best.unwrap_or(0);
        self.check_near(best, sighting).map(|()| best)
    }

    /// Refuses a colour that cannot mean the picture's colour at this place.
    fn check_near(self, found: usize, sighting: &Sighting) -> Result<()> {
        match self {
            Self::Colour(name) if !name.may_mean(Colour(sighting.colours[found])) => {
                let found = sighting.colours.clone();
                let name = name.among(&[]);
                Err(ShotFault::NoSuchColour { name, found }.into())
            }
            _ => Ok(()),
        }
    }
}

impl Kind for Swatch {
    const TYPE: Type = Type::new(Form::Word, "str", "string");

    fn read(value: Value, context: Context) -> Result<Self> {
        Self::parse(&String::read(value, context)?)
    }
}

/// Distinct ones: in a list, or in text with commas between them.
impl Kind for Vec<Swatch> {
    const TYPE: Type = Type::new(Form::Word, "Sequence[str] | str", "readonly string[] | string");

    fn read(value: Value, context: Context) -> Result<Self> {
        let mut swatches = Self::new();
        for part in value.flattened() {
            for word in String::read(part, context)?.split([',', '，', '、']) {
                swatches.push(Swatch::parse(word)?);
            }
        }
        let has_repeat = || (1..swatches.len()).any(|i| swatches[..i].contains(&swatches[i]));
        let is_list = (2..=MOST_SWATCHES).contains(&swatches.len()) && !has_repeat();
        if is_list {
            Ok(swatches)
        } else {
            Err(ShotFault::ColourList { most: MOST_SWATCHES }.into())
        }
    }
}

/// The colour of each state, and the state of each colour found. While there are states enough, no two
/// colours share one: `green,black` fits two dark greens, though both are nearer to black.
pub(super) fn matched(sighting: &Sighting, given: &[Swatch]) -> Result<(Vec<Colour>, Vec<u8>)> {
    let costs: Vec<Vec<u32>> = given
        .iter()
        .map(|swatch| swatch.costs(sighting))
        .collect::<Result<_>>()?;
    let found = sighting.colours.len();
    let nearest_state = |colour: usize| (0..given.len()).min_by_key(|&state| costs[state][colour]).unwrap_or(0);
    let states = match cheapest(found, &costs, 0) {
        Some((_, states)) => states,
        None => (0..found).map(nearest_state).collect(),
    };
    let mut shown = Vec::new();
    for (state, &swatch) in given.iter().enumerate() {
        let own = (0..found).find(|&colour| states[colour] == state && costs[state][colour] < COST_OF_ANOTHER_CELL);
        shown.push(match (own, swatch) {
            (Some(colour), _) => swatch
                .check_near(colour, sighting)
                .map(|()| Colour(sighting.colours[colour]))?,
            (None, Swatch::Colour(colour) | Swatch::Shade(Named { colour, .. })) => colour,
            (None, Swatch::Cell { row, column }) => return Err(ShotFault::CellLikeAnother { row, column }.into()),
        });
    }
    Ok((shown, states.iter().map(|&state| state as u8).collect()))
}

/// The least total cost at which each of the first `colours` has a state of its own, among those that are not `taken`.
fn cheapest(colours: usize, costs: &[Vec<u32>], taken: u32) -> Option<(u32, Vec<usize>)> {
    let Some(last) = colours.checked_sub(1) else {
        return Some((0, Vec::new()));
    };
    let with = |state: usize| {
        let (cost, mut states) = cheapest(last, costs, taken | 1 << state)?;
        states.push(state);
        Some((cost + costs[state][last], states))
    };
    (0..costs.len())
        .filter(|state| taken >> state & 1 == 0)
        .filter_map(with)
        .min()
}
