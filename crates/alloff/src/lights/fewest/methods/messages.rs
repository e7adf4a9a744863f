//! The messages that one sum sends to its buttons, in [belief propagation](super::beliefs).
//!
//! No press costs 0, so a button's costs and a message both list only the numbers of presses from 1.

/// The cost of what cannot be. It is finite, so that it can be taken away again.
const IMPOSSIBLE: f32 = 1000.0;

/// What one press of a button adds to a sum.
#[derive(Clone, Copy)]
pub struct Term {
    pub button: u32,
    pub steps: u8,
}

/// Replaces what a sum last `sent`, there and in the buttons' `costs`, for two states.
///
/// Each other button does what is cheapest for it. If the sum is then wrong, the one that minds least gives way.
#[inline]
pub fn send_binary(terms: &[Term], target: u8, trust: f32, sent: &mut [f32], costs: &mut [f32]) {
    // This loop has no branch to guess: a cost's top bit says that pressing is cheaper, and the rest sorts as its size.
    const SIGN: u32 = 1 << 31;
    let mut wrong = u32::from(target) * SIGN;
    let mut least = IMPOSSIBLE.to_bits();
    let mut second = least;
    for (term, sent) in terms.iter().zip(sent.iter_mut()) {
        *sent = costs[term.button as usize] - *sent;
        let size = sent.to_bits() & !SIGN;
        wrong ^= sent.to_bits();
        second = second.min(size.max(least));
        least = least.min(size);
    }
    for (term, sent) in terms.iter().zip(sent) {
        let without = *sent;
        let size = if without.to_bits() & !SIGN == least {
            second
        } else {
            least
        };
        *sent = trust * f32::from_bits(size | (wrong ^ without.to_bits()) & SIGN);
        costs[term.button as usize] = without + *sent;
    }
}

/// The same for any number of states.
///
/// A *table* has the least cost at which some of the terms come to each value. One is kept for the terms after each
/// term, and one grows with the terms before it.
pub fn send_general(
    modulus: u8,
    terms: &[Term],
    target: u8,
    trust: f32,
    sent: &mut [f32],
    costs: &mut [f32],
    tables: &mut Vec<f32>,
) {
    let states = usize::from(modulus);
    let width = states - 1;
    let place_of = |term: &Term| term.button as usize * width..(term.button as usize + 1) * width;
    for (term, sent) in terms.iter().zip(sent.chunks(width)) {
        for (cost, sent) in costs[place_of(term)].iter_mut().zip(sent) {
            *cost -= sent;
        }
    }

    tables.clear();
    tables.resize((terms.len() + 3) * states, IMPOSSIBLE);
    let (mut before, rest) = tables.split_at_mut(states);
    let (mut longer, rest) = rest.split_at_mut(states);
    let (message, after) = rest.split_at_mut(states);
    before[0] = 0.0;
    after[(terms.len() - 1) * states] = 0.0;
    for (i, term) in terms.iter().enumerate().skip(1).rev() {
        let (earlier, later) = after.split_at_mut(i * states);
        add_term(
            &later[..states],
            term,
            &costs[place_of(term)],
            &mut earlier[(i - 1) * states..],
        );
    }

    for ((term, sent), after) in terms.iter().zip(sent.chunks_mut(width)).zip(after.chunks(states)) {
        for (presses, cost) in message.iter_mut().enumerate() {
            let needed = (usize::from(target) + (states - usize::from(term.steps)) * presses) % states;
            let rests = after[..=needed].iter().rev().chain(after[needed + 1..].iter().rev());
            *cost = least_of(before.iter().zip(rests).map(|(first, rest)| first + rest));
        }
        add_term(before, term, &costs[place_of(term)], longer);
        std::mem::swap(&mut before, &mut longer);
        let most = least_of(message.iter().copied()) + IMPOSSIBLE;
        for ((cost, sent), of_presses) in costs[place_of(term)].iter_mut().zip(sent).zip(&message[1..]) {
            *sent = trust * (of_presses.min(most) - message[0].min(most));
            *cost += *sent;
        }
    }
}

fn least_of(costs: impl Iterator<Item = f32>) -> f32 {
    costs.fold(f32::INFINITY, f32::min)
}

/// Makes `longer` the table of the terms in `table` and one more, whose button has these `costs`.
fn add_term(table: &[f32], term: &Term, costs: &[f32], longer: &mut [f32]) {
    longer.copy_from_slice(table);
    for (cost, presses) in costs.iter().zip(1..) {
        let added = usize::from(term.steps) * presses % table.len();
        let (low, high) = longer.split_at_mut(added);
        for (least, without) in high.iter_mut().chain(low).zip(table) {
            *least = least.min(without + cost);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// The least cost at which the terms other than `own` make the sum right, by trying all their presses.
    fn by_trying(states: usize, terms: &[Term], target: usize, costs: &[f32], own: usize, presses: usize) -> f32 {
        let mut least = f32::INFINITY;
        for choice in 0..states.pow(terms.len() as u32) {
            let of = |i: usize| choice / states.pow(i as u32) % states;
            let sum: usize = (0..terms.len()).map(|i| of(i) * usize::from(terms[i].steps)).sum();
            if of(own) == presses && sum % states == target {
                let pressed = (0..terms.len()).filter(|&i| i != own && of(i) > 0);
                least = least.min(pressed.map(|i| costs[i * (states - 1) + of(i) - 1]).sum());
            }
        }
        least
    }

    #[test]
    fn messages_match_trying_every_press() {
        let mut random = Random::new(1);
        let mut compared = 0;
        for _ in 0..400 {
            let modulus = [2, 2, 3, 4, 5, 6][random.below(6)];
            let states = usize::from(modulus);
            let buttons = 1 + random.below(4) as u32;
            let term = |button| Term {
                button,
                steps: 1 + random.below(states - 1) as u8,
            };
            let terms: Vec<Term> = (0..buttons).map(term).collect();
            let target = random.below(states);
            let own_costs: Vec<f32> = (0..terms.len() * (states - 1))
                .map(|_| random.within(-3.0..3.0))
                .collect();
            let mut costs = own_costs.clone();
            let mut sent = vec![0.0; costs.len()];
            // The second sending must take the first one back.
            for is_general in [true, modulus > 2] {
                if is_general {
                    send_general(
                        modulus,
                        &terms,
                        target as u8,
                        1.0,
                        &mut sent,
                        &mut costs,
                        &mut Vec::new(),
                    );
                } else {
                    send_binary(&terms, target as u8, 1.0, &mut sent, &mut costs);
                }
                for (i, (cost, own_cost)) in costs.iter().zip(&own_costs).enumerate() {
                    let tried = |presses| by_trying(states, &terms, target, &own_costs, i / (states - 1), presses);
                    let message = tried(i % (states - 1) + 1) - tried(0);
                    if message.is_finite() {
                        assert!((cost - own_cost - message).abs() < 0.01);
                        compared += 1;
                    } else if message.is_infinite() {
                        assert!((cost - own_cost) * message.signum() > IMPOSSIBLE / 2.0);
                    }
                }
            }
        }
        assert!(compared > 2000, "{compared}");
    }
}
