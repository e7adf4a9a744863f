//! Fibonacci numbers as powers of the golden ratio: phi^n = F(n) phi + F(n-1).

use dashu_int::UBig;

/// The number `phis` phi + `ones`.
#[derive(Clone)]
pub struct Golden {
    pub phis: UBig,
    pub ones: UBig,
}

impl Golden {
    /// phi^n, by repeated squaring.
    pub fn power(n: u32) -> Self {
        let mut power = Self {
            phis: UBig::ZERO,
            ones: UBig::ONE,
        };
        for bit in (0..u32::BITS - n.leading_zeros()).rev() {
            power = power.square();
            if n >> bit & 1 == 1 {
                power = Self {
                    phis: &power.phis + power.ones,
                    ones: power.phis,
                };
            }
        }
        power
    }

    pub fn square(&self) -> Self {
        let low = self.ones.sqr();
        let high = self.phis.sqr();
        Self {
            phis: (&self.phis + &self.ones).sqr() - &low,
            ones: high + low,
        }
    }

    fn times(&self, other: &Self) -> Self {
        let low = &self.ones * &other.ones;
        Self {
            phis: (&self.phis + &self.ones) * (&other.phis + &other.ones) - &low,
            ones: &self.phis * &other.phis + low,
        }
    }

    /// The sum of phi^(i - `base`) over rising, non-empty `indices`, by halves.
    fn sum(indices: &[u32], base: u32) -> Self {
        if let [index] = indices {
            return Self::power(index - base);
        }
        let (low, high) = indices.split_at(indices.len() / 2);
        let low = Self::sum(low, base);
        let high = Self::power(high[0] - base).times(&Self::sum(high, high[0]));
        Self {
            phis: low.phis + high.phis,
            ones: low.ones + high.ones,
        }
    }
}

/// The sum of F(i) over rising, non-empty `indices`.
pub fn fibonacci_sum(indices: &[u32]) -> UBig {
    Golden::sum(indices, 0).phis
}
