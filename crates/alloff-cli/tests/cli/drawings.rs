//! Seeded pictures of boards, as games draw them.

use image::{Rgb, RgbImage};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.below(among.len())]
    }
}

/// The background, and then the states from 0.
pub const PALETTES: [[u32; 4]; 5] = [
    [0x101820, 0x39425a, 0xffc53d, 0xe03030],
    [0xf4f4f4, 0x909090, 0x30a0f0, 0x20b030],
    [0x283860, 0x000000, 0xffa020, 0xf0f0f0],
    [0x000000, 0x185020, 0x60f070, 0xe030c0],
    [0xffffff, 0x602020, 0xff5040, 0x2050e8],
];

#[derive(Clone)]
pub struct Drawing {
    /// `None` is a hole.
    pub board: Vec<Vec<Option<usize>>>,
    pub palette: [u32; 4],
    pub pitch: f32,
    /// A cell's half width, and the radius of its corners, in steps.
    pub half: f32,
    pub rounding: f32,
    pub has_glow: bool,
    /// A title bar with buttons.
    pub has_window: bool,
    /// The cells with a hint's dot.
    pub hints: Vec<(usize, usize)>,
    /// If there are any: the symbol of each state, as rows of `#`, on cells that then all have the first state's colour.
    pub symbols: &'static [&'static str],
    /// A cell over which a hover lays some white.
    pub hover: Option<(usize, usize)>,
    /// In radians.
    pub turn: f32,
    /// How much smaller each row is than the last.
    pub perspective: f32,
}

impl Drawing {
    pub fn plain(board: &str) -> Self {
        let row = |row: &str| {
            row.chars()
                .map(|cell| cell.to_digit(10).map(|state| state as usize))
                .collect()
        };
        Self {
            board: board.split('/').map(row).collect(),
            palette: PALETTES[0],
            pitch: 50.0,
            half: 0.42,
            rounding: 0.1,
            has_glow: false,
            has_window: false,
            hints: Vec::new(),
            symbols: &[],
            hover: None,
            turn: 0.0,
            perspective: 0.0,
        }
    }

    pub fn random(dice: &mut Dice) -> Self {
        let (rows, columns) = dice.pick(&[(3, 3), (4, 4), (5, 5), (5, 5), (5, 6), (7, 7), (9, 9)]);
        let states = dice.pick(&[2, 2, 2, 3]);
        let has_holes = rows > 4 && dice.below(4) == 0;
        let mut cell = |_| (!has_holes || dice.below(8) > 0).then(|| dice.below(states));
        let board = (0..rows).map(|_| (0..columns).map(&mut cell).collect()).collect();
        let half = dice.pick(&[0.34, 0.42, 0.47]);
        Self {
            board,
            palette: dice.pick(&PALETTES),
            pitch: (300 + dice.below(200)) as f32 / columns as f32,
            half,
            rounding: dice.pick(&[0.0, 0.12, half]),
            has_glow: dice.below(3) == 0,
            has_window: dice.below(2) == 0,
            hints: (0..dice.pick(&[0, 0, 3]))
                .map(|_| (dice.below(rows), dice.below(columns)))
                .collect(),
            symbols: &[],
            hover: None,
            turn: dice.pick(&[0.0, 0.0, 0.0, 0.0, 0.08]),
            perspective: 0.0,
        }
    }

    fn steps(&self) -> [f32; 2] {
        [self.board[0].len() as f32, self.board.len() as f32]
    }

    fn size(&self) -> [f32; 2] {
        let room = if self.turn == 0.0 { [1.5, 4.0] } else { [4.0, 4.0] };
        [0, 1].map(|axis| (self.steps()[axis] + room[axis]) * self.pitch)
    }

    /// The centres of the corner cells, as `--corners` takes them.
    pub fn corners(&self) -> String {
        let [across, down] = self.steps().map(|steps| (steps - 1.0) / 2.0);
        let [width, height] = self.size();
        let (sin, cos) = self.turn.sin_cos();
        let corner = |(x, y): (f32, f32)| {
            let [x, y] = [x, y].map(|at| at * self.pitch / (1.0 + self.perspective * y));
            format!(
                "{:.0},{:.0}",
                width / 2.0 + x * cos - y * sin,
                height / 2.0 + x * sin + y * cos
            )
        };
        [(-across, -down), (across, -down), (across, down), (-across, down)]
            .map(corner)
            .join(",")
    }

    pub fn draw(&self) -> RgbImage {
        let [width, height] = self.size();
        let (sin, cos) = self.turn.sin_cos();
        RgbImage::from_fn(width as u32, height as u32, |x, y| {
            let [x, y] = [x as f32 + 0.5 - width / 2.0, y as f32 + 0.5 - height / 2.0].map(|at| at / self.pitch);
            let (x, y) = (x * cos + y * sin, y * cos - x * sin);
            let [x, y] = [x, y].map(|at| at / (1.0 - self.perspective * y));
            Rgb(self
                .colour(x + self.steps()[0] / 2.0, y + self.steps()[1] / 2.0)
                .map(|level| level as u8))
        })
    }

    /// At a place in steps from the board's top left corner.
    fn colour(&self, x: f32, y: f32) -> [f32; 3] {
        let rgb = |colour: u32| [16, 8, 0].map(|shift| (colour >> shift & 255) as f32);
        let mix = |under: [f32; 3], over: u32, share: f32| {
            [0, 1, 2].map(|i| under[i] + (rgb(over)[i] - under[i]) * share.clamp(0.0, 1.0))
        };
        let mut colour = rgb(self.palette[0]);
        if self.has_window && y < -1.3 {
            let is_button = (0.0..1.2).contains(&x) && (x % 0.4 - 0.2).hypot(y + 1.65) < 0.13;
            return rgb(if is_button { 0xe06050 } else { 0xc8c8d0 });
        }
        let row = y.floor() as isize as usize;
        let column = x.floor() as isize as usize;
        let Some(state) = self.board.get(row).and_then(|row| *row.get(column)?) else {
            return colour;
        };
        let is_on_symbol = self.symbols.get(state).is_some_and(|symbol| {
            // A symbol has five rows of five, and spans half of its cell.
            let [x, y] = [x, y].map(|at| (10.0 * at.fract() - 2.5).floor() as isize as usize);
            symbol.split('/').nth(y).and_then(|row| row.chars().nth(x)) == Some('#')
        });
        let state = if self.symbols.is_empty() { state } else { 0 };
        let [x, y] = [x, y].map(|at| (at.fract() - 0.5).abs());
        let [past_x, past_y] = [x, y].map(|at| at - self.half + self.rounding);
        let outside = past_x.max(0.0).hypot(past_y.max(0.0)) + past_x.max(past_y).min(0.0) - self.rounding;
        let glows = self.has_glow && state > 0;
        if glows {
            colour = mix(colour, self.palette[state + 1], 0.4 - 4.0 * outside);
        }
        colour = mix(colour, self.palette[state + 1], 0.5 - outside * self.pitch);
        if glows {
            colour = mix(colour, 0xffffff, 0.5 - 1.6 * x.hypot(y));
        }
        if self.hover == Some((row, column)) && outside < 0.0 {
            colour = mix(colour, 0xffffff, 0.45);
        }
        if is_on_symbol || (self.hints.contains(&(row, column)) && x.hypot(y) < 0.1) {
            rgb(0xffffff)
        } else {
            colour
        }
    }
}

/// Rows of hexagons, each centred under the last. The states have the colours of the first palette.
pub fn hexagons(board: &str) -> RgbImage {
    const PITCH: f32 = 46.0;
    const SIDE: u32 = 480;
    let mut cells = Vec::new();
    for (row, states) in board.split('/').enumerate() {
        for (place, state) in states.bytes().enumerate() {
            let x = SIDE as f32 / 2.0 + PITCH * (place as f32 - (states.len() - 1) as f32 / 2.0);
            cells.push((
                x,
                100.0 + 0.866 * PITCH * row as f32,
                PALETTES[0][usize::from(state - b'0') + 1],
            ));
        }
    }
    RgbImage::from_fn(SIDE, SIDE, |x, y| {
        let holds = |&&(centre_x, centre_y, _): &&(f32, f32, u32)| {
            let [across, down] = [x as f32 - centre_x, y as f32 - centre_y].map(f32::abs);
            across.max(0.5 * across + 0.866 * down) < 0.46 * PITCH
        };
        let [_, rgb @ ..] = cells
            .iter()
            .find(holds)
            .map_or(PALETTES[0][0], |cell| cell.2)
            .to_be_bytes();
        Rgb(rgb)
    })
}
