//! Which colour of a board is the lit one.

use crate::cluster::{Colour, distance};

/// How light red, green and blue look to the eye, as in ITU-R BT.601.
const LUMA: Colour = [0.3, 0.59, 0.11];
/// A colour is vivid if its channels differ by this share of the brightest.
const VIVID_SATURATION: f32 = 0.3;
/// A vivid colour glows if its brightest channel is above this.
const GLOWING_LEVEL: f32 = 170.0;
/// A colour is a grey if its channels differ by less than this.
const GREY_CHROMA: f32 = 30.0;
/// This is added to the score of a glowing colour beside a grey, which is enough to beat even white.
const GLOW_BONUS: f32 = 200.0;
/// How much the difference between a colour's channels counts, beside its lightness.
const CHROMA_WEIGHT: f32 = 0.25;
/// A lit colour is plainly so if its brightest channel leads by this much.
const CLEAR_LEAD: f32 = 50.0;
/// A smaller difference in lightness or in vividness is no sign either way.
const NOTICEABLE: f32 = 25.0;
/// A colour this near to that around the board may be the page showing through an empty cell.
const SAME_AS_BACKGROUND: f32 = 30.0;

fn luma(colour: Colour) -> f32 {
    (0..3).map(|channel| LUMA[channel] * colour[channel]).sum()
}

fn brightest(colour: Colour) -> f32 {
    colour.into_iter().fold(0.0, f32::max)
}

fn chroma(colour: Colour) -> f32 {
    brightest(colour) - colour.into_iter().fold(255.0, f32::min)
}

/// How likely a colour is to be the lit one. Luma alone would mislead, since a glowing red has less than a dull mauve.
pub fn score(colour: Colour, all: &[Colour]) -> f32 {
    let glows = chroma(colour) > VIVID_SATURATION * brightest(colour) && brightest(colour) > GLOWING_LEVEL;
    let has_grey = all.iter().any(|&other| chroma(other) < GREY_CHROMA);
    let bonus = if glows && has_grey { GLOW_BONUS } else { 0.0 };
    (luma(colour) + brightest(colour)) / 2.0 + CHROMA_WEIGHT * chroma(colour) + bonus
}

/// Whether every sign agrees that `lit` is the lit one of two colours.
pub fn is_plain(off: Colour, lit: Colour, background: Colour) -> bool {
    let is_brighter = brightest(lit) > brightest(off) + CLEAR_LEAD && luma(lit) > luma(off) - NOTICEABLE;
    let is_duller = brightest(off) > GLOWING_LEVEL && chroma(lit) < chroma(off) - NOTICEABLE;
    let are_both_vivid = [off, lit].iter().all(|&colour| chroma(colour) > GLOWING_LEVEL);
    is_brighter && !is_duller && !are_both_vivid && distance(lit, background) > SAME_AS_BACKGROUND
}

/// Whether one of two colours is both brighter and more vivid than the other.
pub fn has_glowing_one(one: Colour, other: Colour) -> bool {
    let leads = [brightest, chroma].map(|sign| sign(one) - sign(other));
    leads.iter().all(|&lead| lead > NOTICEABLE) || leads.iter().all(|&lead| lead < -NOTICEABLE)
}
