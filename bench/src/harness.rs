//! Builds the contestants, and times one command at a time.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::Value;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The file that commands write. It is removed before each run, so that none pays for replacing it.
pub const OUTPUT: &str = "output.pbm";

const SEED: u64 = 1;

pub struct Bench {
    root: PathBuf,
    scratch: tempfile::TempDir,
    pub alloff: PathBuf,
    pub random: ChaCha8Rng,
}

pub struct Timing {
    pub seconds: f64,
    /// `None` without GNU time.
    pub megabytes: Option<f64>,
    pub stdout: String,
}

impl Bench {
    /// Times the command that the variable `ALLOFF` names, or else builds the default one.
    pub fn new() -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let scratch = tempfile::tempdir_in(root.join("target"))?;
        let named = env::var_os("ALLOFF").map(PathBuf::from);
        if named.is_none() {
            let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
            cargo.current_dir(&root).args(["build", "--quiet", "--release"]);
            cargo.args(["--package", "alloff-cli", "--target-dir", "target"]);
            ensure(cargo.status()?.success(), "alloff builds")?;
        }
        let alloff = scratch.path().join("alloff");
        fs::copy(named.unwrap_or(root.join("target/release/alloff")), &alloff)?;
        Ok(Self {
            alloff,
            scratch,
            root,
            random: ChaCha8Rng::seed_from_u64(SEED),
        })
    }

    /// A group then has the same inputs, whichever others ran before it.
    pub fn reseed(&mut self) {
        self.random = ChaCha8Rng::seed_from_u64(SEED);
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.random.next_u64() % bound as u64) as usize
    }

    /// So many different numbers below `bound`, at random.
    pub fn different_below(&mut self, bound: usize, count: usize) -> Vec<usize> {
        let mut left: Vec<usize> = (0..bound).collect();
        (0..count).map(|_| left.swap_remove(self.below(left.len()))).collect()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Sets what every later command finds on stdin.
    pub fn feed(&self, text: &str) -> Result<()> {
        Ok(fs::write(self.path("stdin"), text)?)
    }

    /// Compiles a rival from `bench/rivals`, or says why not.
    pub fn rival(&self, source: &str, libraries: &[&str]) -> Option<PathBuf> {
        let program = self.path(source).with_extension("");
        let mut compiler = Command::new(if source.ends_with(".c") { "cc" } else { "c++" });
        compiler
            .args(["-O3", "-march=native", "-o"])
            .arg(&program)
            .arg(self.root.join("bench/rivals").join(source))
            .args(libraries);
        if compiler.output().is_ok_and(|output| output.status.success()) {
            return Some(program);
        }
        eprintln!(
            "note: skipping the rival {source}, which needs a compiler {}",
            libraries.join(" ")
        );
        None
    }

    /// What a script in the repository prints, if it runs.
    pub fn script(&self, program: &str, script: &str, args: &[&str]) -> Option<String> {
        let mut command = self.command(Path::new(program), &[]);
        let ran = command
            .arg(self.root.join(script))
            .args(args)
            .output()
            .ok()
            .filter(|ran| ran.status.success())?;
        String::from_utf8(ran.stdout).ok()
    }

    fn command(&self, program: &Path, args: &[&str]) -> Command {
        let _ = fs::remove_file(self.path(OUTPUT));
        let stdin = fs::File::open(self.path("stdin")).map_or(Stdio::null(), Stdio::from);
        let mut command = Command::new(program);
        command
            .args(args)
            .current_dir(self.scratch.path())
            .stdin(stdin)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        command
    }

    /// The median of up to 15 runs, or as many as 2 seconds allow, with stdout drained through a
    /// pipe. A first run, not timed, warms the caches and gives the output and the peak memory.
    pub fn time(&self, program: &Path, args: &[&str]) -> Result<Timing> {
        let gauge = Path::new("/usr/bin/time");
        let _ = fs::remove_file(self.path("memory"));
        let began = Instant::now();
        let first = if gauge.exists() {
            self.command(gauge, &["-f", "%M", "-o", "memory"])
                .arg(program)
                .args(args)
                .output()?
        } else {
            self.command(program, args).output()?
        };
        ensure(
            matches!(first.status.code(), Some(0 | 1)),
            &format!("{} {args:?} answers", program.display()),
        )?;
        let kilobytes = fs::read_to_string(self.path("memory"))
            .ok()
            .and_then(|text| text.lines().last()?.parse::<f64>().ok());
        // A long run gains nothing from warm caches, and is its own measure.
        let mut times: Vec<f64> = Some(began.elapsed().as_secs_f64())
            .filter(|&seconds| seconds > 2.0)
            .into_iter()
            .collect();
        let mut buffer = vec![0; 1 << 17];
        while times.len() < 15 && times.iter().sum::<f64>() < 2.0 {
            let mut command = self.command(program, args);
            let began = Instant::now();
            let mut child = command.spawn()?;
            let mut stdout = child.stdout.take().ok_or("stdout is piped")?;
            while stdout.read(&mut buffer)? > 0 {}
            ensure(child.wait()? == first.status, "every run ends alike")?;
            times.push(began.elapsed().as_secs_f64());
        }
        times.sort_by(f64::total_cmp);
        Ok(Timing {
            seconds: times[times.len() / 2],
            megabytes: kilobytes.map(|size| size * 1.024e-3),
            stdout: String::from_utf8(first.stdout)?,
        })
    }

    /// Times alloff, and verifies its output.
    pub fn ours(&self, args: &[&str], verify: impl Fn(&str) -> Result<()>) -> Result<Timing> {
        let timing = self.time(&self.alloff, args)?;
        verify(&timing.stdout).map(|()| timing)
    }

    /// One run of alloff: its stdout and its seconds.
    pub fn ask(&self, args: &[&str]) -> Result<(String, f64)> {
        let mut command = self.command(&self.alloff, args);
        let began = Instant::now();
        Ok((
            String::from_utf8(command.output()?.stdout)?,
            began.elapsed().as_secs_f64(),
        ))
    }
}

pub fn ensure(holds: bool, claim: &str) -> Result<()> {
    if holds {
        Ok(())
    } else {
        Err(format!("it is not so that {claim}").into())
    }
}

pub fn json(text: &str) -> Result<Value> {
    Ok(serde_json::from_str(text)?)
}
