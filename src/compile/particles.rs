//! Compiles the spheres of a `Mie` phase function.

use std::sync::Arc;

use crate::describe::MieDesc;
use crate::limits;
use crate::optics::mie_table::{MieTable, Spheres};
use crate::property::{self, CompileContext, IndexDesc};
use crate::schema::{Checked, Node};
use crate::spectrum::{SpectralCurve, SpectrumId, TableId};

const NM_PER_CM: f64 = 1e7;

/// Compiles spheres in a medium of the index `host`. Returns their phase function and, if they have a concentration, their
/// coefficients of scattering and of absorption.
pub fn spheres(
    context: &mut CompileContext,
    fields: Node<MieDesc>,
    host: SpectrumId,
) -> Checked<(TableId, Option<[SpectralCurve; 2]>)> {
    let (radius, water, range) = (fields.radius_um().required()?, IndexDesc::from("water"), context.range);
    let index = property::index(context, fields.ior().or(&water))?;
    let spheres = Spheres {
        median_radius_nm: 1e3 * radius.within(1e-3..=1e4)?,
        spread: fields.spread().read_or(0.0, |node| node.within(0.0..=1.0))?,
        n: index.n,
        k: index.k.unwrap_or(SpectralCurve::Constant(0.0)),
        host_index: context.bank.property(host).cloned().unwrap_or(SpectralCurve::Constant(1.0)),
    };
    let size = spheres.largest_size(range.low_nm);
    if size > limits::MIE_SIZE {
        let problem =
            format!("a sphere may be {} wavelengths round, and the largest of these is {size:.0}", limits::MIE_SIZE);
        return Err(radius.diagnostic(problem).hint("lower `radius_um` or `spread`, or make larger spheres objects"));
    }
    if range.grid([]).into_iter().all(|nm| spheres.n.at(nm) == spheres.host_index.at(nm) && spheres.k.at(nm) == 0.0) {
        return Err(fields
            .diagnostic("these spheres have the index of the medium round them, so they scatter nothing")
            .hint("give them an `ior`"));
    }
    let per_nm3 = match (fields.concentration().get(), fields.volume_fraction().get()) {
        (Some(_), Some(second)) => {
            return Err(second.diagnostic("give only one of `concentration` or `volume_fraction`"));
        }
        (Some(count), None) => {
            let most = NM_PER_CM.powi(3) / spheres.mean_volume_nm3();
            Some(
                count.within(0.0..=most).map_err(|problem| problem.hint("it is in spheres per cm³"))?
                    / NM_PER_CM.powi(3),
            )
        }
        (None, Some(fraction)) => Some(fraction.within(0.0..=1.0)? / spheres.mean_volume_nm3()),
        (None, None) => None,
    };
    let key =
        format!("spheres {:x} {}", xxhash_rust::xxh3::xxh3_128(format!("{spheres:?}").as_bytes()), per_nm3.is_some());
    let solved = context.recall_or_make(&key, || {
        (per_nm3.map(|_| spheres.cross_sections(range)), Arc::new(MieTable::new(spheres.clone(), range)))
    })?;
    let coefficients = solved.0.as_ref().zip(per_nm3).map(|(cross_sections, per_nm3)| {
        cross_sections.each_ref().map(|own| own.mapped(|_, nm2| nm2 * per_nm3 * context.metres_per_unit * 1e9).into())
    });
    Ok((context.bank.add_table(solved.1.clone()), coefficients))
}
