//! Compiles an `Aperture`: a black plate with a round hole, a polygonal one, or a row of slits.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::sync::Arc;

use super::material_table::MaterialTable;
use super::optical_elements;
use super::piece::{MaterialSource, ObjectPiece};
use crate::describe::ApertureDesc;
use crate::geometry::Shape;
use crate::geometry::shape::{Disc, Polygon, Quad};
use crate::limits;
use crate::math::{DVec2, DVec3, Frame};
use crate::optics::opening::OpeningOutline;
use crate::schema::{Checked, Node};

/// The least number of straight sides that stand for the round rim of a plate with blades.
const RIM_SIDES: usize = 48;

pub fn pieces(fields: Node<ApertureDesc>) -> Checked<Vec<ObjectPiece>> {
    let (center, frame) = optical_elements::pose(fields.pose())?;
    let outline = outline(fields)?;
    let span = outline.span();
    let outer = fields
        .outer_diameter()
        .read_or(10.0 * span, |outer| outer.number_where(|outer| outer > span, "larger than the opening"))?;
    let shapes = match &outline {
        OpeningOutline::Circle { radius } => vec![Shape::Disc(Disc::new(center, frame.z, outer / 2.0, *radius))],
        OpeningOutline::Slits { size, count, spacing } => jaws((center, frame), (*size, *count, *spacing), outer / 2.0),
        OpeningOutline::Polygon { corners } => blades((center, frame), corners, outer / 2.0).ok_or_else(|| {
            fields.diagnostic("this `Aperture` is too narrow beside its `outer_diameter` for `blades`")
        })?,
    };
    let is_geometrical = !fields.diffraction().flag_or(true);
    let piece = |shape| ObjectPiece {
        is_geometrical,
        ..ObjectPiece::new(shape, MaterialSource::InheritedOr(MaterialTable::BLACK), "")
    };
    let mut pieces: Vec<ObjectPiece> = shapes.into_iter().map(piece).collect();
    if let Some(first) = pieces.first_mut() {
        let half_size = outline.half_size();
        first.opening = Some([center, frame.x * half_size.x, frame.y * half_size.y]);
        first.outline = Some(Arc::new(outline));
    }
    Ok(pieces)
}

fn outline(fields: Node<ApertureDesc>) -> Checked<OpeningOutline> {
    match (fields.diameter().get(), fields.slit().get()) {
        (Some(diameter), None) => {
            if let Some(stray) = fields.slits().get().or(fields.spacing().get()) {
                return Err(stray.diagnostic("`slits` and `spacing` go with a `slit`, not with a `diameter`"));
            }
            let radius = diameter.positive()? / 2.0;
            let Some(blades) = fields.blades().get() else {
                return match fields.blade_rotation().get() {
                    Some(stray) => Err(stray.diagnostic("`blade_rotation` needs `blades`")),
                    None => Ok(OpeningOutline::Circle { radius }),
                };
            };
            let first_corner_rad = FRAC_PI_2 + fields.blade_rotation().read_or(0.0, Node::number)?.to_radians();
            let sides = blades.integer(3..=limits::BLADES)? as u32;
            Ok(OpeningOutline::Polygon { corners: OpeningOutline::regular_corners(sides, radius, first_corner_rad) })
        }
        (None, Some(slit)) => {
            if let Some(stray) = fields.blades().get().or(fields.blade_rotation().get()) {
                return Err(stray.diagnostic("`blades` and `blade_rotation` go with a `diameter`, not with a `slit`"));
            }
            let size = slit.width_and_height()?;
            let count = fields.slits().read_or(1, |slits| slits.integer(1..=limits::SLITS))? as u32;
            let spacing = match fields.spacing().get() {
                Some(stray) if !fields.slits().is_given() => return Err(stray.diagnostic("`spacing` needs `slits`")),
                Some(spacing) => spacing.number_where(|spacing| spacing > size.x, "larger than the slit's width")?,
                None if count > 1 => return Err(fields.diagnostic("several `slits` need a `spacing`")),
                None => size.x,
            };
            Ok(OpeningOutline::Slits { size, count, spacing })
        }
        _ => Err(fields.diagnostic("an `Aperture` needs either a `diameter` or a `slit`")),
    }
}

/// The rectangles of a square plate round a row of slits: the jaws, the ends, and the bars between the slits.
fn jaws((center, frame): (DVec3, Frame), (size, count, spacing): (DVec2, u32, f64), outer: f64) -> Vec<Shape> {
    let (x, y) = ((f64::from(count - 1) * spacing + size.x) / 2.0, size.y / 2.0);
    let bar = |number: u32| {
        let right = f64::from(number) * spacing - x;
        [right - (spacing - size.x), -y, right, y]
    };
    let quad = |[left, bottom, right, top]: [f64; 4]| {
        Quad::new(center + frame.x * left + frame.y * bottom, frame.x * (right - left), frame.y * (top - bottom))
    };
    let border = [[-outer, -outer, -x, outer], [x, -outer, outer, outer], [-x, y, x, outer], [-x, -outer, x, -y]];
    border.into_iter().chain((1..count).map(bar)).filter_map(quad).map(Shape::Quad).collect()
}

/// The sectors of a round plate, one for each edge of its hole. `None` if one is too thin to have an area.
fn blades((center, frame): (DVec3, Frame), corners: &[DVec2], outer: f64) -> Option<Vec<Shape>> {
    let steps = RIM_SIDES.div_ceil(corners.len());
    let sides = steps * corners.len();
    let rim = |side: usize| {
        DVec2::from_angle(TAU * (side % sides) as f64 / sides as f64).rotate(corners[0].normalize()) * outer
    };
    let blade = |number: usize| {
        let edge = [corners[(number + 1) % corners.len()], corners[number]];
        let points = edge.into_iter().chain((number * steps..=(number + 1) * steps).map(rim));
        let points: Vec<DVec3> = points.map(|point| center + frame.to_world(point.extend(0.0))).collect();
        Polygon::new(&points).ok().map(Shape::Polygon)
    };
    (0..corners.len()).map(blade).collect()
}
