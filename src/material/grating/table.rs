//! The tables of a grating's rigorous efficiencies, whose rows are solved when a ray first needs them.
//!
//! A table has a slice for each wavelength of its [grid](super::grid), and one for each spectral line. What a row holds does
//! not depend on when it is solved or by which thread.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use super::grid::Resolution;
use super::row::{Problem, Row};
use super::{Grating, Surroundings, cache};
use crate::optics::grating::{Cost, Structure};
use crate::spectrum::{Range, SpectrumBank, SpectrumId};

/// The time of one core that a whole table may take, for the continuum and for a line. Those of the discs are the second pair.
const SECONDS: [[f64; 2]; 2] = [[60.0, 16.0], [2.6, 0.7]];
/// A grating at least this rough gets coarser tables.
const LEAST_ROUGH: f64 = 0.002;

/// How far the solving has come, in all the tables of the process.
#[derive(Clone, Copy, Debug)]
pub struct Solving {
    pub rows: u64,
    /// Rays from all directions would need about so many.
    pub most_rows: u64,
}

static WATCHER: OnceLock<fn(Solving)> = OnceLock::new();
static ROWS: AtomicU64 = AtomicU64::new(0);
static MOST_ROWS: AtomicU64 = AtomicU64::new(0);

/// For the rest of the process, `watcher` is called by any thread that has solved a row.
pub fn watch_solving(watcher: fn(Solving)) {
    let _ = WATCHER.set(watcher);
}

/// A map that only grows, and is read without a lock.
struct Growing<K, V>(OnceLock<Box<(K, V, Self)>>);

impl<K, V> Default for Growing<K, V> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<K: Copy + PartialEq, V> Growing<K, V> {
    #[inline]
    fn get_or_insert_with(&self, key: K, make: impl Fn() -> V) -> &V {
        let mut rest = self;
        loop {
            let (own, value, next) = &**rest.0.get_or_init(|| Box::new((key, make(), Self::default())));
            if *own == key {
                return value;
            }
            rest = next;
        }
    }
}

/// One for each of a grating's surroundings. A clone shares them.
#[derive(Clone)]
pub struct Tables {
    /// No other grating of the process has it.
    pub(super) serial: u64,
    range: Range,
    seconds: [f64; 2],
    all: Arc<Growing<Surroundings, Table>>,
}

impl std::fmt::Debug for Tables {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("Tables")
    }
}

impl Tables {
    /// For a scene of this `range`.
    pub fn new(range: Range) -> Self {
        static SERIAL: AtomicU64 = AtomicU64::new(1);
        Self { serial: SERIAL.fetch_add(1, Ordering::Relaxed), range, seconds: SECONDS[0], all: Arc::default() }
    }

    /// The same, but solved within two seconds.
    pub fn of_disc(range: Range) -> Self {
        Self { seconds: SECONDS[1], ..Self::new(range) }
    }

    pub(super) fn middle_nm(&self) -> f64 {
        (self.range.low_nm * self.range.high_nm).sqrt()
    }
}

#[derive(Default)]
struct Slot {
    is_claimed: AtomicBool,
    row: OnceLock<Arc<Row>>,
}

pub struct Slice {
    structure: Structure,
    pub resolution: Resolution,
    /// The indices of the two sides, the lower first.
    pub outside: [f32; 2],
    indices: Vec<f64>,
    pub rows_ky: Vec<f32>,
    rows: Vec<(f64, Slot)>,
}

impl Slice {
    /// `None` if another thread is solving it, unless this one `waits`.
    #[inline]
    pub fn row(&self, number: usize, waits: bool) -> Option<&Row> {
        self.rows[number].1.row.get().map(|row| &**row).or_else(|| self.solve(number, waits))
    }

    #[cold]
    fn solve(&self, number: usize, waits: bool) -> Option<&Row> {
        let (Self { structure, resolution, indices, .. }, (ky, slot)) = (self, &self.rows[number]);
        let fetch = || {
            let (row, is_new) = cache::fetch(&Problem { structure, ky: *ky, indices, resolution: *resolution });
            let rows = ROWS.fetch_add(1, Ordering::Relaxed) + 1;
            if let Some(watcher) = WATCHER.get().filter(|_| is_new) {
                watcher(Solving { rows, most_rows: MOST_ROWS.load(Ordering::Relaxed) });
            }
            row
        };
        (!slot.is_claimed.swap(true, Ordering::Relaxed) || waits).then(|| &**slot.row.get_or_init(fetch))
    }
}

pub struct Continuum {
    pub wavelengths_nm: Vec<f32>,
    pub slices: Vec<Slice>,
}

pub struct Table {
    surroundings: Surroundings,
    /// The media in which it has anomalies, each once.
    pub media: Vec<SpectrumId>,
    continuum: OnceLock<Option<Continuum>>,
    lines: Growing<f32, Option<Slice>>,
}

impl Grating {
    /// Whether its efficiencies come from Maxwell's equations for a spectral line, or with none for the continuum.
    pub fn is_rigorous(&self, bank: &SpectrumBank, surroundings: Surroundings, line_nm: Option<f64>) -> bool {
        let table = self.table(bank, surroundings);
        match line_nm {
            Some(nm) => table.resolution(self, bank, None, nm).is_some(),
            None => table.continuum(self, bank).is_some(),
        }
    }

    #[inline]
    pub(super) fn table(&self, bank: &SpectrumBank, surroundings: Surroundings) -> &Table {
        self.tables.all.get_or_insert_with(surroundings, || {
            let (Range { low_nm, high_nm }, mut media) = (self.tables.range, Vec::<SpectrumId>::new());
            for id in surroundings.media.into_iter().chain(self.cover).chain(self.is_foil().then_some(self.n)) {
                let is_alike = |&other: &SpectrumId| [low_nm, high_nm].iter().all(|&nm| bank.at(other, nm) == bank.at(id, nm));
                media.extend((!media.iter().any(is_alike)).then_some(id));
            }
            Table { surroundings, media, continuum: OnceLock::new(), lines: Growing::default() }
        })
    }
}

impl Table {
    /// `None` if the grating is too coarse or too deep to be solved in time.
    fn resolution(&self, grating: &Grating, bank: &SpectrumBank, range: Option<Range>, nm: f64) -> Option<Resolution> {
        let structure = grating.structure(bank, self.surroundings, nm)?;
        let most = self.surroundings.media.iter().fold(0.0, |most, &id| bank.at(id, nm).max(most));
        let anomalies = |&id: &SpectrumId| {
            let index = bank.at(id, nm);
            2.0 * (index - (index * index - most * most).max(0.0).sqrt()) * grating.pitch_nm / nm
        };
        let (anomalies, is_rough) = (self.media.iter().map(anomalies).sum(), grating.roughness.bounds()[0] >= LEAST_ROUGH);
        let within = |seconds: [f64; 2]| {
            let seconds = seconds[usize::from(range.is_none())];
            Resolution::within(seconds, range, is_rough, |degree| Cost::of(&structure, degree), anomalies)
        };
        within(if is_rough { grating.tables.seconds } else { SECONDS[0] }).or_else(|| within(SECONDS[0]))
    }

    fn slice(&self, grating: &Grating, bank: &SpectrumBank, resolution: Resolution, nm: f64) -> Option<Slice> {
        let [front, back] = self.surroundings.media.map(|id| bank.at(id, nm));
        let indices: Vec<f64> = self.media.iter().map(|&id| bank.at(id, nm)).collect();
        let rows = resolution.rows([front, back], &indices, nm / grating.pitch_nm);
        MOST_ROWS.fetch_add(rows.len() as u64, Ordering::Relaxed);
        Some(Slice {
            structure: grating.structure(bank, self.surroundings, nm)?,
            resolution,
            outside: [front.min(back) as f32, front.max(back) as f32],
            indices: if resolution.is_aligned { indices } else { Vec::new() },
            rows_ky: rows.iter().map(|&ky| ky as f32).collect(),
            rows: rows.into_iter().map(|ky| (ky, Slot::default())).collect(),
        })
    }

    /// `None` if it has no rigorous solution.
    #[inline]
    pub fn continuum(&self, grating: &Grating, bank: &SpectrumBank) -> Option<&Continuum> {
        let make = || {
            let range = grating.tables.range;
            // The shorter waves cost the most.
            let typical_nm = range.low_nm * (range.high_nm / range.low_nm).powf(0.35).min(1.6);
            let resolution = self.resolution(grating, bank, Some(range), typical_nm)?;
            let waves = |nm: f64| self.media.iter().map(|&id| bank.at(id, nm) * grating.pitch_nm / nm).collect();
            let wavelengths_nm = resolution.wavelengths_nm(range, waves);
            let slices = wavelengths_nm.iter().map(|&nm| self.slice(grating, bank, resolution, nm)).collect::<Option<_>>()?;
            Some(Continuum { wavelengths_nm: wavelengths_nm.into_iter().map(|nm| nm as f32).collect(), slices })
        };
        self.continuum.get_or_init(make).as_ref()
    }

    /// The same for a spectral line.
    #[inline]
    pub fn line(&self, grating: &Grating, bank: &SpectrumBank, nm: f32) -> Option<&Slice> {
        let make = || self.slice(grating, bank, self.resolution(grating, bank, None, nm.into())?, nm.into());
        self.lines.get_or_insert_with(nm, make).as_ref()
    }
}
