//! What a grating will cost to solve. It is worked out from sizes and never timed, so that all machines decide alike.

use super::Structure;
use super::mesh::{Mesh, is_opaque};

/// The seconds of one complex multiplication and addition in a dense solve, and of one triangle of the fifth degree.
const OPERATION_SECONDS: f64 = 3e-10;
const TRIANGLE_SECONDS: f64 = 5e-5;
/// Of one film on a cover, for one wave.
const FILM_SECONDS: f64 = 2e-7;

/// A cell that is wider or higher than so many wavelengths is not even meshed.
const MOST_WAVES: f64 = 150.0;

/// Times are those of one core of a common processor.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// Of [`UnitCell::new`](super::UnitCell::new), and of each angle after that.
    pub cell_seconds: f64,
    pub angle_seconds: f64,
    /// The number of plane waves that can arrive from outside.
    pub channels: f64,
    /// The phase between the top and the bottom of a groove, in turns. Efficiencies vary faster as it grows.
    pub depth_turns: f64,
}

impl Cost {
    pub fn of(structure: &Structure, degree: usize) -> Self {
        let clear = structure
            .films
            .iter()
            .map(|film| film.0)
            .chain([structure.relief, structure.below])
            .filter(|&index| !is_opaque(index));
        let height_nm = structure.groove.depth_nm() + structure.films.iter().map(|film| film.1).sum::<f64>();
        if structure.pitch_nm.max(height_nm) * clear.fold(structure.above, |most, index| index.re.max(most))
            > MOST_WAVES * structure.wavelength_nm
        {
            return Self {
                cell_seconds: f64::INFINITY,
                angle_seconds: f64::INFINITY,
                channels: f64::INFINITY,
                depth_turns: 0.0,
            };
        }
        let (mesh, degree) = (Mesh::new(structure), degree as f64);
        let waves = |index: f64| 2.0 * index * structure.pitch_nm / structure.wavelength_nm;
        let [above, below] = [structure.above, if mesh.is_open_below { structure.below.re } else { 0.0 }].map(waves);
        let ports = above + below + if mesh.is_open_below { 18.0 } else { 9.0 };
        let inner = above + if structure.transmits { below } else { 0.0 };
        let (channels, plate_size) = structure.plate.as_ref().map_or((inner, 0.0), |plate| {
            let channels = waves(plate.outside) + if structure.transmits { above } else { 0.0 };
            (channels, 4.0 * (channels + if structure.transmits { below } else { above }))
        });
        let triangles: usize =
            mesh.regions.iter().flat_map(|region| &region.1).map(|patch| patch.triangles.len()).sum();
        let films = structure.plate.as_ref().map_or(0, |plate| plate.films.len());
        let line = |vertices: usize| degree * vertices as f64;
        let lines: f64 = mesh.lines.iter().map(|own| line(own.len()) * (2.0 * line(own.len()) + ports).powi(2)).sum();
        let size = 2.0 * (line(mesh.lines[0].len()) + ports + inner);
        Self {
            cell_seconds: TRIANGLE_SECONDS * triangles as f64 * (degree / 5.0).powi(3)
                + 3.0 * OPERATION_SECONDS * lines,
            angle_seconds: 5e-5
                + FILM_SECONDS * films as f64 * channels
                + OPERATION_SECONDS * (size.powi(3) + plate_size.powi(3)) / 3.0,
            channels: channels.max(1.0),
            depth_turns: structure.groove.depth_nm() / structure.wavelength_nm
                * match is_opaque(structure.relief) {
                    true => 2.0 * structure.above,
                    false => (structure.relief.re - structure.above).abs(),
                },
        }
    }
}
