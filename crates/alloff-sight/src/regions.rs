//! The connected regions of a mask, held as runs along its rows.

use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Run {
    pub y: u32,
    pub start: u32,
    pub end: u32,
    pub region: u32,
}

#[derive(Clone)]
pub struct Region {
    /// Across, and down.
    pub spans: [Range<u32>; 2],
    pub area: u32,
}

pub struct Regions {
    /// In reading order.
    pub runs: Vec<Run>,
    pub regions: Vec<Region>,
}

/// While runs are being joined, `region` is an earlier run of the same region, or the run itself.
fn root(runs: &mut [Run], mut run: usize) -> usize {
    while runs[run].region as usize != run {
        runs[run].region = runs[runs[run].region as usize].region;
        run = runs[run].region as usize;
    }
    run
}

impl Regions {
    /// Pixels are joined by their sides, and not their corners.
    pub fn new(levels: &[u8], width: usize, is_inside: impl Fn(u8) -> bool) -> Self {
        let mut runs = Vec::<Run>::new();
        let mut above = 0..0;
        for (row, y) in levels.chunks(width.max(1)).zip(0..) {
            let first = runs.len();
            let mut x = 0;
            while let Some(gap) = row[x..].iter().position(|&level| is_inside(level)) {
                let start = x + gap;
                x = row[start..]
                    .iter()
                    .position(|&level| !is_inside(level))
                    .map_or(width, |length| start + length);
                let new = runs.len();
                let start = start as u32;
                let end = x as u32;
                runs.push(Run {
                    y,
                    start,
                    end,
                    region: new as u32,
                });
                above.start += runs[above.clone()].iter().take_while(|run| run.end <= start).count();
                for touching in above.clone() {
                    if runs[touching].start >= end {
                        break;
                    }
                    let one = root(&mut runs, touching);
                    let other = root(&mut runs, new);
                    runs[one.max(other)].region = one.min(other) as u32;
                }
            }
            above = first..runs.len();
        }
        let mut regions = Vec::new();
        for i in 0..runs.len() {
            let Run {
                y,
                start,
                end,
                region: earlier,
            } = runs[i];
            runs[i].region = if earlier as usize == i {
                regions.push(Region {
                    spans: [start..end, y..y],
                    area: 0,
                });
                regions.len() as u32 - 1
            } else {
                runs[earlier as usize].region
            };
            let Region {
                spans: [across, down],
                area,
            } = &mut regions[runs[i].region as usize];
            *across = across.start.min(start)..across.end.max(end);
            down.end = y + 1;
            *area += end - start;
        }
        Self { runs, regions }
    }

    /// The number of the region that holds a pixel.
    pub fn at(&self, x: u32, y: u32) -> Option<usize> {
        let run = self
            .runs
            .get(self.runs.partition_point(|run| (run.y, run.end) <= (y, x)))?;
        (run.y == y && run.start <= x).then_some(run.region as usize)
    }
}

/// How many of a king's steps each pixel is from one that is outside the mask or the picture.
pub fn depths(levels: &[u8], width: usize, is_inside: impl Fn(u8) -> bool) -> Vec<u8> {
    let mut depths: Vec<u8> = levels
        .iter()
        .map(|&level| if is_inside(level) { u8::MAX } else { 0 })
        .collect();
    for _ in 0..2 {
        let mut above = vec![0u8; width + 2];
        for row in depths.chunks_mut(width.max(1)) {
            let mut left = 0u8;
            for (depth, near) in row.iter_mut().zip(above.windows(3)) {
                left = (*depth).min(near[0].min(near[1]).min(near[2]).min(left).saturating_add(1));
                *depth = left;
            }
            above[1..=width].copy_from_slice(row);
        }
        depths.reverse();
    }
    depths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regions_and_depths_match_their_definitions() {
        let width = 23usize;
        let height = 17usize;
        for density in [5, 7, 9] {
            let levels: Vec<u8> = (0..width * height)
                .map(|i| u8::from((i + 7).pow(3) % 1009 % 10 < density))
                .collect();
            let apart = |i: usize, j: usize| [(i % width).abs_diff(j % width), (i / width).abs_diff(j / width)];
            let mut flooded: Vec<Option<usize>> = (0..levels.len()).map(|i| (levels[i] == 1).then_some(i)).collect();
            let sides: Vec<(usize, usize)> = (0..levels.len())
                .flat_map(|i| (0..width * height).map(move |j| (i, j)))
                .filter(|&(i, j)| levels[i] & levels[j] == 1 && apart(i, j).iter().sum::<usize>() == 1)
                .collect();
            while let Some(&(i, j)) = sides.iter().find(|&&(i, j)| flooded[i] < flooded[j]) {
                flooded[j] = flooded[i];
            }
            let regions = Regions::new(&levels, width, |level| level == 1);
            let found: Vec<_> = (0..levels.len())
                .map(|i| regions.at((i % width) as u32, (i / width) as u32))
                .collect();
            assert!(crate::cluster::is_same_grouping(&flooded, &found));

            for (i, depth) in depths(&levels, width, |level| level == 1).into_iter().enumerate() {
                let border = [i % width + 1, width - i % width, i / width + 1, height - i / width];
                let outside = (0..levels.len())
                    .filter(|&j| levels[j] == 0)
                    .map(|j| apart(i, j)[0].max(apart(i, j)[1]));
                assert_eq!(outside.chain(border).min(), Some(depth.into()));
            }
        }
    }
}
