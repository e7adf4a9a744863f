//! The greatest common divisor of two polynomials over GF(2).
//!
//! This is Euclid's algorithm in the form of Bernstein and Yang's division steps ("Fast
//! constant-time gcd computation and modular inversion", 2019). On the reversed polynomials, one
//! step cancels one leading coefficient, and n steps depend on the lowest n coefficients alone.
//! So n steps are one 2 x 2 matrix, found from two runs of n/2 steps.
//!
//! Time: a constant number of products. Verified against Euclid by long division.
//!
//! No crate offers this gcd.

use super::poly::{Divisor, Poly};
use crate::control::{Meter, Run};

/// The rows give t^n f' and t^n g' from f and g, after n steps.
struct Steps([[Poly; 2]; 2]);

impl Steps {
    fn apply(&self, [f, g]: [&Poly; 2]) -> [Poly; 2] {
        self.0.each_ref().map(|[u, v]| Poly::dot([u, f], [v, g]))
    }

    /// The next 64 `words` steps. `lead` is the degree of f less the bound on the degree of g.
    fn take(words: usize, lead: &mut i64, pair: [&Poly; 2], meter: &mut Meter) -> Run<Self> {
        if words == 1 {
            meter.advance(1);
            return Ok(Self::take_word(
                lead,
                pair.map(|p| p.words().first().copied().unwrap_or(0)),
            ));
        }
        let half = words / 2;
        let first = Self::take(half, lead, pair, meter)?;
        let low = pair.map(|p| p.truncated(64 * words));
        let next = first.apply(low.each_ref()).map(|p| p.without_low_words(half));
        let second = Self::take(words - half, lead, next.each_ref(), meter)?;
        meter.tick(words.saturating_mul(words))?;
        let [[u, v], [q, r]] = &first.0;
        let [u, q] = second.apply([u, q]);
        let [v, r] = second.apply([v, r]);
        Ok(Self([[u, v], [q, r]]))
    }

    fn take_word(lead: &mut i64, [mut f, mut g]: [u64; 2]) -> Self {
        let mut top = [1u128, 0];
        let mut bottom = [0u128, 1];
        let mut left = 64;
        while left > 0 {
            if g & 1 == 1 {
                if *lead > 0 {
                    *lead = -*lead;
                    std::mem::swap(&mut f, &mut g);
                    std::mem::swap(&mut top, &mut bottom);
                }
                g ^= f;
                bottom = [bottom[0] ^ top[0], bottom[1] ^ top[1]];
            }
            let zeros = g.trailing_zeros().min(left);
            g = g.unbounded_shr(zeros);
            top = top.map(|entry| entry << zeros);
            *lead += i64::from(zeros);
            left -= zeros;
        }
        Self([top.map(Poly::from_bits), bottom.map(Poly::from_bits)])
    }
}

/// The gcd of `f` and a `g` of lower degree, and `scale` times the cofactor of `g`. A scale of zero
/// saves the work of the cofactor.
fn euclid(f: &Poly, g: &Poly, scale: u128, meter: &mut Meter) -> Run<(Poly, Poly)> {
    let degree = f.len() - 1;
    meter.expect(2 * degree / 64);
    let mut pair = [f.reversed(degree + 1), g.reversed(degree)];
    let mut cofactors = [Poly::default(), Poly::from_bits(scale)];
    let mut lead = 1;
    let mut steps = 0;
    while !pair[1].is_zero() {
        let words = pair[0].words().len().max(pair[1].words().len());
        let jump = Steps::take(words, &mut lead, pair.each_ref(), meter)?;
        pair = jump.apply(pair.each_ref()).map(|p| p.without_low_words(words));
        cofactors = jump.apply(cofactors.each_ref());
        steps += 64 * words;
    }
    // The two degrees began with the sum 2 degree - 1, and each step took 1 from that sum.
    let gcd_degree = ((2 * degree as i64 - 1 - steps as i64 + lead) / 2) as usize;
    Ok((
        pair[0].reversed(gcd_degree + 1),
        cofactors[0].reversed((steps + gcd_degree + 2).saturating_sub(degree)),
    ))
}

/// The degree of the gcd of two polynomials, not both zero.
pub fn gcd_degree(a: &Poly, b: &Poly, meter: &mut Meter) -> Run<usize> {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let gcd = if short.is_zero() {
        long.clone()
    } else if long.len() > short.len() + 64 || long.len() == short.len() {
        euclid(short, &Divisor::new(short.clone()).remainder(long), 0, meter)?.0
    } else {
        euclid(long, short, 0, meter)?.0
    };
    Ok(gcd.len() - 1)
}

/// The gcd `g` of `value` and `modulus`, and a `v` with `v * value = g` modulo `modulus`.
pub fn gcd_and_cofactor(value: &Poly, modulus: &Divisor, meter: &mut Meter) -> Run<(Poly, Poly)> {
    euclid(modulus.value(), &modulus.remainder(value), 1, meter)
}

#[cfg(test)]
mod tests {
    use super::super::poly::tests::{long_division, random_poly};
    use super::*;
    use crate::control::unheard;
    use crate::random::Random;

    #[test]
    fn division_steps_match_euclid() {
        let mut random = Random::new(3);
        for round in 0..400 {
            let most = [3, 70, 300, 1500][round % 4];
            let [a, b, common] = [(); 3].map(|()| {
                let degree = random.below(most);
                random_poly(&mut random, degree)
            });
            let a = &a * &common;
            let b = &b * &common;
            let mut expected = a.clone();
            let mut rest = b.clone();
            while !rest.is_zero() {
                (rest, expected) = (long_division(&expected, &rest).1, rest);
            }
            assert_eq!(unheard(|meter| gcd_degree(&a, &b, meter)), expected.len() - 1);
            let (gcd, cofactor) = unheard(|meter| gcd_and_cofactor(&a, &Divisor::new(b.clone()), meter));
            assert_eq!(gcd, expected);
            assert_eq!(long_division(&(&cofactor * &a), &b).1, long_division(&gcd, &b).1);
        }
    }
}
