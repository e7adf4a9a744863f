//! Each way to eliminate against the first, which the solver's tests hold against exhaustive search.

use super::*;
use crate::control::{Control, Stage};

/// A band, as on a board with holes, or anything.
fn random_effects(random: &mut Random, modulus: u8, unknowns: usize, equations: usize) -> Vec<Vec<(usize, u8)>> {
    let spread = [3, 8, equations][random.below(3)];
    let column = |unknown: usize| {
        let mut terms: Vec<usize> = (0..random.below(6))
            .map(|_| (unknown * equations / unknowns + random.below(spread)) % equations)
            .collect();
        terms.sort_unstable();
        terms.dedup();
        terms
            .into_iter()
            .map(|equation| (equation, 1 + random.below(usize::from(modulus) - 1) as u8))
            .collect()
    };
    (0..unknowns).map(column).collect()
}

#[test]
fn every_way_gives_the_same_solutions_kernel_and_witnesses() {
    let mut random = Random::new(14);
    let mut control = Control::new();
    let mut unsolvable = 0;
    let meter = &mut control.meter(Stage::Preparing);
    for round in 0..420 {
        let modulus = [2, 2, 3, 4, 6, 8, 12][round % 7];
        let most = if round % 20 == 0 { 700 } else { 40 };
        let unknowns = 1 + random.below(most);
        let equations = 1 + random.below(most);
        let effects = random_effects(&mut random, modulus, unknowns, equations);
        let apply = |values: &[u8]| {
            let mut sums = Vector::zeros(modulus, equations);
            for (terms, &value) in effects.iter().zip(values) {
                for &(equation, by) in terms {
                    sums.advance(equation, usize::from(by) * usize::from(value));
                }
            }
            Vec::from_iter((0..equations).map(|equation| sums.get(equation)))
        };
        let mut values = |len: usize| Vec::from_iter((0..len).map(|_| random.below(modulus.into()) as u8));
        let solvable = apply(&values(unknowns));
        let any = values(equations);
        let found = [Elimination::Seeds, Elimination::Leftovers, Elimination::Sweep].map(|way| {
            let mut sparse = Sparse::default();
            for terms in &effects {
                sparse.push(terms.iter().copied());
            }
            let system = System::new(modulus, sparse, equations, Some(way), meter).unwrap();
            assert_eq!(apply(&system.solve(&solvable).unwrap()), solvable, "{way:?}");
            if let Some(values) = system.solve(&any) {
                assert_eq!(apply(&values), any, "{way:?}");
            } else {
                let weights = system.separate(&system.transposed(Some(way), meter).unwrap(), &any);
                let sum = |terms: &mut dyn Iterator<Item = (usize, u8)>| {
                    terms
                        .map(|(equation, by)| usize::from(weights[equation]) * usize::from(by))
                        .sum::<usize>()
                        % usize::from(modulus)
                };
                assert!(
                    effects.iter().all(|terms| sum(&mut terms.iter().copied()) == 0),
                    "{way:?}"
                );
                assert_ne!(sum(&mut any.iter().copied().enumerate()), 0, "{way:?}");
                unsolvable += 1;
            }
            let mut kernel = Echelon::default();
            for generator in (0..system.generators()).map(|i| system.combination(i, &[1])) {
                assert_eq!(apply(&generator), vec![0; equations], "{way:?}");
                kernel.insert(Vector::from_values(modulus, generator.into_iter()));
            }
            let bits = |orders: &mut dyn Iterator<Item = u8>| orders.map(|order| f64::from(order).log2()).sum::<f64>();
            let kernel = crate::algebra::echelon::into_reduced(kernel);
            assert!(
                (bits(&mut kernel.iter().map(Row::order)) - bits(&mut system.orders())).abs() < 1e-6,
                "{way:?}"
            );
            Vec::from_iter(kernel.into_iter().map(|row| row.vector))
        });
        assert!(found[0] == found[1] && found[0] == found[2]);
    }
    assert!(unsolvable > 300);
}
