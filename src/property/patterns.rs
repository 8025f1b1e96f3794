//! Compiles the scalar patterns that textures blend by: images, procedural patterns and voxel grids.

use glam::DAffine2;

use super::context::CompileContext;
use super::pattern_desc::{
    ChannelDesc, FeatureSize, ImagePatternDesc, NOISE_FIELDS, NoiseDesc, NumberPair, PatternDesc, SpaceDesc, WrapDesc,
};
use super::transform::{TransformStep, transform};
use crate::import::{self, GridArray, ImageArray};
use crate::limits;
use crate::math::{Bounds, DVec2, DVec3, Transform};
use crate::schema::{AnyNode, Asset, Checked, Described, Diagnostic, List, Node, Number, Slot, Tuple, Vector};
use crate::texture::{
    ImageTexture, Pattern, PatternKind, SolidPattern, TextureChannel, TextureFilter, UvSource, WrapMode,
};

/// The use that a texture is put to, which sets some of its defaults.
#[derive(Clone, Copy, PartialEq)]
pub enum TextureUsage {
    Surface,
    /// An opacity mask, which uses an image's alpha channel if it has one.
    Opacity,
    /// A bump map, whose image gets cubic interpolation.
    Bump,
    /// A height field, whose image is clamped at its edges.
    HeightField,
    /// A property of a medium, where there are no texture coordinates.
    Volume,
}

pub fn number_pair(node: Node<NumberPair>, read: fn(Node<Number>) -> Checked<f64>) -> Checked<DVec2> {
    match node.value {
        NumberPair::Both(number) => read(node.holding(number)).map(DVec2::splat),
        NumberPair::Each(numbers) => {
            let [across, along] = node.holding(numbers).items();
            Ok(DVec2::new(read(across)?, read(along)?))
        }
    }
}

/// Reads an axis-aligned box from the fields `min` and `max`.
pub fn box_bounds(min: Slot<Vector>, max: Slot<Vector>) -> Checked<Bounds> {
    let (min, max) = (min.required()?.vector()?, max.required()?);
    match max.vector()? {
        max if (max - min).min_element() >= 1.0 / limits::MAGNITUDE => Ok(Bounds { min, max }),
        _ => Err(max.expected("above `min` in x, y and z")),
    }
}

/// The fields that every use of an image has.
pub struct ImageMapping<'a> {
    pub file: Slot<'a, Asset<ImageArray>>,
    pub repeat: Slot<'a, NumberPair>,
    pub offset: Slot<'a, NumberPair>,
    pub rotation: Slot<'a, Number>,
    pub shear: Slot<'a, Number>,
    pub nearest: Slot<'a, bool>,
    pub wrap: Slot<'a, WrapDesc>,
    pub srgb: Slot<'a, bool>,
}

/// Takes the [`ImageMapping`] from the node of any use of an image.
macro_rules! image_mapping {
    ($node:expr) => {
        $crate::property::patterns::ImageMapping {
            file: $node.file(),
            repeat: $node.repeat(),
            offset: $node.offset(),
            rotation: $node.rotation(),
            shear: $node.shear(),
            nearest: $node.nearest(),
            wrap: $node.wrap(),
            srgb: $node.srgb(),
        }
    };
}
pub(super) use image_mapping;

pub(super) fn image_cache_tag(applies_profile: bool) -> String {
    format!("texture {applies_profile}")
}

/// Compiles an image texture and its UV mapping. `is_colour` says whether it is sRGB-encoded, unless the field `srgb`
/// is given.
pub fn image(context: &mut CompileContext, fields: ImageMapping, is_colour: bool) -> Checked<ImageTexture> {
    if let Some(Asset::Memory(pixels)) = fields.file.value()
        && let Some(mapped) = pixels.imported_texture()
    {
        return Ok(mapped.clone());
    }
    let nonzero = |node: Node<Number>| node.number_where(|count| count != 0.0, "other than 0");
    let repeat = fields.repeat.read_or(DVec2::ONE, |node| number_pair(node, nonzero))?;
    let offset = fields.offset.read_or(DVec2::ZERO, |node| number_pair(node, |node| node.number()))?;
    let rotation = DAffine2::from_angle(-fields.rotation.read_or(0.0, Node::number)?.to_radians());
    let shear = DAffine2::from_cols(DVec2::X, DVec2::new(fields.shear.read_or(0.0, Node::number)?, 1.0), DVec2::ZERO);
    let wrap = match fields.wrap.value() {
        None | Some(WrapDesc::Repeat) => WrapMode::Repeat,
        Some(WrapDesc::Mirror) => WrapMode::Mirror,
        Some(WrapDesc::Clamp) => WrapMode::Clamp,
    };
    // A colour texture uses the colour space that its file states, unless the scene gives `srgb`.
    let applies_profile = is_colour && !fields.srgb.is_given();
    let read = |path: &_| import::read_texture(path, applies_profile);
    Ok(ImageTexture {
        image_from_uv: DAffine2::from_scale(repeat) * shear * rotation * DAffine2::from_translation(-offset),
        wrap_modes: [wrap; 2],
        uv_source: UvSource::First,
        has_vertex_colours: false,
        is_srgb: fields.srgb.flag_or(is_colour),
        filter: if fields.nearest.flag_or(false) { TextureFilter::Nearest } else { TextureFilter::Linear },
        image: context.load(
            fields.file.required()?,
            &image_cache_tag(applies_profile),
            read,
            ImageArray::to_texture,
        )?,
    })
}

/// Compiles one channel of an image as a pattern, and returns it with the least and the greatest value that it may
/// have.
fn image_pattern<T: Described>(
    context: &mut CompileContext,
    fields: Node<ImagePatternDesc<T>>,
    usage: TextureUsage,
) -> Checked<(PatternKind, [f64; 2])> {
    let mut mapped = image(context, image_mapping!(fields), false)?;
    if usage == TextureUsage::Bump {
        mapped.filter = TextureFilter::Cubic;
    }
    if usage == TextureUsage::HeightField && !fields.wrap().is_given() && !fields.repeat().is_given() {
        mapped.wrap_modes = [WrapMode::Clamp; 2];
    }
    let channel = match fields.channel().value() {
        None if usage == TextureUsage::Opacity && mapped.image.has_alpha => TextureChannel::Alpha,
        None | Some(ChannelDesc::Grey) => TextureChannel::Grey,
        Some(ChannelDesc::Red) => TextureChannel::Red,
        Some(ChannelDesc::Green) => TextureChannel::Green,
        Some(ChannelDesc::Direction) => TextureChannel::Direction,
        Some(ChannelDesc::Blue) => TextureChannel::Blue,
        Some(ChannelDesc::Alpha) if mapped.image.has_alpha => TextureChannel::Alpha,
        Some(ChannelDesc::Alpha) => {
            return Err(fields.channel().or_owner().diagnostic("this image has no alpha channel"));
        }
    };
    let span = mapped.image.value_range(channel);
    Ok((PatternKind::Image(mapped, channel), span))
}

fn feature_size(size: Slot<FeatureSize>) -> Checked<DVec3> {
    size.read_or(DVec3::ONE, |node| match node.value {
        FeatureSize::Uniform(size) => node.holding(size).positive().map(DVec3::splat),
        FeatureSize::PerAxis(sizes) => {
            let [x, y, z] = node.holding(sizes).items();
            Ok(DVec3::new(x.positive()?, y.positive()?, z.positive()?))
        }
    })
}

fn noise<T: Described>(fields: Node<NoiseDesc<T>>, kind: SolidPattern, default_octaves: i64) -> Checked<PatternKind> {
    if !matches!(kind, SolidPattern::Fractal { .. }) {
        fields.any().allow_only(&NOISE_FIELDS)?;
    }
    Ok(PatternKind::Solid {
        kind,
        size: feature_size(fields.size())?,
        octaves: fields.octaves().read_or(default_octaves, |octaves| octaves.integer(1..=12))? as u32,
        swirl: fields.swirl().read_or(0.0, |swirl| swirl.within(0.0..=100.0))?,
        seed: fields.seed().read_or(0, |seed| seed.integer(0..=10_000))? as u32,
    })
}

/// Returns the error for a pattern that needs texture coordinates, in a medium.
pub fn no_coordinates_error(node: AnyNode) -> Diagnostic {
    node.diagnostic(format!("this `{}` needs texture coordinates, and a volume has none", node.kind))
        .hint("use a `Grid`, a `Checker` with a `size`, or another solid pattern")
}

/// The fields of a pattern that say what it blends, and where it lies.
pub struct BlendFields<'a, T> {
    pub ends: [Slot<'a, T>; 2],
    pub levels: Slot<'a, Tuple<Number, 2>>,
    space: Option<Node<'a, SpaceDesc>>,
    transform: Option<Node<'a, List<TransformStep>>>,
}

impl<'a, T: Described> BlendFields<'a, T> {
    fn of(node: Node<'a, PatternDesc<T>>) -> Self {
        macro_rules! in_space {
            ($desc:expr) => {{
                let fields = node.holding($desc);
                let (space, transform) = (fields.space().get(), fields.transform().get());
                Self { ends: [fields.a(), fields.b()], levels: fields.levels(), space, transform }
            }};
        }
        match node.value {
            PatternDesc::Image(desc) => {
                let fields = node.holding(desc);
                Self { ends: [fields.a(), fields.b()], levels: fields.levels(), space: None, transform: None }
            }
            PatternDesc::Checker(desc) => in_space!(desc),
            PatternDesc::Gradient(desc) => in_space!(desc),
            PatternDesc::Grid(desc) => in_space!(desc),
            PatternDesc::Noise(desc)
            | PatternDesc::Fractal(desc)
            | PatternDesc::Turbulence(desc)
            | PatternDesc::Blotch(desc)
            | PatternDesc::Marble(desc)
            | PatternDesc::Wood(desc) => in_space!(desc),
        }
    }

    pub fn has_ends(&self) -> bool {
        self.ends.iter().any(|end| end.is_given())
    }
}

/// Compiles a pattern, and returns it with what it blends. If it has no `a` and `b`, its default levels span all its
/// values, so the caller gets those values back by blending between the levels.
pub fn pattern<'a, T: Described>(
    context: &mut CompileContext,
    node: Node<'a, PatternDesc<T>>,
    usage: TextureUsage,
) -> Checked<(Pattern, BlendFields<'a, T>)> {
    let (blend, mut span) = (BlendFields::of(node), [0.0, 1.0]);
    let needs_surface = || if usage == TextureUsage::Volume { Err(no_coordinates_error(node.any())) } else { Ok(()) };
    let kind = match node.value {
        PatternDesc::Image(desc) => {
            needs_surface()?;
            let kind;
            (kind, span) = image_pattern(context, node.holding(desc), usage)?;
            kind
        }
        PatternDesc::Checker(desc) => {
            let fields = node.holding(desc);
            let is_solid = fields.size().is_given();
            if !is_solid {
                needs_surface()?;
            }
            let stray = if is_solid { fields.count().any() } else { fields.space().any() };
            if let Some(stray) = stray {
                return Err(stray.diagnostic(
                    "a `Checker` has either a `count` in texture coordinates, or a `size` and a place in space",
                ));
            }
            if is_solid {
                let size = feature_size(fields.size())?;
                PatternKind::Solid { kind: SolidPattern::Checker, size, octaves: 1, swirl: 0.0, seed: 0 }
            } else {
                let count =
                    fields.count().read_or(DVec2::splat(8.0), |count| number_pair(count, |node| node.positive()))?;
                PatternKind::Checker { count }
            }
        }
        PatternDesc::Gradient(desc) => {
            let fields = node.holding(desc);
            let (from, to) = (fields.from().required()?.vector()?, fields.to().required()?.vector()?);
            if from.distance(to) < 1.0 / limits::MAGNITUDE {
                return Err(fields.to().required()?.expected("another point than `from`"));
            }
            PatternKind::Gradient { from, to }
        }
        PatternDesc::Grid(desc) => {
            let fields = node.holding(desc);
            let bounds = box_bounds(fields.min(), fields.max())?;
            let grid = context.load(fields.file().required()?, "grid", import::read_grid, GridArray::to_grid)?;
            span[1] =
                Some(grid.values.iter().copied().fold(0.0, f32::max).into()).filter(|&most| most > 0.0).unwrap_or(1.0);
            PatternKind::Grid(grid, bounds)
        }
        PatternDesc::Fractal(desc) => {
            let gain = node.holding(desc).gain().read_or(0.5, |gain| gain.within(0.0..=1.0))?;
            noise(node.holding(desc), SolidPattern::Fractal { gain }, 8)?
        }
        PatternDesc::Noise(desc) => noise(node.holding(desc), SolidPattern::Noise, 3)?,
        PatternDesc::Turbulence(desc) => noise(node.holding(desc), SolidPattern::Turbulence, 4)?,
        PatternDesc::Blotch(desc) => noise(node.holding(desc), SolidPattern::Blotch, 3)?,
        PatternDesc::Marble(desc) => noise(node.holding(desc), SolidPattern::Marble, 6)?,
        PatternDesc::Wood(desc) => noise(node.holding(desc), SolidPattern::Wood, 3)?,
    };
    let levels = blend.levels.read_or(if blend.has_ends() { [0.0, 1.0] } else { span }, |node| {
        let [low, high] = node.items().map(Node::number);
        Some([low?, high?])
            .filter(|[low, high]| (high - low).abs() > 1e-12)
            .ok_or_else(|| node.expected("two different numbers"))
    })?;
    let is_in_world = blend.space.is_some_and(|space| matches!(space.value, SpaceDesc::World));
    let transform = blend.transform.map_or(Ok(Transform::IDENTITY), |node| {
        Transform::new(transform(node)?).ok_or_else(|| node.diagnostic("this `transform` flattens the pattern"))
    })?;
    Ok((Pattern { kind, levels, is_in_world, transform }, blend))
}
