//! What each seed adds to the leftover equations, found by chasing a strip of seeds side by side.

use super::forcing::ForcingOrder;
use super::sparse::Sparse;
use crate::algebra::vector::{ByteModulus, Vector};
use crate::algebra::{vectorised, xor_into};
use bytemuck::{cast_slice, cast_slice_mut};

/// The words in which seeds are chased side by side.
const STRIP: usize = 8;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Strip([u64; STRIP]);

pub struct Strips<'a> {
    modulus: u8,
    equations: &'a Sparse,
    plan: &'a ForcingOrder,
    values: Vec<Strip>,
    sums: Vec<Strip>,
}

impl<'a> Strips<'a> {
    /// The seeds in a strip.
    pub fn width(modulus: u8) -> usize {
        STRIP * if modulus == 2 { 64 } else { 8 }
    }

    pub fn new(modulus: u8, equations: &'a Sparse, plan: &'a ForcingOrder, unknowns: usize) -> Self {
        let [values, sums] = [unknowns, plan.leftovers.len()].map(|count| vec![Strip::default(); count]);
        Self {
            modulus,
            equations,
            plan,
            values,
            sums,
        }
    }

    /// For each leftover equation, gives `visit` what each of these `seeds` adds to it.
    pub fn chase(&mut self, seeds: &[u32], visit: &mut dyn FnMut(usize, &Vector)) {
        let mut lanes = Vector::zeros(self.modulus, Self::width(self.modulus));
        for (lane, &seed) in seeds.iter().enumerate() {
            lanes.words_mut().fill(0);
            lanes.set(lane, 1);
            self.values[seed as usize].0.copy_from_slice(lanes.words());
        }
        chase_strip(
            self.modulus,
            self.equations,
            self.plan,
            &mut self.values,
            &mut self.sums,
        );
        for &seed in seeds {
            self.values[seed as usize] = Strip::default();
        }
        for (leftover, sum) in self.sums.iter().enumerate() {
            lanes.words_mut().copy_from_slice(&sum.0);
            visit(leftover, &lanes);
        }
    }
}

vectorised! {
    /// Forces every unknown from the seeds in `values`, and sums each leftover equation.
    fn chase_strip(modulus: u8, equations: &Sparse, plan: &ForcingOrder, values: &mut [Strip], sums: &mut [Strip]) {
        let bytes = ByteModulus::new(modulus);
        let steps = plan.steps.iter().map(|step| (step.equation, Some(step)));
        let mut sums = sums.iter_mut();
        for (equation, step) in steps.chain(plan.leftovers.iter().map(|&equation| (equation, None))) {
            let forced = step.map(|step| step.unknown as usize);
            let scale = step.map_or(1, |step| modulus - step.inverse);
            let mut sum = Strip::default();
            for (unknown, coefficient) in equations.row(equation as usize) {
                if Some(unknown) == forced {
                    continue;
                }
                if modulus == 2 {
                    xor_into(&mut sum.0, &values[unknown].0);
                } else {
                    let factor = if coefficient == 1 { scale } else { (u16::from(coefficient) * u16::from(scale) % u16::from(modulus)) as u8 };
                    bytes.add(cast_slice_mut(&mut sum.0), cast_slice(&values[unknown].0), factor);
                }
            }
            if let Some(target) = forced.map(|forced| &mut values[forced]).or_else(|| sums.next()) {
                *target = sum;
            }
        }
    }
}
