//! Places a graph's nodes on a circle, and draws its edges.
//!
//! A wiring is a *graph* if it has no layout, and each light has a button of the same name that advances it and its
//! neighbours by one step.

use super::shape::{Colour, Shape};
use alloff::lights::Wiring;
use std::f32::consts::TAU;

/// Half the width of an edge, in pixels.
const HALF_WIDTH: f32 = 1.0;
/// The length of an arrow's head, and its width.
const HEAD: f32 = 14.0;

type Point = [f32; 2];

pub struct Graph {
    /// For each node, the other nodes that its button reaches, in rising order.
    neighbours: Vec<Vec<usize>>,
}

impl Graph {
    pub fn of(wiring: &Wiring) -> Option<Self> {
        if wiring.layout().is_some() || wiring.lights() != wiring.buttons() {
            return None;
        }
        let neighbours_of = |node: usize| {
            let states = i64::from(wiring.state_labels().count());
            let changes = wiring
                .links(node)
                .map(|(light, steps)| (light, steps.rem_euclid(states)));
            let links = Vec::from_iter(changes.filter(|&(_, steps)| steps != 0));
            let is_node = links.iter().all(|&(_, steps)| steps == 1) && links.contains(&(node, 1));
            let others = links.iter().map(|&(light, _)| light).filter(|&light| light != node);
            is_node.then(|| others.collect())
        };
        let neighbours = (0..wiring.lights().len()).map(neighbours_of).collect::<Option<_>>()?;
        Some(Self { neighbours })
    }

    /// The nodes in the order of a depth-first walk, which puts most of them next to a neighbour.
    fn walk(&self) -> Vec<usize> {
        let mut is_met = vec![false; self.neighbours.len()];
        let mut order = Vec::new();
        let mut waiting: Vec<usize> = (0..self.neighbours.len()).rev().collect();
        while let Some(node) = waiting.pop() {
            if !is_met[node] {
                is_met[node] = true;
                order.push(node);
                waiting.extend(self.neighbours[node].iter().rev());
            }
        }
        order
    }

    /// For each node, a point on the circle of radius 1.
    pub fn directions(&self) -> Vec<Point> {
        let mut directions = vec![[0.0; 2]; self.neighbours.len()];
        for (place, node) in self.walk().into_iter().enumerate() {
            let angle = TAU * place as f32 / self.neighbours.len() as f32;
            directions[node] = [angle.sin(), -angle.cos()];
        }
        directions
    }

    /// The radius of the circle on which neighbouring places are `pitch` apart.
    pub fn radius(&self, pitch: f32) -> f32 {
        match self.neighbours.len() {
            1 => 0.0,
            nodes => pitch / 2.0 / (TAU / 2.0 / nodes as f32).sin(),
        }
    }

    /// A line for each edge. One that goes one way only has an arrow, which stops `gap` short of its node's centre.
    pub fn edges(&self, centres: &[Point], gap: f32, colour: Colour) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for (from, others) in self.neighbours.iter().enumerate() {
            for &to in others {
                let is_mutual = self.neighbours[to].binary_search(&from).is_ok();
                let [x, y] = centres[to];
                let across = centres[from][0] - x;
                let down = centres[from][1] - y;
                let length = across.hypot(down);
                // The point that lies `back` from the edge's end, and `aside` from its line.
                let point = |[back, aside]: Point| {
                    [
                        x + (back * across - aside * down) / length,
                        y + (back * down + aside * across) / length,
                    ]
                };
                let polygon = |corners: &[Point]| Shape::Polygon {
                    corners: corners.iter().copied().map(point).collect(),
                    colour,
                };
                if !is_mutual || from < to {
                    let side = HALF_WIDTH;
                    shapes.push(polygon(&[[0.0, -side], [length, -side], [length, side], [0.0, side]]));
                }
                if !is_mutual {
                    shapes.push(polygon(&[
                        [gap, 0.0],
                        [gap + HEAD, -HEAD / 2.0],
                        [gap + HEAD, HEAD / 2.0],
                    ]));
                }
            }
        }
        shapes
    }
}
