//! The orders of a grating for a coherent wave: their Jones matrices with phases, and the number of the groove at a point.

use super::faces::MonochromaticScene;
use crate::geometry::shape::Surface;
use crate::geometry::{Instance, SurfacePoint};
use crate::material::{Grating, GratingProfile, GrooveLayout, Lobe, SpecularBranch, SpecularOrder};
use crate::math::{BoundingSphere, Complex, DVec3, Frame};
use crate::medium::MediumStack;
use crate::optics::grating::{DiffractionChannel, SolverCost, UnitCell};
use crate::optics::jones::Jones;
use crate::optics::polarisation::{Polarisation, SourcePolarisation};
use crate::scene::SurfaceInteraction;
use crate::simd::{InstructionSet, Kernel, Simd};
use crate::spectrum::Spectra;
use crate::transport::Tracer;

/// The degree of the finite elements that give the phases, and the most time that they may take by estimate.
const DEGREE: usize = 4;
const MAX_SOLVER_SECONDS: f64 = 1.0;

/// The gradient along the surface of the number of the groove at a point, and that number, which is 0 in the middle.
pub fn groove_number(instance: &Instance, grating: &Grating, at: &SurfacePoint, pitch: f64) -> (DVec3, f64) {
    let is_circular = grating.layout == GrooveLayout::Circular;
    let (across, density) = instance.groove_direction_and_density(at, is_circular);
    let origin = match is_circular {
        true => DVec3::Y * at.object_point.y,
        false => BoundingSphere::around(instance.shape.bounds()).centre,
    };
    let distance = (at.point - instance.world_from_object.point(origin)).dot(across.normalize_or_zero());
    (across.reject_from_normalized(at.normal).normalize_or_zero() * (density / pitch), distance / pitch)
}

/// The unit TE axis of a ray in this `direction`, which is along the `grooves`.
pub fn te_axis(grooves: DVec3, direction: DVec3) -> DVec3 {
    grooves.reject_from_normalized(direction).normalize_or(direction.any_orthonormal_vector())
}

/// One ray's hit on a grating.
#[derive(Clone, Copy)]
pub struct GratingHit<'a> {
    pub scene: &'a MonochromaticScene,
    pub grating: &'a Grating,
    pub interaction: &'a SurfaceInteraction,
    pub stacks: [&'a MediumStack; 2],
    pub direction: DVec3,
    /// Its x axis is across the grooves, and its z axis on the side that the ray comes from.
    pub frame: Frame,
}

/// The Jones matrix whose Mueller matrix is nearest to one that has these `outputs` for light that is polarised along
/// x, along y, at 45° and circularly. Its phase is arbitrary.
fn jones_of(outputs: [[f64; 4]; 4]) -> Jones<f64> {
    let coherency = |[s0, s1, s2, s3]: [f64; 4]| {
        let cross = Complex { re: s2 / 2.0, im: s3 / 2.0 };
        Jones([[Complex::real((s0 + s1) / 2.0), cross], [cross.conjugate(), Complex::real((s0 - s1) / 2.0)]])
    };
    let [x, y, diagonal, circular] = outputs.map(coherency);
    let mean = (x + y).scaled(Complex::real(-0.5));
    // These are the products of each column of the Jones matrix with the adjoint of each other.
    let crossed = |sign: f64| diagonal + mean + (circular + mean).scaled(Complex { re: 0.0, im: -sign });
    let products = [[x, crossed(1.0)], [crossed(-1.0), y]];
    let power = |&(row, column): &(usize, usize)| products[column][column].0[row][row].re;
    let entries = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
    let pivot = entries.max_by(|a, b| power(a).total_cmp(&power(b))).unwrap_or_default();
    Jones::from_fn(|row, column| {
        products[column][pivot.1].0[row][pivot.0].scaled(power(&pivot).max(1e-300).sqrt().recip())
    })
}

impl Kernel for GratingHit<'_> {
    type Output = Vec<(SpecularOrder, Jones<f64>)>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let (scene, spectra) = (&self.scene.scene, Spectra { simd, baked: &self.scene.baked });
        let sides = self.interaction.refractive_indices(scene, spectra, self.stacks);
        let scatterer = Tracer::new(scene, spectra).scatterer(simd, spectra, self.interaction, sides, self.direction);
        let of_branch = |SpecularBranch { order, direction, power }| {
            let output = |stokes: [f64; 3]| {
                let (mut light, axis) = (Polarisation::default(), te_axis(self.frame.y, self.direction));
                light.start_from_light(self.direction, Some(SourcePolarisation { axis, stokes }));
                scatterer.apply_mueller(simd, &mut light, direction, Lobe::Dispersed(order));
                light.align_frame(simd, te_axis(self.frame.y, direction));
                light.stokes(simd, 0).map(|part| part.lane(0) * power)
            };
            (order, jones_of([[1.0, 0.0, 0.0], [-1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(output)))
        };
        scatterer.specular_branches(0).into_iter().filter(|branch| branch.power > 0.0).map(of_branch).collect()
    }
}

impl GratingHit<'_> {
    /// The phase of each of these `orders` for TE. It is the rigorous one if `is_worth_solving` and the solver can give
    /// it soon, and otherwise that of scalar theory. A measured grating has none.
    fn phases(&self, orders: &[SpecularOrder], is_worth_solving: bool) -> Vec<f64> {
        let (grating, scene, nm) = (self.grating, &self.scene.scene, self.scene.wavelength_nm);
        let media =
            [self.stacks[0], self.stacks[usize::from(grating.transmits)]].map(|stack| scene.medium(stack).index);
        let (surroundings, is_behind) = grating.surroundings(&scene.bank, media, self.interaction.is_front);
        let (Some(structure), GratingProfile::Relief(_)) =
            (grating.structure(&scene.bank, surroundings, nm), &grating.profile)
        else {
            return vec![0.0; orders.len()];
        };
        let wave_vector = self.frame.to_local(self.direction) * self.scene.spectra.get(media[0]);
        let cost = SolverCost::estimate(&structure, DEGREE);
        let solved = (is_worth_solving && cost.cell_seconds + cost.angle_seconds < MAX_SOLVER_SECONDS)
            .then(|| UnitCell::new(&structure, wave_vector.y, DEGREE).s_matrix(wave_vector.x));
        let phase = |&SpecularOrder { is_transmitted, number }: &SpecularOrder| {
            let rigorous = solved.as_ref().and_then(|solved| {
                let find = |is_below, order| {
                    solved.channels.iter().position(|own| *own == DiffractionChannel { is_below, order })
                };
                Some(
                    solved.jones.at(2 * find(is_behind != is_transmitted, number)?, 2 * find(is_behind, 0)?).argument(),
                )
            });
            rigorous.unwrap_or_else(|| {
                let normal = |index: f64, order: i32| {
                    let along = wave_vector.x + f64::from(order) * nm / grating.pitch_nm;
                    (index * index - along * along - wave_vector.y.powi(2)).max(0.0).sqrt()
                };
                let above = structure.index_above;
                let (advance, of_surface) = match is_transmitted {
                    true => (normal(above, 0) - normal(structure.index_ridges.re, number), 0.0),
                    false => (normal(above, 0) + normal(above, number), std::f64::consts::PI),
                };
                structure.groove.phase_of_order(grating.pitch_nm, number, advance / nm) + of_surface
            })
        };
        orders.iter().map(phase).collect()
    }

    /// Each order that carries light, with its Jones matrix for TE and TM.
    pub fn orders(&self, is_worth_solving: bool) -> Vec<(SpecularOrder, Jones<f64>)> {
        let mut orders = InstructionSet::run_baseline(*self);
        let phases = self.phases(&Vec::from_iter(orders.iter().map(|own| own.0)), is_worth_solving);
        for ((_, jones), phase) in orders.iter_mut().zip(phases) {
            *jones = jones.scaled(Complex::polar(1.0, phase - jones.0[0][0].argument()));
        }
        orders
    }
}
