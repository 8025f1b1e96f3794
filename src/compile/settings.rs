//! Compiles the scene's settings: its unit of length, wavelength range, film, render settings and animation frames.

use super::excitation_range::default_range;
use super::look::look;
use crate::describe::{AnimationDesc, FilmDesc, IntegratorDesc, PixelFilterDesc, RenderDesc, SceneDesc, UnitDesc};
use crate::limits;
use crate::math::{DVec3, Frame};
use crate::property::wavelength_range;
use crate::scene::{Animation, Integrator, Settings};
use crate::schema::{Checked, Node, Number, Slot, Tuple, Vector};
use crate::sensor::PixelFilter;

pub fn size(node: Node<Tuple<Number, 2>>) -> Checked<(usize, usize)> {
    let [width, height] = node.items().map(|side| side.integer(1..=limits::IMAGE_SIDE as i64));
    let size = (width? as usize, height? as usize);
    limits::check_image_size(size, 0).map(|()| size).map_err(|message| node.diagnostic(message))
}

pub fn integrator(node: Node<IntegratorDesc>) -> Checked<Option<Integrator>> {
    Ok(match node.value {
        IntegratorDesc::Auto => None,
        IntegratorDesc::Path => Some(Integrator::Path),
        IntegratorDesc::Light => Some(Integrator::Light),
        IntegratorDesc::Vcm => Some(Integrator::Vcm),
    })
}

/// Compiles the animation settings. The current frame is `frame`, or else the one that the scene names.
pub fn animation(scene: Node<SceneDesc>, frame: Option<u32>) -> Checked<Animation> {
    let default = AnimationDesc::new();
    let fields = scene.animation().or(&default);
    let count = |node: Node<Number>| Ok(node.integer(1..=limits::FRAMES as i64)? as u32);
    let (frames, fps) = (fields.frames().optional(count)?, fields.fps().read_or(24.0, |fps| fps.within(0.01..=600.0))?);
    Ok(Animation { frames, fps, frame: frame.unwrap_or(fields.still().read_or(1, count)?) })
}

fn is_transparent(film: Node<FilmDesc>, has_catcher: bool) -> Checked<bool> {
    let is_needed = has_catcher || film.backplate().is_given();
    match film.transparent().get() {
        Some(flag) if is_needed && !flag.value => {
            Err(flag.diagnostic("a `catcher` or a `backplate` needs a transparent film"))
        }
        flag => Ok(flag.map_or(is_needed, |flag| *flag.value)),
    }
}

pub fn settings(scene: Node<SceneDesc>, animation: Animation) -> Checked<Settings> {
    let defaults = (FilmDesc::new(), RenderDesc::new());
    let (film, render) = (scene.film().or(&defaults.0), scene.render().or(&defaults.1));
    let samples = |node: Node<Number>| Ok(node.integer(1..=limits::SAMPLES.into())? as u32);
    let bounces = |node: Node<Number>| Ok(node.integer(0..=limits::BOUNCES.into())? as u32);
    let mut objects = scene.groups().entries().flat_map(|(_, list)| list.items()).chain(scene.objects().items());
    let has_catcher = objects.any(|object| object.catcher().flag_or(false));
    Ok(Settings {
        unit: scene.unit().value().unwrap_or(&UnitDesc::Metre).unit(),
        range: scene.wavelengths_nm().optional(wavelength_range)?.unwrap_or_else(|| default_range(scene)),
        size: film.size().read_or((640, 480), size)?,
        filter: match film.filter().value() {
            None | Some(PixelFilterDesc::Box) => PixelFilter::Box,
            Some(PixelFilterDesc::Tent) => PixelFilter::Tent,
            Some(PixelFilterDesc::Gaussian) => PixelFilter::Gaussian,
            Some(PixelFilterDesc::BlackmanHarris) => PixelFilter::BlackmanHarris,
        },
        samples: render.spp().read_or(256, samples)?,
        noise: render.noise().optional(|noise| noise.within(limits::NOISE))?,
        most_samples: render.max_spp().read_or(4096, samples)?,
        animation,
        max_bounces: render.max_bounces().read_or(Settings::UNCAPPED, bounces)?,
        integrator: render.integrator().read_or(None, integrator)?,
        is_polarised: render.polarised().flag_or(false),
        traps_light: false,
        fog_region: None,
        split_probability: 0.0,
        ranks_routes: false,
        is_unpolarised: !render.polarised().flag_or(true),
        look: scene.look().optional(|fields| look(scene, fields))?,
        is_transparent: is_transparent(film, has_catcher)?,
        backplate_luminance: film.backplate().read_or(None, |own| own.white_luminance().optional(Node::positive))?,
        has_catcher,
        is_plate: false,
        keeps_passes: false,
        sorts_light: false,
        has_mattes: false,
    })
}

/// Returns the orthonormal frame about `z` whose y is nearest to the field `up`. `axis` names z in the error message.
pub fn frame_from_up(up: Slot<Vector>, z: DVec3, axis: &str) -> Checked<Frame> {
    let right_of = |up: DVec3| Some(up.cross(z)).filter(|right| right.length() > 1e-9).map(DVec3::normalize);
    let x = match up.get() {
        Some(up) => right_of(up.direction()?)
            .ok_or_else(|| up.expected(format_args!("a direction that is not along {axis}")))?,
        None => right_of(DVec3::Y).unwrap_or(DVec3::X),
    };
    Ok(Frame { x, y: z.cross(x), z })
}
