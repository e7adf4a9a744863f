//! The nullity of a torus or a cylinder that is otherwise plain, with no board.
//!
//! Let t stand for adding each cell's two neighbours along one side. The lines of cells along that side then split
//! into one or two *pieces*, each of which is the polynomials in t modulo one polynomial:
//!
//! | Side of n cells | Pieces |
//! | --- | --- |
//! | not wrapped | f_n |
//! | wrapped, n = 2m | t f_(m-1), twice |
//! | wrapped, n = 2m + 1 | h and t h, where h = f_m + f_(m-1) |
//!
//! The f are the [Fibonacci polynomials](super::fibonacci). A pattern is quiet when t along the rows equals t + 1 along
//! the columns. So each piece a of one side and each piece b of the other add the degree of gcd(a(t + 1), b(t)).
//!
//! Verified against elimination, and against OEIS A165738.

use super::fibonacci::{At, fibonacci, fibonacci_pair, sum};
use crate::algebra::{gcd::gcd_degree, poly::Poly};
use crate::control::{Meter, Run};
use crate::lights::model::effects::Side;

/// Each different piece of a side, with how often it comes.
fn pieces(side: Side, at: At) -> Vec<(Poly, usize)> {
    if !side.wraps {
        return vec![(fibonacci(side.cells, at), 1)];
    }
    let [high, low] = fibonacci_pair(side.cells / 2, at);
    if side.cells.is_multiple_of(2) {
        return vec![(&low * &at.value(), 2)];
    }
    let h = sum(high, &low);
    vec![(&h * &at.value(), 1), (h, 1)]
}

pub fn wrapped_nullity([rows, columns]: [Side; 2], meter: &mut Meter) -> Run<usize> {
    let column_pieces = pieces(columns, At::T);
    let mut nullity = 0;
    for (of_rows, row_times) in pieces(rows, At::TPlusOne) {
        for (of_columns, column_times) in &column_pieces {
            nullity += row_times * column_times * gcd_degree(&of_rows, of_columns, meter)?;
        }
    }
    Ok(nullity)
}

#[cfg(test)]
mod tests {
    use crate::lights::{Goal, Puzzle, Rules, Solver};

    #[test]
    fn the_gcds_match_elimination() {
        let sides = (1..=21).chain([24, 30, 31, 40, 63]);
        for (rows, columns) in sides
            .clone()
            .flat_map(|rows| sides.clone().map(move |columns| (rows, columns)))
        {
            for (vertical, horizontal) in [(true, true), (true, false), (false, true)] {
                let rules = Rules::default()
                    .with_vertical_wrap(vertical)
                    .with_horizontal_wrap(horizontal);
                let goal = [Goal::Off, Goal::Same][(rows + columns) % 2].clone();
                let puzzle = Puzzle::rectangle(rows, columns, 2, rules, goal).unwrap();
                assert_eq!(
                    &puzzle.count(&mut crate::Control::new()).unwrap(),
                    Solver::new(&puzzle)
                        .unwrap()
                        .prepare(&mut crate::Control::new())
                        .unwrap(),
                    "{puzzle:?}"
                );
            }
        }
    }

    #[test]
    fn a_torus_too_large_to_solve_is_still_counted() {
        let torus = |side| {
            Puzzle::rectangle(
                side,
                side,
                2,
                Rules::default().with_horizontal_wrap(true).with_vertical_wrap(true),
                Goal::Off,
            )
            .unwrap()
        };
        // OEIS A165738 has 8 for a side of 5, and doubling a side doubles the nullity.
        assert_eq!(
            torus(5 << 14).count(&mut crate::Control::new()).unwrap().nullity(),
            Some(8 << 14)
        );
        assert_eq!(
            Solver::new(&torus(5 << 14)).unwrap_err().kind(),
            crate::ErrorKind::Limit
        );
    }
}
