//! Sizes beyond which input is refused at once, instead of exhausting memory or time.

pub(crate) const IMAGE_SIDE: usize = 65_536;
pub(crate) const FILM_BYTES: usize = 16 << 30;
/// The most samples in a pixel.
pub const SAMPLES: u32 = 1 << 30;
/// The allowed noise targets, as relative errors.
pub const NOISE: std::ops::RangeInclusive<f64> = 0.00001..=1.0;
pub(crate) const BOUNCES: u32 = 1_000_000;
/// The most spectral bands.
pub const BANDS: u32 = 2000;
pub(crate) const LIGHT_GROUPS: usize = 64;
/// The most frames in a sequence or an animation.
pub const FRAMES: usize = 100_000;
pub(crate) const CHECKS: usize = 10_000;
/// The most threads that it is sensible to ask for.
pub const THREADS: u32 = 4096;

pub(crate) const SCENE_BYTES: u64 = 256 << 20;
/// The most files in a scene, counting the scene file and all that it includes. [`SCENE_BYTES`] limits their total
/// size.
pub(crate) const SCENE_FILES: usize = 1000;
pub(crate) const INCLUDE_DEPTH: usize = 32;
/// The most triangles of a subdivision surface, and the most substitutions that are named for an imported scene.
pub(crate) const SUBDIVIDED_TRIANGLES: usize = 1 << 23;
pub(crate) const SUBSTITUTIONS: usize = 100;
/// The deepest nesting of brackets in a scene file.
pub(crate) const BRACKET_DEPTH: usize = 500;
pub(crate) const FORMULA_CHARACTERS: usize = 1000;
/// The longest chain of parameters whose formulas name each other.
pub(crate) const FORMULA_DEPTH: usize = 32;
/// The most values that a formula depends on, with those of a parameter counted for each use.
pub(crate) const FORMULA_PARTS: usize = 100_000;
/// The most parts that are placed along beams.
pub(crate) const BENCH_PARTS: usize = 1000;
/// The most trials in a sweep.
pub const TRIALS: usize = 100_000;
/// The most shards of a render.
pub const SHARDS: u32 = 10_000;
pub(crate) const SEQUENCE_BYTES: u64 = 1 << 30;
pub(crate) const TABLE_BYTES: u64 = 64 << 20;
pub(crate) const MESH_BYTES: u64 = 4 << 30;
pub(crate) const IMAGE_BYTES: u64 = 64 << 30;
pub(crate) const INPUT_IMAGE_PIXELS: usize = 1 << 27;
pub(crate) const HEIGHT_CELLS: i64 = 1 << 23;
pub(crate) const GRID_CELLS: usize = 1 << 28;
/// The deepest nesting of materials within mixes.
pub(crate) const MIX_DEPTH: usize = 8;
/// The greatest optical depth of a heterogeneous medium: its greatest coefficient times its width. The cost of tracing
/// it grows with that product.
pub(crate) const OPTICAL_DEPTH: f64 = 10_000.0;

/// The greatest size parameter of a sphere in a `Mie` phase function, which is its circumference in wavelengths.
pub(crate) const MIE_SIZE: f64 = 50_000.0;
/// The most wavelengths along a side of a Donaldson matrix.
pub(crate) const DONALDSON_WAVELENGTHS: usize = 2000;

/// The most objects in a scene, after groups are expanded.
pub(crate) const OBJECTS: u64 = 20_000_000;
pub(crate) const GROUP_DEPTH: usize = 64;
pub(crate) const POLYGON_POINTS: usize = 10_000;
/// The most slits of an aperture, and the most blades.
pub(crate) const SLITS: i64 = 1000;
pub(crate) const BLADES: i64 = 100;
pub(crate) const LENS_SURFACES: usize = 1000;
pub(crate) const ASPHERIC_TERMS: usize = 20;
/// The most fields, wavelengths or configurations of a lens.
pub(crate) const LENS_LIST: usize = 100;
/// The most points in a profile, or rings in a Fresnel lens.
pub(crate) const PROFILE_POINTS: usize = 100_000;
/// The most lenslets along a side of an array.
pub(crate) const LENSLETS: i64 = 100_000;
/// The most values in a table of candelas or of a BSDF.
pub(crate) const ANGULAR_VALUES: usize = 1 << 22;
/// The most rays in a ray file.
pub(crate) const FILE_RAYS: usize = 100_000_000;
pub(crate) const RAY_FILE_BYTES: u64 = 8 << 30;
/// The most spectral tables in a ray file, and the most points in each.
pub(crate) const RAY_SPECTRA: usize = 64;
pub(crate) const RAY_SPECTRUM_POINTS: usize = 10_000;
/// The most rays that a detector records.
pub(crate) const RECORDED_RAYS: i64 = 20_000_000;
/// The most steps in a filter on paths.
pub(crate) const FILTER_STEPS: usize = 62;
/// The greatest M² of a laser. The number of its modes grows as the square of that.
pub(crate) const M_SQUARED: f64 = 10.0;
/// The greatest radius of a laser's waist, in wavelengths.
pub(crate) const WAIST_WAVELENGTHS: f64 = 1e8;
/// The most waves of one laser, and the most of them that meet an edge or a pattern.
pub(crate) const LASER_WAVES: usize = 16_000;
pub(crate) const LASER_MASKS: usize = 400;
pub(crate) const CSG_SHAPES: usize = 1000;
pub(crate) const DETECTORS: usize = 256;
/// The most cells in all of a scene's detectors together.
pub(crate) const DETECTOR_CELLS: usize = 1 << 22;
/// The most thin-film layers in a coating.
pub(crate) const COATING_LAYERS: usize = 10_000;
/// The greatest pitch of a grating. The cost of a grating grows with the number of its diffraction orders.
pub(crate) const PITCH_NM: f64 = 100_000.0;
/// The greatest depth of a sinusoidal groove, whose cost grows with its depth as well as its pitch.
pub(crate) const SINUSOID_DEPTH_NM: f64 = 5000.0;
/// The most points in a groove's profile.
pub(crate) const GROOVE_POINTS: usize = 1000;
/// The most thin films on a groove.
pub(crate) const GROOVE_FILMS: usize = 100;

/// The greatest magnitude of any number in a scene, which keeps the products of several within the range of `f32`.
pub const MAGNITUDE: f64 = 1e15;
/// The allowed values of a setting that must be above 0.
pub(crate) const POSITIVE: std::ops::RangeInclusive<f64> = 1.0 / MAGNITUDE..=MAGNITUDE;
/// The allowed values of a setting that may be any number.
pub(crate) const SIGNED: std::ops::RangeInclusive<f64> = -MAGNITUDE..=MAGNITUDE;
/// The least and the greatest wavelength of any scene or table.
pub const WAVELENGTHS_NM: std::ops::RangeInclusive<f64> = 100.0..=20_000.0;

/// Fails if an image of this width and height is too large to render, even with no bands or AOVs.
pub fn check_size(size: (usize, usize)) -> Result<(), crate::Error> {
    check_image_size(size, 0).map_err(crate::Error::invalid)
}

/// Checks an image's size and its film's memory against the limits, with `extra_bytes` in each pixel for spectral bands
/// and AOVs. The error names the limit that is passed.
pub(crate) fn check_image_size((width, height): (usize, usize), extra_bytes: usize) -> Result<(), String> {
    if [width, height].iter().any(|side| !(1..=IMAGE_SIDE).contains(side)) {
        return Err(format!("a picture's width and height must each be from 1 to {IMAGE_SIDE}, not {width}x{height}"));
    }
    let bytes = width * height * (40 + extra_bytes);
    if bytes > FILM_BYTES {
        let (needed, most) = (bytes.div_ceil(1 << 30), FILM_BYTES >> 30);
        return Err(format!(
            "a {width}x{height} picture would need {needed} GiB of memory, and the limit is {most} GiB"
        ));
    }
    Ok(())
}

/// Checks that this machine, and the limits of this process, leave `bytes` of memory free. The error says that `what`
/// needs more.
pub(crate) fn check_memory(bytes: usize, what: &str) -> Result<(), String> {
    // A small allocation is not worth a query to the operating system.
    if bytes < 64 << 20 {
        return Ok(());
    }
    let left = sysinfo::System::new().map_or(0, |mut system| {
        system.refresh_memory();
        // A control group's page cache can be freed, so it counts as available.
        let own = system.cgroup_limits().map_or(u64::MAX, |group| group.total_memory.saturating_sub(group.rss));
        system.available_memory().min(own).saturating_add(system.free_swap())
    });
    if (left == 0 || bytes as u64 <= left) && Vec::<u8>::new().try_reserve_exact(bytes).is_ok() {
        return Ok(());
    }
    Err(format!("{what} needs {} MiB of memory, which is more than is available", bytes >> 20))
}
