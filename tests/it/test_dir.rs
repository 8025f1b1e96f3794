//! A temporary folder in which tests write scenes and HDR images, run the command on them and read its output.

use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use exr::prelude::*;
use glam::DVec3;

use crate::command::brewster;
use crate::lab::{folder, number};

/// The weights that give luminance from linear Rec.709.
pub const LUMINANCE_WEIGHTS: DVec3 = DVec3::new(0.212_639, 0.715_169, 0.072_192);

pub struct TestDir(tempfile::TempDir);

/// A child process, which is killed when this guard is dropped.
pub struct ChildGuard(pub Child);

impl Drop for ChildGuard {
    fn drop(&mut self) {
        let _ = self.0.kill().and(self.0.wait());
    }
}

#[track_caller]
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// A tone-mapped image, decoded from sRGB to linear display values.
#[derive(PartialEq)]
pub struct DisplayImage {
    pub width: usize,
    pub pixels: Vec<DVec3>,
}

impl DisplayImage {
    pub fn at(&self, x: usize, y: usize) -> DVec3 {
        self.pixels[y * self.width + x]
    }

    pub fn luminance(&self, x: usize, y: usize) -> f64 {
        self.at(x, y).dot(LUMINANCE_WEIGHTS)
    }

    pub fn mean(&self) -> f64 {
        self.pixels.iter().sum::<DVec3>().dot(LUMINANCE_WEIGHTS) / self.pixels.len() as f64
    }
}

impl TestDir {
    pub fn new() -> Self {
        Self(folder(&[]))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a tiled EXR of Rec.709 in cd/m², as another program might.
    pub fn write_exr(&self, name: &str, size: (usize, usize), rgb: impl Fn(usize, usize) -> DVec3 + Sync) {
        let channels = SpecificChannels::rgb(|at: Vec2<usize>| <(f32, f32, f32)>::from(rgb(at.x(), at.y()).as_vec3()));
        let mut image = Image::from_channels(size, channels);
        image.layer_data.attributes.white_luminance = Some(1.0);
        image.write().to_file(self.path(name)).unwrap();
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let dir = Self::new();
        files.iter().for_each(|(name, text)| dir.write(name, text));
        dir
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// Starts the command in the background, with its standard output piped.
    pub fn start(&self, arguments: &str) -> ChildGuard {
        let mut command = Command::new(env!("CARGO_BIN_EXE_brewster"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        ChildGuard(command.spawn().unwrap())
    }

    /// Asserts that the command fails, with these words in its message.
    #[track_caller]
    pub fn assert_fails(&self, arguments: &str, words: &str) {
        let (status, _, message) = self.try_run(arguments);
        assert!([1, 2].contains(&status) && message.contains(words), "{arguments} gave {status}: {message}");
    }

    pub fn try_run(&self, arguments: &str) -> (i32, String, String) {
        brewster(self.0.path(), arguments)
    }

    /// Asserts that the command succeeds, and returns its standard output followed by its standard error.
    #[track_caller]
    pub fn run(&self, arguments: &str) -> String {
        let (status, output, errors) = self.try_run(arguments);
        assert_eq!(status, 0, "{arguments}: {errors}");
        output + &errors
    }

    /// Asserts that the command succeeds with `--json`, and that its standard output is nothing but one object.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> serde_json::Value {
        let (status, output, errors) = self.try_run(&format!("{arguments} --json"));
        assert_eq!(status, 0, "{arguments}: {errors}");
        serde_json::from_str(&output).unwrap()
    }

    pub fn render(&self, name: &str, fields: &str, flags: &str) -> String {
        std::fs::write(self.path("scene.ron"), format!("Scene({fields})")).unwrap();
        self.run(&format!("render scene.ron -o {name} {flags}"))
    }

    pub fn read_image(&self, name: &str) -> DisplayImage {
        let image = ::image::open(self.path(name)).unwrap().into_rgb32f();
        let linear = |value: f64| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
        DisplayImage {
            width: image.width() as usize,
            pixels: image.pixels().map(|pixel| DVec3::from(pixel.0.map(f64::from)).map(linear)).collect(),
        }
    }

    #[track_caller]
    pub fn tonemap(&self, arguments: &str) -> DisplayImage {
        self.run(&format!("tonemap {arguments} -o print.png --bits 16"));
        self.read_image("print.png")
    }

    /// Tone-maps an animation of `count` frames, and returns them.
    pub fn tonemap_frames(&self, arguments: &str, count: usize) -> Vec<DisplayImage> {
        assert!(self.run(&format!("tonemap {arguments} -o f###.png --bits 16")).contains(&format!("{count} frames")));
        (1..=count).map(|frame| self.read_image(&format!("f{frame:03}.png"))).collect()
    }

    /// The values that `brewster probe` gives for a quantity, each with its wavelength or 0.
    pub fn probe_all(&self, arguments: &str, quantity: &str) -> Vec<(f64, f64)> {
        let (status, table, errors) = self.try_run(&format!("probe {arguments} --csv"));
        assert_eq!(status, 0, "{errors}");
        let rows = table.lines().map(|line| line.split(',').collect::<Vec<_>>()).filter(|cells| cells[0] == quantity);
        rows.map(|cells| (cells[1].parse().unwrap_or(0.0), number(cells[2]))).collect()
    }

    pub fn probe(&self, arguments: &str, quantity: &str) -> f64 {
        self.probe_all(arguments, quantity)[0].1
    }

    pub fn channel(&self, name: &str, channel: &str) -> Vec<f32> {
        crate::command::channel(&read_all_flat_layers_from_file(self.path(name)).unwrap(), channel)
    }
}
