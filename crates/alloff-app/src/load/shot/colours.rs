//! Colours as people name them.

use alloff_sight::Rgb;
use serde::{Serialize, Serializer};
use std::fmt;
use std::ops::Range;

/// A colour is called black, white or grey if its channels differ by less than this.
const NEUTRAL_RANGE: u8 = 24;
/// As a square of a distance: a dark grey or a navy may be called black, and a pale grey white.
const NEAR_COLOUR: u32 = 140 * 140;
/// The same between hues: orange may be called red or yellow, but red is not yellow.
const NEAR_HUE: u32 = 150 * 150;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(pub Rgb);

/// What tells apart two colours of one picture that have the same name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    Lighter,
    Darker,
}

/// A colour as it is called among those of its picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Named {
    pub colour: Colour,
    pub shade: Option<Shade>,
}

impl Named {
    /// In English and in Chinese, without its shade. Two blacks are a lighter and a darker grey.
    pub fn names(self) -> (&'static str, &'static str) {
        let (english, chinese, _) = NAMES[GREY];
        match self.shade {
            Some(_) if self.colour.is_neutral() => (english, chinese),
            _ => self.colour.names(),
        }
    }
}

const GREY: usize = 2;
/// The parts of [`NAMES`] by which a colour that was found is called.
const NEUTRALS: Range<usize> = 0..3;
const HUES: Range<usize> = 3..11;

/// In English and in Chinese.
pub const NAMES: [(&str, &str, u32); 24] = [
    ("black", "黑", 0x000000),
    ("white", "白", 0xffffff),
    ("grey", "灰", 0x888888),
    ("red", "红", 0xe02020),
    ("orange", "橙", 0xff9020),
    ("yellow", "黄", 0xf8e030),
    ("green", "绿", 0x20b030),
    ("cyan", "青", 0x20e0e8),
    ("blue", "蓝", 0x2050e8),
    ("purple", "紫", 0x8830b0),
    ("pink", "粉", 0xffa0c0),
    ("brown", "棕", 0x805028),
    ("gold", "金", 0xe0b020),
    ("lime", "黄绿", 0x80f020),
    ("teal", "蓝绿", 0x108888),
    ("magenta", "品红", 0xf020d0),
    ("navy", "藏青", 0x101860),
    ("dark-grey", "深灰", 0x444444),
    ("dark-red", "深红", 0x801010),
    ("dark-green", "深绿", 0x105818),
    ("dark-blue", "深蓝", 0x183888),
    ("light-grey", "浅灰", 0xcccccc),
    ("light-green", "浅绿", 0x98e898),
    ("light-blue", "浅蓝", 0x90c8f8),
];

impl Colour {
    fn of_number(number: u32) -> Self {
        let [_, rgb @ ..] = number.to_be_bytes();
        Self(rgb)
    }

    pub(super) fn parse(word: &str) -> Option<Self> {
        let bare = |name: &str| {
            name.to_lowercase()
                .replace([' ', '-', '_', '色'], "")
                .replace("gray", "grey")
        };
        let named = NAMES
            .iter()
            .find(|(english, chinese, _)| [bare(english), bare(chinese)].contains(&bare(word)));
        let digits = Some(word.trim_start_matches('#')).filter(|hex| hex.len() == 6 && !hex.starts_with('+'));
        let number = named
            .map(|name| name.2)
            .or_else(|| u32::from_str_radix(digits?, 16).ok());
        number.map(Self::of_number)
    }

    pub(super) fn distance(self, other: Self) -> u32 {
        (0..3).map(|i| u32::from(self.0[i].abs_diff(other.0[i])).pow(2)).sum()
    }

    /// Whether a person who names this colour may mean another: it has the same name, or is close to it.
    pub(super) fn may_mean(self, found: Self) -> bool {
        let are_neutral = [self, found].map(Self::is_neutral);
        let has_near_hue = are_neutral == [false; 2] && self.vivid().distance(found.vivid()) <= NEAR_HUE;
        self.names() == found.names() || self.distance(found) <= NEAR_COLOUR || has_near_hue
    }

    /// The strongest colour of the same hue.
    fn vivid(self) -> Self {
        let (least, range) = self.least_and_range();
        Self(
            self.0
                .map(|level| (u32::from(level - least) * 255 / u32::from(range.max(1))) as u8),
        )
    }

    fn least_and_range(self) -> (u8, u8) {
        let [red, green, blue] = self.0;
        let least = red.min(green).min(blue);
        (least, red.max(green).max(blue) - least)
    }

    fn is_neutral(self) -> bool {
        self.least_and_range().1 < NEUTRAL_RANGE
    }

    /// By the weights of ITU-R BT.601, in thousandths.
    fn brightness(self) -> u32 {
        let [red, green, blue] = self.0.map(u32::from);
        299 * red + 587 * green + 114 * blue
    }

    /// With a shade, if it is the lightest or the darkest of several that have its name.
    pub fn among(self, colours: &[Self]) -> Named {
        let namesakes = || {
            colours
                .iter()
                .filter(|other| **other != self && other.names() == self.names())
        };
        let shade = match namesakes().next() {
            None => None,
            _ if namesakes().all(|other| other.brightness() < self.brightness()) => Some(Shade::Lighter),
            _ if namesakes().all(|other| other.brightness() > self.brightness()) => Some(Shade::Darker),
            _ => None,
        };
        Named { colour: self, shade }
    }

    /// Its plainest name, in English and in Chinese. That goes by hue, since a dull blue is still called blue.
    pub fn names(self) -> (&'static str, &'static str) {
        let is_neutral = self.is_neutral();
        let vivid = |colour: Self| if is_neutral { colour } else { colour.vivid() };
        let names = &NAMES[if is_neutral { NEUTRALS } else { HUES }];
        let (english, chinese, _) = names[nearest(
            vivid(self),
            &Vec::from_iter(names.iter().map(|name| vivid(Self::of_number(name.2)))),
        )];
        (english, chinese)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

fn nearest(colour: Colour, among: &[Colour]) -> usize {
    (0..among.len()).min_by_key(|&i| colour.distance(among[i])).unwrap_or(0)
}
