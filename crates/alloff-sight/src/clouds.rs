//! Groups the colours of a photo, in which uneven light and glare spread each colour into a cloud.
//!
//! Clouds may touch, so no gap parts them. They are found by k-means, and kept if most colours are far nearer to their
//! own centre than to any other.

use crate::cluster::{Colour, Grouping, cheapest, distance};

const MOST_CLOUDS: usize = 4;
/// The centres have settled after this many rounds.
const ROUNDS: usize = 8;
/// Centres that are nearer than this are shades of one colour.
const LEAST_GAP: f32 = 30.0;
/// On average, a colour is nearer to its own centre than to the next by this share of the way to that next.
const LEAST_TIGHTNESS: f32 = 0.62;
/// A cloud with fewer colours than this is glare on a cell or two.
const LEAST_MEMBERS: usize = 3;
/// If a smooth slope across the board explains more than this share of the variance, it is only the lighting.
const MOST_SLOPE_SHARE: f32 = 0.45;

fn mean(colours: impl Iterator<Item = Colour> + Clone) -> Colour {
    let count = colours.clone().count().max(1) as f32;
    [0, 1, 2].map(|channel| colours.clone().map(|colour| colour[channel]).sum::<f32>() / count)
}

/// The share of the colours' variance that goes with their columns and rows.
fn slope_share(colours: &[Colour], places: &[[f32; 2]]) -> f32 {
    let middle = mean(colours.iter().copied());
    let variance: f32 = colours.iter().map(|&colour| distance(colour, middle).powi(2)).sum();
    let mut explained = 0.0;
    for axis in 0..2 {
        let centre = places.iter().map(|place| place[axis]).sum::<f32>() / places.len() as f32;
        let offsets = places.iter().map(|place| place[axis] - centre);
        let spread: f32 = offsets.clone().map(|offset| offset * offset).sum();
        for channel in 0..3 {
            let products = offsets
                .clone()
                .zip(colours)
                .map(|(offset, colour)| offset * colour[channel]);
            explained += products.sum::<f32>().powi(2) / spread.max(1.0);
        }
    }
    explained / variance.max(1.0)
}

/// The grouping into the tightest clouds, if there are any. Its margin is their tightness, which is below 1.
/// `places` has the column and the row of each colour.
pub fn group(colours: &[Colour], places: &[[f32; 2]]) -> Option<Grouping> {
    if slope_share(colours, places) > MOST_SLOPE_SHARE {
        return None;
    }
    let groupings = (2..=MOST_CLOUDS).filter_map(|clouds| into_clouds(colours, clouds));
    groupings.max_by(|one, other| one.margin.total_cmp(&other.margin))
}

fn into_clouds(colours: &[Colour], clouds: usize) -> Option<Grouping> {
    let nearest = |colour: Colour, centres: &[Colour]| cheapest(centres.iter().map(|&centre| distance(colour, centre)));
    // Each new centre starts at the colour that is farthest from the earlier ones.
    let mut centres = vec![mean(colours.iter().copied())];
    let mut labels = vec![0; colours.len()];
    while centres.len() < clouds {
        let strays = colours
            .iter()
            .zip(&labels)
            .map(|(&colour, &label)| distance(colour, centres[label]));
        centres.push(*colours.get(cheapest(strays.map(|stray| -stray)))?);
        for _ in 0..ROUNDS {
            labels = colours.iter().map(|&colour| nearest(colour, &centres)).collect();
            for (cloud, centre) in centres.iter_mut().enumerate() {
                let members = colours.iter().zip(&labels).filter(|&(_, &label)| label == cloud);
                *centre = mean(members.map(|(&colour, _)| colour));
            }
        }
    }

    let to_next = |colour: Colour, own: usize| {
        let others = (0..clouds).filter(|&cloud| cloud != own);
        others
            .map(|cloud| distance(colour, centres[cloud]))
            .fold(f32::MAX, f32::min)
    };
    let tightness =
        |(&colour, &own): (&Colour, &usize)| 1.0 - distance(colour, centres[own]) / to_next(colour, own).max(1.0);
    let grouping = Grouping {
        margin: colours.iter().zip(&labels).map(tightness).sum::<f32>() / colours.len() as f32,
        groups: clouds,
        labels,
    };
    let is_distinct =
        |cloud: usize| to_next(centres[cloud], cloud) > LEAST_GAP && grouping.size_of(cloud) >= LEAST_MEMBERS;
    (grouping.margin > LEAST_TIGHTNESS && (0..clouds).all(is_distinct)).then_some(grouping)
}
