//! The number of solutions, as a product of small powers.

use crate::Natural;
use dashu_int::UBig;

/// How many solutions each solvable board of a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    states: u8,
    /// Each order that a generating quiet pattern has, and how many of them have it.
    orders: Vec<(u8, usize)>,
}

impl Count {
    pub(crate) fn new(states: u8, mut orders: Vec<(u8, usize)>) -> Self {
        // Equal counts must compare equal, whichever method gave them.
        orders.retain(|&(_, patterns)| patterns > 0);
        Self { states, orders }
    }

    /// The d for which there are `states`^d solutions, or `None` when `states` is not prime.
    pub fn nullity(&self) -> Option<usize> {
        let is_prime = (2..self.states).all(|divisor| !self.states.is_multiple_of(divisor));
        is_prime.then(|| self.quiet_patterns())
    }

    /// The number of solutions, counting each button's presses modulo the number of states.
    pub fn solutions(&self) -> Natural {
        Natural(
            self.orders
                .iter()
                .map(|&(order, patterns)| UBig::from(order).pow(patterns))
                .product(),
        )
    }

    /// The logarithm of the number of solutions, to base 2.
    pub(crate) fn bits(&self) -> f64 {
        self.orders
            .iter()
            .map(|&(order, patterns)| f64::from(order).log2() * patterns as f64)
            .sum()
    }

    /// How many quiet patterns generate the rest. Each multiplies the solutions by at most `states`.
    pub fn quiet_patterns(&self) -> usize {
        self.orders.iter().map(|&(_, patterns)| patterns).sum()
    }
}
