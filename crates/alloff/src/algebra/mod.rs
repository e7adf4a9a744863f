//! Arithmetic that knows nothing of puzzles: polynomials over GF(2), vectors modulo k, equations in whole numbers, and
//! matchings in graphs.

mod clmul;
pub mod echelon;
pub mod gcd;
pub mod integer;
pub mod matching;
pub mod poly;
mod russians;
pub mod vector;

/// Compiles a function once for each family of vector instructions, and picks one at run time.
/// The body is plain Rust, so it is also its own portable twin.
macro_rules! vectorised {
    ($($function:tt)*) => {
        #[cfg_attr(
            not(feature = "portable"),
            multiversion::multiversion(targets(
                "x86_64+avx512f+avx512bw+avx512vl+avx512vbmi2+avx512vpopcntdq+gfni+bmi2+popcnt",
                "x86_64+avx2+bmi2+popcnt",
            ))
        )]
        $($function)*
    };
}
pub(crate) use vectorised;

/// The greatest common divisor of two small numbers.
pub fn small_gcd(a: u8, b: u8) -> u8 {
    if b == 0 { a } else { small_gcd(b, a % b) }
}

/// A unit `u` such that `u * value = gcd(value, modulus)`: the inverse, if `value` has one.
pub fn normaliser(value: u8, modulus: u8) -> u8 {
    let wanted = u16::from(small_gcd(value, modulus) % modulus);
    let fits = |&u: &u8| u16::from(u) * u16::from(value) % u16::from(modulus) == wanted && small_gcd(u, modulus) == 1;
    (1..modulus)
        .find(fits)
        .expect("every residue is a unit times a divisor of the modulus")
}

/// The places of the set bits of a word, lowest first.
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}

/// `target ^= source`, as far as the shorter reaches.
#[inline(always)]
pub fn xor_into(target: &mut [u64], source: &[u64]) {
    for (a, b) in target.iter_mut().zip(source) {
        *a ^= b;
    }
}
