//! What the readers of a scene's sections share.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::emission::LightSpectrum;
use super::node::Node;
use super::report::{Checked, Problem};
use crate::spectrum::{Range, SpectrumBank};

/// More warnings than this would bury the first.
const MOST_WARNINGS: usize = 50;

pub struct Context<'a> {
    folder: &'a Path,
    pub range: Range,
    pub metres_per_unit: f64,
    pub bank: SpectrumBank,
    pub inputs: Vec<PathBuf>,
    pub warnings: Vec<Problem>,
    /// The warnings from this one on are about the scene's lighting.
    pub first_about_light: usize,
    /// By their text, since many lights often share one.
    pub light_spectra: HashMap<&'a str, LightSpectrum>,
    /// The headings of those from a file that names a unit other than the scene's.
    pub other_units: HashMap<String, String>,
    pub light_groups: Vec<String>,
    /// The wavelengths that the scene's lights span.
    pub lit: Option<Range>,
    /// Each measured index, with the range over which its data hold.
    pub measured: Vec<(Node<'a>, Range)>,
}

impl<'a> Context<'a> {
    pub fn new(path: &'a Path, range: Range, metres_per_unit: f64) -> Self {
        Self {
            folder: path.parent().unwrap_or(Path::new("")),
            range,
            metres_per_unit,
            bank: SpectrumBank::default(),
            inputs: vec![path.into()],
            warnings: Vec::new(),
            first_about_light: usize::MAX,
            light_spectra: HashMap::new(),
            other_units: HashMap::new(),
            light_groups: Vec::new(),
            lit: None,
            measured: Vec::new(),
        }
    }

    pub fn warn(&mut self, problem: Problem) {
        if self.warnings.len() < MOST_WARNINGS && !self.warnings.contains(&problem) {
            self.warnings.push(problem);
        }
    }

    /// Reads the file that `name` gives, relative to the scene. A backslash parts folders on every system.
    pub fn read_file<T>(&mut self, name: Node, read: impl FnOnce(&Path) -> Result<T, String>) -> Checked<T> {
        let path = self.folder.join(name.string()?.replace('\\', "/"));
        let contents = read(&path).map_err(|cause| name.problem(crate::import::cannot_read(&path, cause)))?;
        self.inputs.push(path);
        Ok(contents)
    }

    /// The warnings that need the whole scene. `is_used` tells whether a value is in a material that something is made of.
    pub fn review(&mut self, root: Node, has_camera: bool, is_used: &dyn Fn(Node) -> bool) {
        self.first_about_light = self.warnings.len();
        let Some(lit) = self.lit else {
            let problem = root.problem("the scene has no light, so its picture will be black");
            return self.warn(problem.hint("add an `environment`, `lights`, or an object with an `emission`"));
        };
        if has_camera && !lit.overlaps(Range::VISIBLE) {
            self.warn(root.problem(format!(
                "the scene's light is at {lit}, which the eye cannot see: only --spectral will show it"
            )));
        }
        for (node, valid) in std::mem::take(&mut self.measured).into_iter().filter(|(node, _)| is_used(*node)) {
            // Micrometres in a file are not always whole nanometres in binary.
            if !(Range { low_nm: valid.low_nm - 1e-6, high_nm: valid.high_nm + 1e-6 }).covers(lit) {
                let problem =
                    node.problem(format!("this index is valid from {valid}, but the scene has light at {lit}"));
                self.warn(problem.hint("it is extrapolated beyond that; `wavelengths_nm` narrows the scene's range"));
            }
        }
    }
}
