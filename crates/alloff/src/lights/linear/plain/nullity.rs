//! The nullity of a plain board, with no board and as short a gcd as its sides allow.
//!
//! Write n + 1 = 2^k (2m + 1). Then f_n = t^(2^k - 1) h^(2^(k+1)), where h = f_m + f_(m-1) has no
//! repeated factor, is not a multiple of t, and is a multiple of t + 1 exactly when 3 divides
//! n + 1. So only the two h need a gcd, at half the degree or less. When they are the same h, write
//! it as A(y) + t B(y) with y = t^2 + t. Then h(t+1) = h(t) + B, and gcd(A, B) halves the degree again.
//!
//! Verified against the full gcd, and against OEIS A159257.

use super::fibonacci::{At, by_doubling, fibonacci_pair, sum};
use crate::algebra::{gcd::gcd_degree, poly::Poly};
use crate::control::{Meter, Run};

pub fn nullity(rows: usize, columns: usize, meter: &mut Meter) -> Run<usize> {
    // These are 2^k and m, for the rows and for the columns.
    let row_power = 1 << (rows + 1).trailing_zeros();
    let row_m = (rows + 1) / row_power / 2;
    let column_power = 1 << (columns + 1).trailing_zeros();
    let column_m = (columns + 1) / column_power / 2;
    let shared = if row_m == column_m {
        shared_with_own_shift(row_m, meter)?
    } else {
        gcd_degree(
            &square_free_part(row_m, At::TPlusOne),
            &square_free_part(column_m, At::T),
            meter,
        )?
    };
    let linear = |power: usize, other: usize, other_power: usize| {
        if other % 3 == 2 {
            (power - 1).min(2 * other_power)
        } else {
            0
        }
    };
    Ok(2 * row_power.min(column_power) * shared
        + linear(row_power, columns, column_power)
        + linear(column_power, rows, row_power))
}

/// The polynomial h.
fn square_free_part(m: usize, at: At) -> Poly {
    let [high, low] = fibonacci_pair(m, at);
    sum(high, &low)
}

/// The degree of the gcd of h(t) and h(t+1). A pair [A, B] stands for A + t B, and t^2 = y + t.
fn shared_with_own_shift(m: usize, meter: &mut Meter) -> Run<usize> {
    let y = Poly::from_bits(2);
    let add = |[a, b]: [Poly; 2], [c, d]: &[Poly; 2]| [sum(a, c), sum(b, d)];
    let square = |[a, b]: &[Poly; 2]| {
        let b = b.square();
        [sum(&y * &b, &a.square()), b]
    };
    let times_t = |[a, b]: &[Poly; 2]| [&y * b, sum(a.clone(), b)];
    let [high, low] = by_doubling(
        m,
        [[Poly::from_bits(1), Poly::default()], Default::default()],
        add,
        square,
        times_t,
    );
    let [a, b] = add(high, &low);
    Ok(2 * gcd_degree(&a, &b, meter)?)
}

#[cfg(test)]
mod tests {
    use super::{super::Plain, nullity};
    use crate::control::unheard;

    #[test]
    fn the_short_gcd_matches_the_full_one() {
        let sides = (1..100).chain([127, 191, 255, 319, 383, 511, 639, 1000, 2559]);
        for (rows, columns) in sides
            .clone()
            .flat_map(|rows| sides.clone().map(move |columns| (rows, columns)))
        {
            let full = unheard(|meter| Plain::new(rows, columns, meter)).nullity();
            assert_eq!(
                unheard(|meter| nullity(rows, columns, meter)),
                full,
                "{rows} x {columns}"
            );
        }
    }
}
