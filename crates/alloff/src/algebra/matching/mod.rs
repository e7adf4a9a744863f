//! A perfect matching of least weight, by Edmonds' primal-dual method, for graphs whose weights are small.
//!
//! Each *node* is a vertex, or a *blossom*: an odd set of smaller nodes that acts as one. It has a *price*. An edge's
//! *slack* is its weight less the prices of the nodes that it leaves, and is never negative. An edge with no slack is
//! *tight*. A perfect matching of tight edges that leaves each blossom once weighs the sum of the prices, and no perfect
//! matching can weigh less. The method repeats two steps until it has one:
//! 1. It matches as many nodes as tight edges allow, which leaves a [`forest`] of outer and inner nodes.
//! 2. It makes a blossom of each connected set of outer nodes. Then it raises the prices of the outer nodes and lowers
//!    those of the inner ones, until another edge is tight or a blossom's price is 0. Such a blossom is opened.
//!
//! All the trees move together, so with small weights there are few steps, and blossoms nest no deeper than that. Of
//! the crates for this job, `rmatching` cannot be stopped, and `integer-blossom` takes cubic time.
//!
//! Time: for each step, a few passes over the forest. Verified against trying every matching.

mod forest;

use crate::control::Run;
use forest::Forest;

/// Counts word operations, and says when to stop.
pub type Tick<'a> = &'a mut dyn FnMut(usize) -> Run;

/// An edge as it leaves one of its ends. Edge e has the arcs 2e and 2e + 1.
#[derive(Clone, Copy, PartialEq)]
struct Arc(u32);

impl Arc {
    fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }

    fn edge(self) -> usize {
        self.0 as usize / 2
    }
}

#[derive(Default)]
struct Node {
    /// The arcs that leave it.
    arcs: Vec<Arc>,
    /// The one of them that is matched. Inside a blossom, all the children but one are matched among themselves.
    mate: Option<Arc>,
    /// None for a vertex, whose price may be negative.
    children: Vec<u32>,
    price: i32,
}

/// A graph, and a matching in it.
#[derive(Default)]
pub struct Matching {
    nodes: Vec<Node>,
    /// Places in `nodes` that opened blossoms have left.
    spare: Vec<u32>,
    /// For each arc, the largest node that it leaves.
    tails: Vec<u32>,
    /// For each edge. Weights are doubled, which keeps every price whole.
    slacks: Vec<i32>,
}

impl Matching {
    /// Returns the new vertex's number.
    pub fn add_vertex(&mut self) -> u32 {
        self.nodes.push(Node::default());
        self.nodes.len() as u32 - 1
    }

    /// Returns the new edge's number.
    pub fn add_edge(&mut self, ends: [u32; 2], weight: u8) -> usize {
        let is_matched = weight == 0 && ends.iter().all(|&end| self.node(end).mate.is_none());
        for end in ends {
            let arc = Arc(self.tails.len() as u32);
            self.tails.push(end);
            let node = self.node_mut(end);
            node.arcs.push(arc);
            if is_matched {
                node.mate = Some(arc);
            }
        }
        self.slacks.push(2 * i32::from(weight));
        self.slacks.len() - 1
    }

    /// For each edge, whether it is in a perfect matching of least weight. `None` if no matching is perfect.
    pub fn least_perfect(mut self, tick: Tick) -> Run<Option<Vec<bool>>> {
        let vertices = self.nodes.len();
        let mut forest = Forest::default();
        let mut unmatched: Vec<u32> = (0..vertices as u32).collect();
        loop {
            forest.match_most(&mut self, &mut unmatched, tick)?;
            if unmatched.is_empty() {
                break;
            }
            let Some(change) = self.most_change(&forest) else {
                return Ok(None);
            };
            let mut outer = Vec::new();
            for set in forest.outer_sets() {
                outer.push(self.make_one_node(set, &forest));
            }
            for &node in &outer {
                self.raise_price(node, change);
            }
            unmatched = outer;
            for node in forest.inner_nodes() {
                self.raise_price(node, -change);
                if self.is_blossom(node) && self.node(node).price == 0 {
                    unmatched.extend(self.open(node));
                }
            }
        }
        self.open_all(vertices, &mut forest, tick)?;
        let mut is_matched = vec![false; self.slacks.len()];
        for arc in self.nodes[..vertices].iter().filter_map(|vertex| vertex.mate) {
            is_matched[arc.edge()] = true;
        }
        Ok(Some(is_matched))
    }

    fn node(&self, node: u32) -> &Node {
        &self.nodes[node as usize]
    }

    fn node_mut(&mut self, node: u32) -> &mut Node {
        &mut self.nodes[node as usize]
    }

    fn is_blossom(&self, node: u32) -> bool {
        !self.node(node).children.is_empty()
    }

    fn tail(&self, arc: Arc) -> u32 {
        self.tails[arc.0 as usize]
    }

    fn head(&self, arc: Arc) -> u32 {
        self.tail(arc.reversed())
    }

    fn is_tight(&self, arc: Arc) -> bool {
        self.slacks[arc.edge()] == 0
    }

    /// How far the prices can move before a slack or a blossom's price is 0. `None` if there is no end to that.
    fn most_change(&self, forest: &Forest) -> Option<i32> {
        let blossoms = forest.inner_nodes().filter(|&node| self.is_blossom(node));
        let prices = blossoms.map(|node| self.node(node).price);
        let limit_of = |&arc: &Arc| {
            let slack = self.slacks[arc.edge()];
            let head = self.head(arc);
            match forest.set_of(head) {
                None => (!forest.is_inner(head)).then_some(slack),
                // Tight edges join every outer node to a root, and the roots rise together. So this slack is even.
                set => (set != forest.set_of(self.tail(arc))).then_some(slack / 2),
            }
        };
        let arcs = forest.outer_nodes().flat_map(|node| &self.node(node).arcs);
        arcs.filter_map(limit_of).chain(prices).min()
    }

    /// The node for a set of outer nodes, whose base comes first: that one if it is alone, and else a new blossom.
    fn make_one_node(&mut self, set: Vec<u32>, forest: &Forest) -> u32 {
        let base = set[0];
        if set.len() == 1 {
            return base;
        }
        let blossom = self.spare.pop().unwrap_or_else(|| self.add_vertex());
        let arcs = set.iter().flat_map(|&child| &self.node(child).arcs).copied();
        *self.node_mut(blossom) = Node {
            arcs: arcs
                .filter(|&arc| forest.set_of(self.head(arc)) != Some(base))
                .collect(),
            mate: self.node_mut(base).mate.take(),
            children: set,
            price: 0,
        };
        self.claim_arcs(blossom);
        blossom
    }

    fn claim_arcs(&mut self, node: u32) {
        for arc in &self.nodes[node as usize].arcs {
            self.tails[arc.0 as usize] = node;
        }
    }

    fn raise_price(&mut self, node: u32, change: i32) {
        self.node_mut(node).price += change;
        for arc in &self.nodes[node as usize].arcs {
            self.slacks[arc.edge()] -= change;
        }
    }

    /// Replaces a blossom with its children, and returns them. It may leave two unmatched, which tight edges can mend.
    fn open(&mut self, blossom: u32) -> Vec<u32> {
        let Node { mate, children, .. } = std::mem::take(self.node_mut(blossom));
        self.spare.push(blossom);
        for &child in &children {
            self.claim_arcs(child);
        }
        if let Some(arc) = mate
            && let Some(displaced) = self.node_mut(self.tail(arc)).mate.replace(arc)
        {
            self.node_mut(self.head(displaced)).mate = None;
        }
        children
    }

    /// Carries a perfect matching down to the vertices, a level of blossoms at a time. With its price taken away, no
    /// edge that leaves a blossom is tight, so its children are matched again among themselves.
    fn open_all(&mut self, vertices: usize, forest: &mut Forest, tick: Tick) -> Run {
        let mut is_child = vec![false; self.nodes.len()];
        for &child in self.nodes.iter().flat_map(|node| &node.children) {
            is_child[child as usize] = true;
        }
        let mut level: Vec<u32> = (vertices as u32..self.nodes.len() as u32)
            .filter(|&node| !is_child[node as usize])
            .collect();
        while !level.is_empty() {
            let mut children = Vec::new();
            for node in level {
                if self.is_blossom(node) {
                    self.raise_price(node, -self.node(node).price);
                    children.extend(self.open(node));
                }
            }
            forest.match_most(self, &mut children.clone(), tick)?;
            level = children;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    type Edge = ([u32; 2], u8);

    /// The least weight of a perfect matching of the vertices in `left`, by trying each edge of the first.
    fn by_trying(edges: &[Edge], left: u32) -> Option<u32> {
        if left == 0 {
            return Some(0);
        }
        let first = 1 << left.trailing_zeros();
        let with = |&([one, other], weight): &Edge| {
            let ends = 1 << one | 1 << other;
            let fits = ends & first != 0 && ends & left == ends;
            Some(fits.then(|| by_trying(edges, left ^ ends))?? + u32::from(weight))
        };
        edges.iter().filter_map(with).min()
    }

    #[test]
    fn the_least_matching_agrees_with_trying_every_one() {
        let mut random = Random::new(1);
        let mut perfect = 0;
        for _ in 0..20_000 {
            let vertices = 2 + 2 * random.below(8);
            let weights = [2, 4, 30][random.below(3)];
            let count = vertices + random.below(2 * vertices);
            let edge = |_| {
                let one = random.below(vertices);
                let other = (one + 1 + random.below(vertices - 1)) % vertices;
                ([one as u32, other as u32], random.below(weights) as u8)
            };
            let edges: Vec<Edge> = (0..count).map(edge).collect();
            let mut matching = Matching::default();
            for _ in 0..vertices {
                matching.add_vertex();
            }
            for &(ends, weight) in &edges {
                matching.add_edge(ends, weight);
            }
            let weight = matching.least_perfect(&mut |_| Ok(())).unwrap().map(|is_matched| {
                let matched = || edges.iter().zip(&is_matched).filter(|(_, is_matched)| **is_matched);
                let mut ends: Vec<u32> = matched().flat_map(|((ends, _), _)| *ends).collect();
                ends.sort_unstable();
                assert!(ends.into_iter().eq(0..vertices as u32), "{edges:?}");
                matched().map(|((_, weight), _)| u32::from(*weight)).sum::<u32>()
            });
            assert_eq!(weight, by_trying(&edges, (1 << vertices) - 1), "{edges:?}");
            perfect += usize::from(weight.is_some());
        }
        assert!((5000..19_000).contains(&perfect), "{perfect}");
    }
}
