//! Matches as many nodes as the tight edges allow, by Edmonds' search with Gabow's labels.
//!
//! A tree grows from each unmatched node, its *root*, along edges that are unmatched and matched in turn. A node that
//! such a path reaches by a matched edge is *outer*, as the root is, and any other is *inner*. An edge between the outer
//! nodes of two trees completes a path along which the matching gains an edge. Within one tree it is a *bridge*: it closes
//! an odd cycle, all of whose nodes become outer, and join one *set*. The set's *base* is its node nearest the root.

use super::{Arc, Matching, Tick};
use crate::control::Run;
use std::cell::Cell;

/// What it costs to look along one arc, in word operations.
const WORK_PER_ARC: usize = 8;

/// What the search knows of a node.
#[derive(Clone, Default)]
struct Label {
    /// `None` if it is in no tree.
    root: Option<u32>,
    is_outer: bool,
    /// If it began as inner: the arc that reached it.
    reached_by: Option<Arc>,
    /// If it then became outer: the bridge that made it so.
    bridge: Option<Arc>,
    /// Another node of its set that is nearer the base, unless it is the base.
    towards_base: Cell<Option<u32>>,
    /// The last bridge whose cycle was sought through it.
    visited_for: Option<Arc>,
}

#[derive(Default)]
pub struct Forest {
    labels: Vec<Label>,
    /// The nodes in the trees.
    members: Vec<u32>,
    /// The outer ones, in the order in which they are searched from.
    outer: Vec<u32>,
}

impl Forest {
    /// `unmatched` must have every node that is so, and is left with only those. The forest is left fully grown.
    pub fn match_most(&mut self, matching: &mut Matching, unmatched: &mut Vec<u32>, tick: Tick) -> Run {
        self.labels.resize(matching.nodes.len(), Label::default());
        loop {
            unmatched.retain(|&node| matching.node(node).mate.is_none());
            if !self.grow(matching, unmatched, tick)? {
                return Ok(());
            }
        }
    }

    pub fn outer_nodes(&self) -> impl Iterator<Item = u32> {
        self.outer.iter().copied()
    }

    pub fn inner_nodes(&self) -> impl Iterator<Item = u32> {
        self.members.iter().copied().filter(|&node| self.is_inner(node))
    }

    pub fn is_inner(&self, node: u32) -> bool {
        self.label(node).root.is_some() && !self.label(node).is_outer
    }

    /// The base of a node's set, if it is outer.
    pub fn set_of(&self, node: u32) -> Option<u32> {
        let label = self.labels.get(node as usize)?;
        label.is_outer.then(|| self.base(node))
    }

    /// Each set, with its base first.
    pub fn outer_sets(&self) -> Vec<Vec<u32>> {
        let key = |node: u32| {
            u128::from(self.base(node)) << 64 | u128::from(self.base(node) != node) << 32 | u128::from(node)
        };
        let mut keys: Vec<u128> = self.outer_nodes().map(key).collect();
        keys.sort_unstable();
        let sets = keys.chunk_by(|one, other| one >> 64 == other >> 64);
        sets.map(|set| set.iter().map(|&key| key as u32).collect()).collect()
    }

    fn label(&self, node: u32) -> &Label {
        &self.labels[node as usize]
    }

    fn label_mut(&mut self, node: u32) -> &mut Label {
        &mut self.labels[node as usize]
    }

    fn base(&self, mut node: u32) -> u32 {
        while let Some(next) = self.label(node).towards_base.get() {
            let after = self.label(next).towards_base.get().unwrap_or(next);
            self.label(node).towards_base.set(Some(after));
            node = after;
        }
        node
    }

    fn plant(&mut self, node: u32, root: u32, reached_by: Option<Arc>) {
        *self.label_mut(node) = Label {
            root: Some(root),
            is_outer: reached_by.is_none(),
            reached_by,
            ..Label::default()
        };
        self.members.push(node);
        if reached_by.is_none() {
            self.outer.push(node);
        }
    }

    /// Grows a new forest, and returns whether the matching gained. A tree whose root is matched grows no further.
    fn grow(&mut self, matching: &mut Matching, roots: &[u32], tick: Tick) -> Run<bool> {
        for node in self.members.drain(..) {
            self.labels[node as usize] = Label::default();
        }
        self.outer.clear();
        for &root in roots {
            self.plant(root, root, None);
        }
        let mut has_gained = false;
        let mut searched = 0;
        while let Some(&node) = self.outer.get(searched) {
            searched += 1;
            tick(WORK_PER_ARC * matching.node(node).arcs.len())?;
            if let Some(arc) = self.search_from(node, matching) {
                self.rematch(arc, matching);
                has_gained = true;
            }
        }
        Ok(has_gained)
    }

    /// Follows the tight arcs of an outer node, until one leads to an outer node of another tree.
    fn search_from(&mut self, node: u32, matching: &Matching) -> Option<Arc> {
        let is_growing = |&root: &u32| matching.node(root).mate.is_none();
        let root = self.label(node).root.filter(is_growing)?;
        for &arc in matching.node(node).arcs.iter().filter(|&&arc| matching.is_tight(arc)) {
            let head = matching.head(arc);
            match self.label(head).root {
                None => {
                    // A matched edge that is not tight left a blossom that has been opened for good. It stays.
                    if let Some(mate) = matching.node(head).mate.filter(|&mate| matching.is_tight(mate)) {
                        self.plant(head, root, Some(arc));
                        self.plant(matching.head(mate), root, None);
                    }
                }
                Some(_) if !self.label(head).is_outer => {}
                Some(other) if other == root => self.close_cycle(arc, matching),
                Some(other) if is_growing(&other) => return Some(arc),
                Some(_) => {}
            }
        }
        None
    }

    /// The inner node above a base, and the base above that. `None` at a root.
    fn above(&self, base: u32, matching: &Matching) -> Option<(u32, u32)> {
        let inner = matching.head(matching.node(base).mate?);
        Some((inner, self.base(matching.tail(self.label(inner).reached_by?))))
    }

    fn close_cycle(&mut self, bridge: Arc, matching: &Matching) {
        let ends = [matching.tail(bridge), matching.head(bridge)].map(|end| self.base(end));
        if ends[0] == ends[1] {
            return;
        }
        // The two ends climb in turn, until one comes to where the other has been.
        let mut climbers = ends.map(Some);
        let top = loop {
            if let Some(base) = climbers[0] {
                if self.label_mut(base).visited_for.replace(bridge) == Some(bridge) {
                    break base;
                }
                climbers[0] = self.above(base, matching).map(|(_, next)| next);
            }
            climbers.swap(0, 1);
        };
        for mut base in ends {
            while let Some((inner, next)) = self.above(base, matching).filter(|_| base != top) {
                self.label(base).towards_base.set(Some(top));
                let label = self.label_mut(inner);
                label.towards_base.set(Some(top));
                label.is_outer = true;
                label.bridge = Some(bridge);
                self.outer.push(inner);
                base = next;
            }
        }
    }

    /// Matches an edge between two trees, and swaps matched and unmatched edges from each end to its root.
    fn rematch(&self, joining: Arc, matching: &mut Matching) {
        let mut waiting = vec![joining, joining.reversed()];
        while let Some(arc) = waiting.pop() {
            let node = matching.tail(arc);
            let Some(old) = matching.node_mut(node).mate.replace(arc) else {
                continue;
            };
            let partner = matching.head(old);
            if matching.node(partner).mate != Some(old.reversed()) {
                continue;
            }
            if let Some(bridge) = self.label(node).bridge {
                waiting.extend([bridge, bridge.reversed()]);
            } else if let Some(reached_by) = self.label(partner).reached_by {
                matching.node_mut(partner).mate = Some(reached_by.reversed());
                waiting.push(reached_by);
            }
        }
    }
}
