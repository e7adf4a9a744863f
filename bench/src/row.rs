//! One row of the table.

use crate::harness::Timing;

pub const HEAD: &str =
    "| Work | alloff | Peak memory | Best rival | Ratio | Notes |\n| --- | --- | --- | --- | --- | --- |";

pub struct Row {
    work: String,
    seconds: Option<f64>,
    megabytes: Option<f64>,
    /// Each rival that did the work, with its seconds.
    rivals: Vec<(String, f64)>,
    notes: Vec<String>,
}

impl Row {
    pub fn new(work: impl Into<String>, seconds: Option<f64>) -> Self {
        Self {
            work: work.into(),
            seconds,
            megabytes: None,
            rivals: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub fn of(work: impl Into<String>, ours: &Timing) -> Self {
        Self {
            megabytes: ours.megabytes,
            ..Self::new(work, Some(ours.seconds))
        }
    }

    /// A rival with no time is not installed, or did not finish.
    pub fn beside(mut self, name: &str, seconds: Option<f64>) -> Self {
        match seconds {
            Some(seconds) => self.rivals.push((name.to_owned(), seconds)),
            None => self.notes.push(format!("{name}: no answer")),
        }
        self
    }

    pub fn beside_run(self, name: &str, rival: Option<&Timing>) -> Self {
        self.beside(name, rival.map(|rival| rival.seconds))
    }

    pub fn note(mut self, note: impl Into<Option<String>>) -> Self {
        self.notes.extend(note.into());
        self
    }

    /// The ratio is the best rival's time over alloff's. Slower rivals go to the notes.
    pub fn print(mut self) {
        self.rivals.sort_by(|one, other| one.1.total_cmp(&other.1));
        let mut rivals = self
            .rivals
            .iter()
            .map(|(name, seconds)| format!("{name}: {}", duration(*seconds)));
        let best = rivals.next().unwrap_or_default();
        let notes = Vec::from_iter(rivals.chain(self.notes)).join(". ");
        let ratio = self
            .rivals
            .first()
            .zip(self.seconds)
            .map(|((_, theirs), ours)| theirs / ours);
        let ratio = ratio.map(|ratio| format!("{ratio:.*}", if ratio < 10.0 { 1 } else { 0 }));
        println!(
            "| {} | {} | {} | {best} | {} | {notes} |",
            self.work,
            self.seconds.map(duration).unwrap_or_default(),
            self.megabytes.map(|size| format!("{size:.0} MB")).unwrap_or_default(),
            ratio.unwrap_or_default()
        );
    }
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..0.1 => format!("{:.1} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}
