//! Fuzz tests: scenes, spectra and meshes with seeded, random damage load or fail, and never panic, hang or give NaN.
//!
//! `BREWSTER_MUTATIONS=100000 cargo test mutation` tries more seeds.

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use brewster::{Integrator, Options, Scene};

use crate::lab::pixels;
use crate::test_dir::TestDir;

/// The files to damage, each with a scene that reads it.
const FILES: [(&str, &str); 14] = [
    ("everything.ron", "everything.ron"),
    ("optics.ron", "optics.ron"),
    ("world.ron", "world.ron"),
    ("polarised.ron", "polarised.ron"),
    ("lens.ron", "lens.ron"),
    ("work/wall.ron", "work/stored.ron"),
    ("paint.csv", "everything.ron"),
    ("resin.yml", "everything.ron"),
    ("wedge.obj", "everything.ron"),
    ("tile.ply", "everything.ron"),
    ("facet.stl", "everything.ron"),
    ("cubes.gltf", "world.ron"),
    ("density.npy", "world.ron"),
    ("density.vol", "world.ron"),
];
const NUMBERS: [&str; 12] =
    ["0", "-0.0", "1", "-1", "2", "0.999999", "1e-9", "1e-300", "1e6", "1e15", "4294967295", "NaN"];

/// The SplitMix64 random number generator.
struct SplitMix64(u64);

impl SplitMix64 {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)];
        (mixed.into_iter().fold(self.0, |bits: u64, (shift, factor)| (bits ^ (bits >> shift)).wrapping_mul(factor))
            % count as u64) as usize
    }
}

/// Damages a file, mostly in ways that leave it readable, so that the damage reaches the renderer.
fn mutated(bytes: &[u8], rng: &mut SplitMix64) -> Vec<u8> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"._-".contains(byte);
    let mut pieces: Vec<Vec<u8>> = bytes.chunk_by(|a, b| is_word(a) && is_word(b)).map(Vec::from).collect();
    let is_number = |piece: &[u8]| std::str::from_utf8(piece).is_ok_and(|text| text.parse::<f64>().is_ok());
    let numbers: Vec<usize> = (0..pieces.len()).filter(|&at| is_number(&pieces[at])).collect();
    for _ in 0..=rng.below(3) {
        let [here, there] = [(); 2].map(|()| rng.below(pieces.len()));
        let [number, other] = [(); 2].map(|()| numbers.get(rng.below(numbers.len().max(1))).copied().unwrap_or(here));
        match rng.below(10) {
            0..4 => pieces[number] = NUMBERS[rng.below(NUMBERS.len())].into(),
            4..7 => pieces[number] = pieces[other].clone(),
            7 => pieces[here] = pieces[there].clone(),
            8 => pieces[here] = vec![rng.below(256) as u8],
            _ => pieces[here..].iter_mut().take_while(|piece| *piece != b"\n").for_each(Vec::clear),
        }
    }
    pieces.concat()
}

/// Returns whether the scene loaded and rendered, and asserts that its image is finite.
fn exercise(scene: &Path, seed: u64) -> bool {
    let integrator = if seed.is_multiple_of(13) { Integrator::Vcm } else { Integrator::Path };
    let options = Options::default().size(4, 3).samples(2).spectral(true).seed(seed).integrator(integrator);
    let Ok(rendering) = Scene::load(scene).and_then(|scene| scene.render(&options)) else { return false };
    let film = &rendering.film;
    assert!(pixels(film).all(|(x, y)| film.xyz(x, y).iter().all(|value| value.is_finite())
        && film.bands(x, y).iter().all(|band| band.is_finite())));
    true
}

#[test]
#[ignore = "slow"]
fn mutated_files_never_panic_hang_or_give_nan() {
    let (dir, source) = (TestDir::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1"));
    for entry in walkdir::WalkDir::new(&source).into_iter().map(Result::unwrap).filter(|entry| entry.path().is_file()) {
        dir.write(entry.path().strip_prefix(&source).unwrap().to_str().unwrap(), std::fs::read(entry.path()).unwrap());
    }
    let (seeds, mut rendered) = (std::env::var("BREWSTER_MUTATIONS").map_or(70, |count| count.parse().unwrap()), 0);
    for (seed, (name, scene)) in (0..seeds).zip(FILES.into_iter().cycle()) {
        let (whole, (sender, receiver), path) = (dir.read(name), mpsc::channel(), dir.path(scene));
        assert!(
            name == scene || String::from_utf8_lossy(&dir.read(scene)).contains(name.trim_start_matches("work/")),
            "{name}"
        );
        let damaged = mutated(&whole, &mut SplitMix64(seed));
        dir.write(name, &damaged);
        std::thread::spawn(move || sender.send(exercise(&path, seed)));
        let outcome = receiver.recv_timeout(Duration::from_secs(120));
        rendered += u64::from(outcome.unwrap_or_else(|fault| {
            panic!("seed {seed} ({fault}), with {name}:\n{}", String::from_utf8_lossy(&damaged))
        }));
        dir.write(name, whole);
    }
    assert!((seeds / 5..seeds * 9 / 10).contains(&rendered), "{rendered} of {seeds} rendered");
}
