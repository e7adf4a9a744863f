//! The fewest presses with two states, where no button reaches more than two lights.
//!
//! Each button is an edge between its lights. One that reaches a single light joins it to one more, the *outside*. A
//! solution is then a set of edges that meets each wrong light an odd number of times, and each other light an even
//! number (a T-join). The least such set is a least [perfect matching](crate::algebra::matching) in a larger graph:
//! - Each button has a vertex at either end, its *ports*, and an edge of weight 1 between them. To match it is to press.
//! - The ports of a light can be matched among themselves for nothing, so an even number are left unpressed. The light
//!   has a spare vertex among them if it needs that to be an odd number.
//!
//! Time: about the buttons times the longest path in the answer, at worst. Verified against walking every solution, and
//! against the other exact methods.

use super::links::Links;
use super::part::Best;
use super::tracker::Tracker;
use super::whole::working_places;
use crate::algebra::matching::Matching;
use crate::algebra::vector::Vector;
use crate::control::Run;
use crate::lights::model::Puzzle;

/// What it costs to put a button into a matching, in word operations.
const WORK_PER_BUTTON: usize = 256;
/// The most vertices of a light that are all joined to each other. A light with more has a chain of such groups.
const GROUP: usize = 6;

/// A puzzle as a graph.
pub struct Graph {
    /// Where the buttons are on the board, in order.
    places: Vec<u32>,
    links: Links,
}

impl Graph {
    /// `None` if the puzzle is no graph.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.states() != 2 || puzzle.effects.reach() > 2 {
            return None;
        }
        let places = working_places(puzzle)?;
        let links = Links::to_lights(puzzle, &places)?;
        Some(Self { places, links })
    }

    /// Replaces a solution with the lightest. Of those, it takes one that leaves the first of the places in
    /// `tie_breakers` unpressed if it can, then the second, and so on.
    pub fn lighten(&self, puzzle: &Puzzle, tie_breakers: &[usize], presses: &mut Vector, tracker: &mut Tracker) -> Run {
        let mut best = Best::new(presses.gather(&self.places));
        tracker.tell(|listener| listener.enter_part(&self.places));
        let targets = self.links.targets(puzzle, &best.presses);
        let outcome = self.search(&targets, tie_breakers, &mut best, tracker);
        presses.scatter(&self.places, &best.presses);
        outcome
    }

    fn search(&self, targets: &[Vec<u8>], tie_breakers: &[usize], best: &mut Best, tracker: &mut Tracker) -> Run {
        let mut settled = vec![None; self.places.len()];
        self.offer_lightest(targets, &settled, best, tracker)?;
        tracker.finished();
        for &place in tie_breakers {
            let button = self.places.partition_point(|&earlier| (earlier as usize) < place);
            if best.presses.get(button) == 1 {
                settled[button] = Some(0);
                self.offer_lightest(targets, &settled, best, tracker)?;
            }
            settled[button] = Some(best.presses.get(button));
        }
        Ok(())
    }

    /// Offers the lightest presses for each target, among those that keep to the presses that are `settled`.
    fn offer_lightest(
        &self,
        targets: &[Vec<u8>],
        settled: &[Option<u8>],
        best: &mut Best,
        tracker: &mut Tracker,
    ) -> Run {
        let is_free = |&button: &usize| settled[button].is_none() && !self.links.buttons[button].is_empty();
        let free: Vec<usize> = (0..settled.len()).filter(is_free).collect();
        for target in targets {
            tracker.tick(WORK_PER_BUTTON * free.len())?;
            let mut presses = Vector::from_values(2, settled.iter().map(|presses| presses.unwrap_or(0)));
            let made = self.links.sums_of(&presses);
            let wrong = target.iter().zip(made).map(|(target, made)| target ^ made).collect();
            let matching = self.matching_for(&free, wrong);
            if let Some(is_matched) = matching.least_perfect(&mut |work| tracker.tick(work))? {
                for (&button, is_pressed) in free.iter().zip(is_matched) {
                    presses.set(button, is_pressed.into());
                }
                best.offer(&presses, tracker);
            }
        }
        Ok(())
    }

    /// The graph in which these buttons, as its first edges, must change each light that is `wrong`.
    fn matching_for(&self, buttons: &[usize], mut wrong: Vec<u8>) -> Matching {
        let outside = wrong.len();
        // Every edge has two ends, so this is no condition.
        wrong.push(wrong.iter().fold(0, |parity, light| parity ^ light));
        let mut matching = Matching::default();
        let mut ports = vec![Vec::new(); wrong.len()];
        for &button in buttons {
            let mut lights = self.links.buttons[button].iter().map(|&(light, _)| light as usize);
            let ends = [matching.add_vertex(), matching.add_vertex()];
            for end in ends {
                ports[lights.next().unwrap_or(outside)].push(end);
            }
            matching.add_edge(ends, 1);
        }
        for (mut vertices, wrong) in ports.into_iter().zip(wrong) {
            if vertices.len() % 2 != usize::from(wrong) {
                vertices.push(matching.add_vertex());
            }
            join_freely(vertices, &mut matching);
        }
        matching
    }
}

/// Adds edges of no weight, by which any even number of these vertices can be matched among themselves.
fn join_freely(mut vertices: Vec<u32>, matching: &mut Matching) {
    while vertices.len() > GROUP {
        // The edge between two new vertices carries an odd one out from this group to the next.
        let link = [matching.add_vertex(), matching.add_vertex()];
        let mut group = vertices.split_off(vertices.len() + 1 - GROUP);
        group.push(link[0]);
        join_all(&group, matching);
        matching.add_edge(link, 0);
        vertices.push(link[1]);
    }
    join_all(&vertices, matching);
}

fn join_all(vertices: &[u32], matching: &mut Matching) {
    for (i, &one) in vertices.iter().enumerate() {
        for &other in &vertices[..i] {
            matching.add_edge([one, other], 0);
        }
    }
}
