//! The state that the compilers of a scene's parts share: units, the spectrum bank, the asset cache and the warnings.

use std::any::Any;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::asset_cache::{AssetCache, AssetKey, CachedAsset};
use super::light_spectrum::LightSpectrum;
use crate::medium::{HeterogeneousMedium, IndexProfile};
use crate::parallel;
use crate::schema::{AnyNode, Asset, Checked, Diagnostic, FilePath, InMemory, Node, Site, content_key};
use crate::spectrum::{SpectrumBank, SpectrumId, WavelengthRange};

/// The limit on the number of warnings. More than this would bury the first.
const MAX_WARNINGS: usize = 50;
const MAX_TABLE_SUMMARIES: usize = 1000;

/// A refractive index whose data are valid only over a range of wavelengths.
pub struct MeasuredIndex {
    site: Site,
    /// The words for what was measured.
    noun: &'static str,
    valid: WavelengthRange,
    material_name: Option<String>,
}

pub struct CompileContext {
    pub range: WavelengthRange,
    pub metres_per_unit: f64,
    pub bank: SpectrumBank,
    /// The red and blue reflectance spectra with which the RGB of image textures is upsampled, once an image needs
    /// them.
    pub(super) primaries: Option<[SpectrumId; 2]>,
    /// The heterogeneous media, each with its majorant: its greatest absorption coefficient plus its greatest
    /// scattering coefficient, per scene unit of length.
    pub heterogeneous_media: Vec<(HeterogeneousMedium, f64)>,
    pub index_profiles: Vec<IndexProfile>,
    /// Whether any fluorescence gives off light that the eye can see.
    pub(super) fluoresces_visibly: bool,
    pub assets: AssetCache,
    /// The id of the asset of each use of the cache so far.
    asset_uses: Vec<u64>,
    /// A time before any file was read.
    start: SystemTime,
    /// How long the shutter is open.
    pub shutter_seconds: f64,
    /// The name of the material that is being compiled.
    pub material_name: Option<String>,
    /// The place that names the model file whose materials and lights are being compiled. Messages point there.
    importer_site: Option<Site>,
    /// The data files that the scene uses, in the order of their first use.
    pub inputs: Vec<PathBuf>,
    known_inputs: HashSet<PathBuf>,
    pub warnings: Vec<Diagnostic>,
    /// The index of the first warning about the scene's lighting. All later warnings are about lighting too.
    pub first_lighting_warning: usize,
    /// The emission spectra so far, by the [`content_key`] of their descriptions, since many lights often share one.
    pub(super) light_spectra: HashMap<u128, LightSpectrum>,
    /// Those keys, by the addresses of the scene's own descriptions, which the uses of a parameter share.
    pub(super) light_spectrum_keys: HashMap<usize, u128>,
    /// The column headings of emission spectra whose files give a unit other than radiance, keyed likewise.
    pub(super) non_radiance_headings: HashMap<u128, String>,
    /// A summary of how each table and each refractive index file was read.
    pub table_summaries: Vec<String>,
    pub light_groups: Vec<String>,
    /// The luminance of RGB 1 in the environment map, once that has been compiled.
    pub environment_white_luminance: Option<f64>,
    /// The range of wavelengths that the scene's lights span, or `None` if it has no light so far.
    pub emitted_range: Option<WavelengthRange>,
    measured_indices: Vec<MeasuredIndex>,
}

impl CompileContext {
    pub fn new(range: WavelengthRange, metres_per_unit: f64) -> Self {
        Self {
            range,
            metres_per_unit,
            bank: SpectrumBank::default(),
            primaries: None,
            heterogeneous_media: Vec::new(),
            index_profiles: Vec::new(),
            fluoresces_visibly: false,
            assets: AssetCache::default(),
            asset_uses: Vec::new(),
            start: SystemTime::now(),
            shutter_seconds: 0.0,
            material_name: None,
            importer_site: None,
            inputs: Vec::new(),
            known_inputs: HashSet::new(),
            warnings: Vec::new(),
            first_lighting_warning: usize::MAX,
            light_spectra: HashMap::new(),
            light_spectrum_keys: HashMap::new(),
            non_radiance_headings: HashMap::new(),
            table_summaries: Vec::new(),
            light_groups: Vec::new(),
            environment_white_luminance: None,
            emitted_range: None,
            measured_indices: Vec::new(),
        }
    }

    pub fn warn(&mut self, problem: Diagnostic) {
        let problem = self.at_importer(problem);
        if self.warnings.len() < MAX_WARNINGS && !self.warnings.contains(&problem) {
            self.warnings.push(problem);
        }
    }

    fn at_importer(&self, problem: Diagnostic) -> Diagnostic {
        match (&self.importer_site, problem.site()) {
            (Some(site), Site::Memory(_)) => problem.moved_to(site.clone()),
            _ => problem,
        }
    }

    /// Runs `compile` on descriptions that an importer made, with its messages pointing at the shape `importer`.
    pub fn importing<T>(&mut self, importer: AnyNode, compile: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        self.importer_site = Some(importer.site());
        let outcome = compile(self).map_err(|problem| self.at_importer(problem));
        self.importer_site = None;
        outcome
    }

    pub(super) fn is_importing(&self) -> bool {
        self.importer_site.is_some()
    }

    /// Keeps the `summary` of how a `file` was read, for the scene's notes on its tables.
    pub fn add_table_summary(&mut self, file: &FilePath, summary: impl std::fmt::Display) {
        let note = format!("{}: {summary}", file.name());
        if self.table_summaries.len() < MAX_TABLE_SUMMARIES && !self.table_summaries.contains(&note) {
            self.table_summaries.push(note);
        }
    }

    pub(super) fn add_measured_index(&mut self, site: Site, noun: &'static str, valid: WavelengthRange) {
        self.measured_indices.push(MeasuredIndex { site, noun, valid, material_name: self.material_name.clone() });
    }

    pub fn add_input(&mut self, path: &Path) {
        if !self.known_inputs.contains(path) {
            self.known_inputs.insert(path.into());
            self.inputs.push(path.into());
        }
    }

    /// Returns the asset that has this `key`, which `make` makes if the cache lacks it. `other_files` lists the files
    /// that it depends on besides that of the key.
    fn cached<T: Any + Send + Sync>(
        &mut self,
        key: AssetKey,
        make: impl FnOnce(&mut Self) -> Checked<T>,
        other_files: fn(&T) -> Vec<&Path>,
    ) -> Checked<Arc<T>> {
        if !self.assets.contains(&key) {
            let made = Arc::new(make(self)?);
            let own_file = Some(key.0.as_path()).filter(|path| !path.as_os_str().is_empty());
            let asset = CachedAsset::new(made.clone(), own_file.into_iter().chain(other_files(&made)), self.start);
            self.assets.insert(key.clone(), asset);
        }
        let asset = self.assets.get(&key).expect("the asset is in the cache");
        self.asset_uses.push(asset.id);
        Ok(asset.value.clone().downcast().expect("a key says what type its asset has"))
    }

    pub fn asset_use_count(&self) -> usize {
        self.asset_uses.len()
    }

    /// Keeps a value that depends on no file, for later compilations to [`recall`](Self::recall).
    pub fn remember<T: Any + Send + Sync>(&mut self, key: &str, value: T) {
        self.cached((PathBuf::new(), key.into()), |_| Ok(value), |_| Vec::new()).ok();
    }

    pub fn recall<T: Any + Send + Sync>(&mut self, key: &str) -> Option<Arc<T>> {
        self.assets.get(&(PathBuf::new(), key.into()))?.value.clone().downcast().ok()
    }

    /// Reads several files in parallel, ahead of the calls of [`read_cached`](Self::read_cached) that will ask for
    /// them. Each comes with its cache tag and the settings for `read`. An error is left for that call to report.
    pub fn preload<'a, A: Sync, T: Any + Send + Sync>(
        &mut self,
        files: impl IntoIterator<Item = (&'a Path, String, A)>,
        read: impl Fn(&Path, &A) -> Result<T, String> + Sync,
    ) {
        let keyed = files.into_iter().map(|(path, cache_tag, settings)| ((path.into(), cache_tag), settings));
        let wanted: HashMap<AssetKey, A> = keyed.filter(|entry| !self.assets.contains(&entry.0)).collect();
        if wanted.len() < 2 {
            return;
        }
        let (wanted, start) = (Vec::from_iter(wanted), self.start);
        let load = |(key, settings): &(AssetKey, A)| {
            Some((key.clone(), CachedAsset::new(Arc::new(read(&key.0, settings).ok()?), [key.0.as_path()], start)))
        };
        let loaded = parallel::map(&wanted, load);
        loaded.into_iter().flatten().for_each(|(key, asset)| self.assets.insert(key, asset));
    }

    /// Returns the words that say which material a message is about, if any.
    fn within_material(&self) -> String {
        self.material_name.as_ref().map_or(String::new(), |name| format!("in the material \"{name:.60}\", "))
    }

    /// Reads a `file` through the asset cache, so that each is read only once for each `cache_tag` of reading it.
    pub fn read_cached<T: Any + Send + Sync>(
        &mut self,
        file: Node<FilePath>,
        cache_tag: &str,
        read: impl FnOnce(&Path) -> Result<T, String>,
    ) -> Checked<Arc<T>> {
        self.read_cached_with_others(file, cache_tag, read, |_| Vec::new())
    }

    /// Like [`read_cached`](Self::read_cached), for a file that names others. `other_files` lists all that were looked
    /// for, whether or not they were found.
    pub fn read_cached_with_others<T: Any + Send + Sync>(
        &mut self,
        file: Node<FilePath>,
        cache_tag: &str,
        read: impl FnOnce(&Path) -> Result<T, String>,
        other_files: fn(&T) -> Vec<&Path>,
    ) -> Checked<Arc<T>> {
        let path = file.value.path();
        self.add_input(path);
        let make = |context: &mut Self| {
            read(path)
                .map_err(|cause| file.diagnostic(context.within_material() + &crate::import::cannot_read(path, cause)))
        };
        self.cached((path.into(), cache_tag.into()), make, other_files)
    }

    /// Reads an `asset` from its file, or converts it from memory, through the asset cache.
    pub fn load<M: InMemory, T: Any + Send + Sync>(
        &mut self,
        asset: Node<Asset<M>>,
        cache_tag: &str,
        read: impl FnOnce(&Path) -> Result<T, String>,
        convert: impl FnOnce(&M) -> Result<T, String>,
    ) -> Checked<Arc<T>> {
        let data = match asset.value {
            Asset::File(file) => return self.read_cached(asset.holding(file), cache_tag, read),
            Asset::Memory(data) => data,
        };
        let make = |context: &mut Self| {
            let (owner, [noun, _]) = (context.within_material(), data.noun_and_extension());
            convert(data).map_err(|cause| asset.diagnostic(format!("{owner}cannot use this {noun}: {cause}")))
        };
        self.cached((PathBuf::new(), format!("{:p} {cache_tag}", Arc::as_ptr(data))), make, |_| Vec::new())
    }

    /// Returns what `build` makes from the result of `prepare`. It is cached for as long as `node` has the same values,
    /// keyframed or not, and `prepare` uses the same assets, so it must depend on nothing else.
    pub fn build_cached<P, T: Any + Send + Sync>(
        &mut self,
        node: AnyNode,
        prepare: impl FnOnce(&mut Self) -> Checked<P>,
        build: impl FnOnce(P) -> Checked<T>,
    ) -> Checked<Arc<T>> {
        let first_use = self.asset_uses.len();
        let prepared = prepare(self)?;
        let values: Vec<_> = node.tracks().iter().map(|track| track.at(node.time_seconds)).collect();
        let key = format!("{} {values:?} {:?}", content_key(node.value), &self.asset_uses[first_use..]);
        self.cached((PathBuf::new(), key), |_| build(prepared), |_| Vec::new())
    }

    /// Returns what `make` gives, which is cached by a `key` that must tell all that it depends on.
    pub fn recall_or_make<T: Any + Send + Sync>(&mut self, key: &str, make: impl FnOnce() -> T) -> Checked<Arc<T>> {
        self.cached((PathBuf::new(), format!("{key} {}", self.range)), |_| Ok(make()), |_| Vec::new())
    }

    /// Adds the warnings that need the whole scene. `is_used` says whether any object has the material of a name.
    pub fn add_scene_warnings(&mut self, root: AnyNode, has_camera: bool, is_used: &dyn Fn(&str) -> bool) {
        self.first_lighting_warning = self.warnings.len();
        let Some(emitted_range) = self.emitted_range else {
            let problem = root.diagnostic("the scene has no light, so its picture will be black");
            return self.warn(problem.hint("add an `environment`, `lights`, or an object with an `emission`"));
        };
        if has_camera && !self.fluoresces_visibly && !emitted_range.overlaps(WavelengthRange::VISIBLE) {
            self.warn(root.diagnostic(format!(
                "the scene's light is at {emitted_range}, which the eye cannot see: only spectral bands will show it"
            )));
        }
        for MeasuredIndex { site, noun, valid, material_name } in std::mem::take(&mut self.measured_indices) {
            // A wavelength converted from micrometres may miss a whole number of nanometres by a rounding error.
            let widened = WavelengthRange { low_nm: valid.low_nm - 1e-6, high_nm: valid.high_nm + 1e-6 };
            if !widened.covers(emitted_range) && material_name.is_none_or(|name| is_used(&name)) {
                let problem = site
                    .diagnostic(format!("{noun} is valid from {valid}, but the scene has light at {emitted_range}"));
                self.warn(problem.hint("it is extrapolated beyond that; `wavelengths_nm` narrows the scene's range"));
            }
        }
    }
}
