//! A graph's nodes, with their names and their marks.

use super::{CHARACTER, FAINT, INK, MARGIN, Marks, Medium, Scene, shortened, tile_side};
use crate::picture::graph::Graph;
use crate::picture::shape::Shape;
use crate::voice::Voice;
use alloff::lights::{Board, Puzzle};
use unicode_width::UnicodeWidthStr;

/// In tiles, the distance between neighbouring nodes of a graph, and from a node's centre to its name.
const NODE_PITCH: f32 = 1.6;
const NAME_DISTANCE: f32 = 0.72;

impl<'w> Scene<'w> {
    /// `None` unless the puzzle is a [graph](crate::picture::graph) that is small enough to draw, with no list of steps.
    pub fn of_graph(puzzle: &Puzzle, start: &Board, marks: Marks, caption: &str, voice: Voice<'w>) -> Option<Self> {
        let tile = tile_side(puzzle).filter(|_| !puzzle.has_stops() && !matches!(marks, Marks::Steps(_)))?;
        let wiring = puzzle.wiring()?;
        let graph = Graph::of(wiring)?;
        let mut scene = Self::empty(Medium::File { caption }, voice);
        scene.key(puzzle, marks);

        let names: Vec<String> = wiring.lights().iter().map(|name| shortened(name)).collect();
        let widest = names.iter().map(|name| name.width() * CHARACTER).max().unwrap_or(0);
        let radius = graph.radius(NODE_PITCH * tile as f32);
        // From the middle to the edge of the picture. The names stand outside the circle.
        let reach = [tile + widest, tile].map(|beyond| radius as usize + beyond);
        let middle = [MARGIN + reach[0], scene.height + reach[1]];
        let directions = graph.directions();
        let at = |node: usize, distance: [f32; 2]| {
            [0, 1].map(|axis| middle[axis] as f32 + directions[node][axis] * distance[axis])
        };
        let centres: Vec<_> = (0..names.len()).map(|node| at(node, [radius; 2])).collect();
        scene.shapes.extend(graph.edges(&centres, tile as f32 / 2.0, FAINT));
        let past_node = radius + tile as f32 * NAME_DISTANCE;
        for (node, name) in names.iter().enumerate() {
            let [x, y] = centres[node].map(|at| at as usize);
            let state = start.get(0, node).unwrap_or(0);
            let disc = |colour| Shape::Square {
                x: x - tile / 2,
                y: y - tile / 2,
                side: tile,
                radius: tile / 2,
                colour,
            };
            let room = tile * 3 / 4;
            scene.light(disc, [x, y], room, state, puzzle.state_labels());
            if puzzle.is_free(0, node) {
                scene.free_sign([x, y], room, state);
            }
            if let Marks::Counts(counts) = marks
                && let Some(times @ 1..) = counts.board.get(0, node)
            {
                scene.press_on([x, y], room, counts.number(times), start.states());
            }
            let [x, y] = at(node, [past_node + (name.width() * CHARACTER) as f32 / 2.0, past_node]);
            scene.label(x as usize, y as usize, name, INK);
        }
        scene.width = scene.width.max(middle[0] + reach[0] + MARGIN);
        scene.height = middle[1] + reach[1] + MARGIN;
        Some(scene)
    }
}
