//! Checks every BSDF for conservation of energy (a white furnace test), for Helmholtz reciprocity, and that its samples
//! follow its pdf (a chi-squared test).

use super::chi_squared;
use super::lab::SuiteContext;
use super::tested_bsdf::{LANE, TestedBsdf, TestedSample};
use crate::material::{
    BareGlassBxdf, Bsdf, Bxdf, BxdfFlags, InterfaceIndices, Lobe, Material, MaterialEvalContext, SpecularBranch,
    to_flipped_frame,
};
use crate::math::{DVec2, DVec3};
use crate::optics::albedo::BakedAlbedo;
use crate::optics::microfacet::Ggx;
use crate::parallel;
use crate::sampling::{SobolSampler, random, warp};
use crate::scene::CompiledScene;
use crate::simd::{InstructionSet, Kernel, Simd, simd};
use crate::spectrum::{Spectra, SpectrumId, WavelengthDistribution, WavelengthRange};
use crate::texture::TextureCoords;
use crate::validation::check::{Check, Comparison, MeanEstimate};
use crate::validation::experiment::ExperimentResult;
use crate::validation::trials::TrialRunner;

/// The incident directions: whether each is inside the material, and its angle to the normal in radians.
const INCIDENT_ANGLES: [(bool, f64); 4] = [(false, 1.1), (true, 0.5), (false, 0.2), (true, 0.9)];

/// The uncoated glasses that test the fast path, each with its name, refractive index and GGX roughness.
const BARE_GLASSES: [(&str, f64, f64); 3] = [
    ("lossless bare glass", 1.52, 0.0),
    ("lossless bare glass, frosted", 1.52, 0.3),
    ("lossless bare diamond, ground", 2.42, 0.9),
];

/// One material, as it is seen from the air and, if light can cross it, from inside the glass.
struct TestedMaterial<'a> {
    bench: TrialRunner,
    /// Gives the first eight numbers of a sampler.
    sobol_block: &'a (dyn Fn(SobolSampler) -> [f64; 8] + Sync),
    name: &'a str,
    outside: Box<dyn TestedBsdf + 'a>,
    inside: Option<Box<dyn TestedBsdf + 'a>>,
    eta: f64,
}

/// The relative rounding error for a ray that leaves glass with this cosine, whose square is a difference of two `f32`
/// numbers. It matters only within a degree of grazing.
fn grazing_rounding_error(cos: f64) -> f64 {
    f64::from(f32::EPSILON) / (cos * cos)
}

/// Whether the material of this name samples as another does, and differs only in its weights.
fn is_variant(name: &str) -> bool {
    name.ends_with(")")
}

impl TestedMaterial<'_> {
    fn incident_directions(&self, count: usize) -> impl Iterator<Item = (String, &dyn TestedBsdf, DVec3)> {
        INCIDENT_ANGLES.into_iter().take(count).filter_map(|(is_inside, angle)| {
            let label = format!("{}, {:.0}°{}", self.name, angle.to_degrees(), if is_inside { " inside" } else { "" });
            Some((label, self.side(is_inside)?, DVec3::new(angle.sin(), 0.0, angle.cos())))
        })
    }

    fn side(&self, is_inside: bool) -> Option<&dyn TestedBsdf> {
        if is_inside { self.inside.as_deref() } else { Some(&*self.outside) }
    }

    fn check_energy(&self) -> Vec<Comparison> {
        let samples = self.bench.samples(256);
        let compare = |(label, bsdf, incident): (String, &dyn TestedBsdf, DVec3)| {
            let albedo = |trial: u32| {
                let numbers = (0..samples + trial)
                    .map(|index| (self.sobol_block)(SobolSampler::new(self.bench.trial_seed(trial), 0, index)));
                let evals = numbers.filter_map(|u| bsdf.sample(incident, u)).map(|scatter| scatter.eval);
                evals.map(|found| found.value / found.pdf).sum::<f64>() / f64::from(samples + trial)
            };
            let mean: MeanEstimate = (0..self.bench.trial_count()).map(albedo).collect();
            let is_lit = Comparison::condition(format!("{label}: over 0.1"), mean.value > 0.1);
            // Multiple scattering between microfacets comes from tables, and from a sum over a few facets if they are
            // coated.
            let tolerance = match () {
                () if !self.name.starts_with("lossless rough") => 1e-4,
                () if self.name.contains("coated") => 5e-3,
                () => 2e-3,
            };
            let comparison = Comparison::new(label, 1.0, mean, tolerance);
            [if self.name.starts_with("lossless") { comparison } else { comparison.at_most() }, is_lit]
        };
        self.incident_directions(INCIDENT_ANGLES.len()).flat_map(compare).collect()
    }

    /// Draws two directions, and returns the forward value, the reverse value and their tolerance: first the fraction
    /// of the power in each specular order, and last the non-specular BSDF value per steradian, without the cosine.
    fn forward_and_reverse(&self, u: [f64; 8]) -> Vec<[f64; 3]> {
        let (first, second) =
            (warp::cosine_hemisphere(DVec2::new(u[0], u[1])), warp::spherical_cap(DVec2::new(u[2], u[3]), 2.0));
        let non_specular = |bsdf: Option<&dyn TestedBsdf>, from: DVec3, to: DVec3| {
            bsdf.and_then(|bsdf| bsdf.eval(from, to)).map_or(0.0, |eval| eval.value / to.z.abs())
        };
        let reverse = match second.z > 0.0 {
            true => non_specular(self.side(false), second, first),
            false => {
                non_specular(self.side(true), to_flipped_frame(second), to_flipped_frame(first)) * self.eta * self.eta
            }
        };
        let specular = |SpecularBranch { order, direction, power }: SpecularBranch| {
            let seen = |direction: DVec3| if order.is_transmitted { to_flipped_frame(direction) } else { direction };
            let outcomes =
                self.side(order.is_transmitted).map_or(Vec::new(), |bsdf| bsdf.specular_branches(seen(direction)));
            let reverse = outcomes
                .into_iter()
                .find(|outcome| outcome.order == order && outcome.direction.abs_diff_eq(seen(first), 1e-6));
            [
                power,
                reverse.map_or(0.0, |reverse| reverse.power),
                (1e-3 * power + 1e-5).min(1e-4) + power * grazing_rounding_error(first.z),
            ]
        };
        let forward = non_specular(self.side(false), first, second);
        let at_facet = if second.z < 0.0 {
            grazing_rounding_error(first.dot((first + second * self.eta).normalize()))
        } else {
            0.0
        };
        self.outside
            .specular_branches(first)
            .into_iter()
            .map(specular)
            .chain([[forward, reverse, (1e-3 + at_facet) * forward + 1e-6]])
            .collect()
    }

    /// Compares the pair of directions that is furthest from reciprocal, relative to its tolerance.
    fn check_reciprocity(&self) -> Option<Comparison> {
        let relative_mismatch = |[forward, reverse, tolerance]: &[f64; 3]| (forward - reverse).abs() / tolerance;
        let pairs = (0..self.bench.samples(500))
            .flat_map(|index| self.forward_and_reverse(random(self.bench.seed, index.into())));
        let [forward, reverse, tolerance] = pairs
            .filter(|pair| pair[..2] != [0.0; 2])
            .max_by(|a, b| relative_mismatch(a).total_cmp(&relative_mismatch(b)))?;
        Some(Comparison::new(self.name, forward, reverse, tolerance))
    }

    /// Tests the probabilities of the specular directions, which are found by sweeping the number that selects a lobe.
    fn check_specular_probabilities(
        &self,
        label: String,
        bsdf: &dyn TestedBsdf,
        incident: DVec3,
    ) -> Option<Comparison> {
        let specular = |u: [f64; 8]| bsdf.sample(incident, u).filter(|scatter| scatter.lobe != Lobe::NonSpecular);
        let place = |all: &[TestedSample], one: &TestedSample| {
            all.iter().position(|other| other.direction.abs_diff_eq(one.direction, 1e-9))
        };
        let mut all: Vec<TestedSample> = Vec::new();
        for found in
            (0..4096).filter_map(|step| specular([0.5, 0.5, (f64::from(step) + 0.5) / 4096.0, 0.0, 0.0, 0.0, 0.0, 0.0]))
        {
            all.extend(place(&all, &found).is_none().then_some(found));
        }
        let probabilities: Vec<f64> = all.iter().map(|scatter| scatter.eval.pdf).collect();
        let has_choice = probabilities.iter().any(|&probability| probability < 0.999);
        has_choice.then(|| {
            chi_squared::test_discrete(&self.bench, label + ", sharp", &probabilities, |u| place(&all, &specular(u)?))
        })
    }

    /// Checks that every sample is of a lobe, and on a side, that the BSDF's flags allow. The integrators trust them.
    fn check_flags(&self) -> Comparison {
        let is_allowed = |flags: BxdfFlags, sample: TestedSample| {
            let has_lobe = match sample.lobe {
                Lobe::NonSpecular => flags.has(BxdfFlags::NON_SPECULAR),
                Lobe::Specular => flags.has(BxdfFlags::SPECULAR),
                Lobe::Dispersed(_) => flags.has(BxdfFlags::SPECULAR) && flags.has(BxdfFlags::DISPERSIVE),
                Lobe::Null => flags.has(BxdfFlags::NULL),
            };
            has_lobe && (sample.direction.z >= 0.0 || flags.has(BxdfFlags::TRANSMISSION))
        };
        let holds = self.incident_directions(INCIDENT_ANGLES.len()).all(|(_, bsdf, incident)| {
            (0..64)
                .filter_map(|index| bsdf.sample(incident, random(self.bench.seed, index)))
                .all(|sample| is_allowed(bsdf.flags(), sample))
        });
        Comparison::condition(format!("{}: has the lobes that its flags state", self.name), holds)
    }

    fn check_pdfs(&self) -> Vec<Comparison> {
        let fit = |(label, bsdf, incident): (String, &dyn TestedBsdf, DVec3)| {
            let non_specular = bsdf.flags().has(BxdfFlags::NON_SPECULAR).then(|| {
                chi_squared::test_directions(
                    &self.bench,
                    &label,
                    |u| {
                        bsdf.sample(incident, u)
                            .filter(|found| found.lobe == Lobe::NonSpecular)
                            .map(|found| found.direction)
                    },
                    |outgoing| bsdf.eval(incident, outgoing).map_or(0.0, |eval| eval.pdf),
                )
            });
            // The probability of the specular reflection from a rough grating's cover depends on the direction that was
            // drawn. Its mean is still fixed by the energy check together with the pdf of the other lobes.
            let has_fixed_probabilities = !(bsdf.flags().has(BxdfFlags::NON_SPECULAR) && self.name.contains("covered"));
            non_specular.into_iter().chain(
                has_fixed_probabilities.then(|| self.check_specular_probabilities(label, bsdf, incident)).flatten(),
            )
        };
        let count = if self.bench.is_thorough { 2 } else { 2 * usize::from(!is_variant(self.name)) };
        self.incident_directions(count).flat_map(fit).chain([self.check_flags()]).collect()
    }

    /// The comparisons for energy, for reciprocity and for the pdf, in that order.
    fn check_all(&self) -> [Vec<Comparison>; 3] {
        [self.check_energy(), self.check_reciprocity().into_iter().collect(), self.check_pdfs()]
    }
}

fn check_each(materials: &[TestedMaterial]) -> Vec<[Vec<Comparison>; 3]> {
    parallel::map(materials, TestedMaterial::check_all)
}

/// The number and the name of each material that `scene` names.
fn named_materials(scene: &CompiledScene) -> Vec<(u32, String)> {
    (0..).zip(scene.material_names()).filter(|(_, name)| !name.starts_with("unnamed")).collect()
}

/// The BSDF of `material` for light that comes from the first of these `media`.
#[simd]
fn bsdf_between<'a, S: Simd>(
    _: S,
    spectra: Spectra<'a, S>,
    material: &'a Material,
    media: [SpectrumId; 2],
    is_front: bool,
) -> Bsdf<'a, S> {
    let (sides, texture_coords) = (InterfaceIndices::non_absorbing(spectra, media), TextureCoords::default());
    material.bsdf(&MaterialEvalContext { spectra, sides, texture_coords, is_front, groove_density: 1.0 })
}

/// Checks every named material of a scene, of whatever kind, and the fast path for some bare glasses.
struct BsdfTestKernel<'a> {
    scene: &'a CompiledScene,
    bare_glasses: &'a [(&'a str, f64, f64)],
    bench: TrialRunner,
}

impl Kernel for BsdfTestKernel<'_> {
    type Output = Vec<[Vec<Comparison>; 3]>;

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let (Self { scene, bare_glasses, bench }, sobol_block) =
            (self, &move |sampler: SobolSampler| sampler.block(simd, 0));
        let baked = scene.bank.bake(&WavelengthDistribution::new(WavelengthRange::VISIBLE, &[], 30).sample(0.5));
        let (spectra, names) = (Spectra { simd, baked: &baked }, named_materials(scene));
        let glass = names.iter().find_map(|&(number, _)| scene.material(number).interior());
        let (air, glass) = (SpectrumId::ONE, glass.expect("the file has a glass").0.index);
        let albedo_tables: Vec<_> = bare_glasses
            .iter()
            .map(|&(_, eta, alpha)| Ggx::new(alpha).map(|facets| BakedAlbedo::pair(facets, eta)))
            .collect();

        let mut materials = Vec::new();
        for &(number, ref name) in names.iter().filter(|(_, name)| !(bench.is_quick && is_variant(name))) {
            let (material, is_opaque) = (scene.material(number), scene.is_opaque_material(number));
            let bsdf = |media, is_front| -> Box<dyn TestedBsdf> {
                Box::new((simd, bsdf_between(simd, spectra, material, media, is_front)))
            };
            let outside = bsdf([air, if is_opaque { air } else { glass }], true);
            let (inside, eta) = ((!is_opaque).then(|| bsdf([glass, air], false)), spectra.get(glass).lane(LANE));
            materials.push(TestedMaterial { bench, sobol_block, name, outside, inside, eta });
        }
        for (&(name, eta, _), tables) in bare_glasses.iter().zip(&albedo_tables) {
            let bare = BareGlassBxdf { eta, rough_sides: tables.as_ref().map(|sides| sides.each_ref()) };
            let (outside, inside) = (Box::new((simd, bare)), Box::new((simd, Bxdf::<S>::flipped(&bare))));
            materials.push(TestedMaterial { bench, sobol_block, name, outside, inside: Some(inside), eta });
        }
        check_each(&materials)
    }
}

/// Checks the materials of `laws/materials.ron`. A kind that the file leaves out is checked with its default fields.
pub fn run(context: &SuiteContext) -> ExperimentResult {
    let test = |scene: &CompiledScene, bare_glasses: &[(&str, f64, f64)]| {
        InstructionSet::widest().run(BsdfTestKernel { scene, bare_glasses, bench: context.runner })
    };
    let listed = context.load("laws/materials.ron")?;
    let mut found = test(&listed.compiled, &BARE_GLASSES);

    let materials: Vec<_> =
        named_materials(&listed.compiled).iter().map(|&(number, _)| listed.compiled.material(number)).collect();
    let entry = |kind: &&str| format!(r#", "{kind} with its defaults": {kind}()"#);
    let entries: String = Material::kinds_missing_from(&materials).iter().map(entry).collect();
    if !entries.is_empty() {
        let setting = "camera: (position: (0, 0, 1)), environment: (luminance: 1)";
        let others =
            context.scene(&format!(r#"{setting}, materials: {{"lossless plain glass": Dielectric(){entries}}}"#))?;
        found.extend(test(&others.compiled, &[]));
    }

    let laws = [
        ("no material makes energy, and lossless ones keep it all", "Conservation of energy"),
        ("every material is reciprocal", "Helmholtz reciprocity"),
        ("every material draws with its stated density", "Pearson's chi-squared test"),
    ];
    let check = |(law, (name, source)): (usize, (&str, &str))| {
        Check::new(name, source, found.iter_mut().flat_map(|own| std::mem::take(&mut own[law])))
    };
    Ok(laws.into_iter().enumerate().map(check).collect())
}
