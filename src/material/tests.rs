//! The laws that every material obeys: its samples follow its density, it makes no energy, and it is reciprocal.

use rayon::prelude::*;

use super::*;
use crate::math::{DVec2, DVec3};
use crate::optics::grating::Groove;
use crate::optics::microfacet::Ggx;
use crate::sampling::chi_squared::{assert_directions_fit, random};
use crate::sampling::warp;
use crate::simd::{InstructionSet, Kernel, test_simd};
use crate::spectrum::{Baked, Curve, Range, SpectrumBank, SpectrumId, Table, WavelengthDensity};
use crate::texture::Texture;

const LANE: usize = 11;

struct Bench {
    baked: Baked,
    glass: SpectrumId,
    /// Each with whether it loses nothing.
    materials: Vec<(Material, bool)>,
}

impl Bench {
    fn new() -> Self {
        let mut bank = SpectrumBank::default();
        let glass = bank.add(Table::new(vec![(360.0, 1.62), (830.0, 1.48)]).into());
        let [n, k, high, tint, thin, thick] =
            [0.3, 2.5, 2.2, 0.1, 70.0, 310.0].map(|value| bank.add(Curve::Constant(value)));
        let layer = |n, k, thickness| Layer { n, k, thickness_nm: Texture::Uniform(thickness), is_incoherent: false };
        let film = |k| {
            Coating(vec![
                layer(high, k, thin),
                layer(SpectrumId::ONE, SpectrumId::ZERO, thin),
                layer(glass, SpectrumId::ZERO, thick),
            ])
        };
        let white = || Texture::Uniform(SpectrumId::ONE);
        let mut materials = vec![(Material::Diffuse(Diffuse { reflectance: white() }), true)];
        for facets in [None, Ggx::new(0.25), Ggx::new(0.8)] {
            let interior = Medium { index: glass, ..Medium::VACUUM };
            for coating in [Coating::default(), film(SpectrumId::ZERO), film(tint)] {
                let is_lossless = facets.is_none() && coating.0.iter().all(|layer| layer.k == SpectrumId::ZERO);
                materials.push((Material::Conductor(Conductor { n, k, coating: coating.clone(), facets }), false));
                materials
                    .push((Material::Dielectric(Dielectric { interior, priority: 0, coating, facets }), is_lossless));
            }
            materials
                .push((Material::Plastic(Plastic { reflectance: white(), index: glass, facets }), facets.is_none()));
        }
        materials.push((Material::Sheet(Sheet { layers: film(SpectrumId::ZERO), transmission: white() }), true));
        let foil = Coating(vec![Layer {
            n: glass,
            k: SpectrumId::ZERO,
            thickness_nm: Texture::Uniform(SpectrumId::ZERO),
            is_incoherent: true,
        }]);
        for (groove, roughness) in [Groove::Lamellar { fill: 0.3 }, Groove::Sinusoidal, Groove::Blazed]
            .into_iter()
            .flat_map(|g| [(g, None), (g, Some(0.08))])
        {
            let relief = |depth_nm| Profile::Relief { groove, depth_nm };
            let bare = Grating {
                pitch_nm: 1000.0,
                tracks: Tracks::Straight,
                profile: relief(110.0),
                n,
                k,
                transmits: false,
                cover: None,
                coating: Coating::default(),
                roughness,
            };
            let covered = Grating { cover: Some(glass), coating: film(SpectrumId::ZERO), ..bare.clone() };
            let clear =
                Grating { profile: relief(400.0), n: glass, transmits: true, coating: foil.clone(), ..bare.clone() };
            materials.extend([bare, covered, clear].map(|grating| (Material::Grating(grating), false)));
        }
        let set = WavelengthDensity::new(Range::VISIBLE, &[], 30).set(0.5);
        Self { baked: bank.bake(&set), glass, materials }
    }

    /// Seen from the air, or from inside the glass.
    fn bsdf<'a, S: Simd>(&'a self, simd: S, material: &'a Material, from_inside: bool) -> (Bsdf<'a, S>, f64) {
        let spectra = Spectra { simd, baked: &self.baked };
        let (air, glass) = (spectra.splat(1.0), spectra.get(self.glass));
        let sides = match material.precedence() {
            Precedence::Opaque => Sides { near: air, far: air },
            _ if from_inside => Sides { near: glass, far: air },
            _ => Sides { near: air, far: glass },
        };
        (material.bsdf(&Spot { spectra, sides, site: Site::default(), is_front: !from_inside }), sides.eta(LANE))
    }

    fn views(&self) -> impl Iterator<Item = (&Material, bool, bool, DVec3)> {
        let views = [(false, 0.2_f64), (false, 1.3), (true, 0.4), (true, 0.9)];
        let all = self.materials.iter().flat_map(move |(material, is_lossless)| {
            views.map(|(inside, angle)| (material, *is_lossless, inside, DVec3::new(angle.sin(), 0.0, angle.cos())))
        });
        all.filter(|view| !view.2 || view.0.precedence() != Precedence::Opaque)
    }
}

fn choice(u: [f64; 8]) -> Choice {
    Choice { hero: LANE, direction: DVec2::new(u[0], u[1]), lobe: u[2] }
}

#[test]
fn samples_follow_the_stated_density() {
    struct Fit<'a>(&'a Bench, &'a Material, bool, DVec3);

    impl Kernel for Fit<'_> {
        type Output = ();

        fn run<S: Simd>(self, simd: S) {
            let Self(bench, material, inside, incident) = self;
            let (bsdf, _) = bench.bsdf(simd, material, inside);
            if bsdf.spreads() {
                assert_directions_fit(
                    |u| bsdf.sample(simd, incident, choice(u)).filter(|s| s.lobe == Lobe::Spread).map(|s| s.direction),
                    |outgoing| bsdf.respond(simd, incident, outgoing).map_or(0.0, |response| response.pdf.lane(LANE)),
                );
            }
        }
    }

    let bench = Bench::new();
    // A groove gives no more than the weights of the orders, and a sinusoid's are slow to sum.
    let is_quick = |material: &Material| {
        !matches!(
            material,
            Material::Grating(Grating { profile: Profile::Relief { groove: Groove::Sinusoidal, .. }, .. })
        )
    };
    let views: Vec<_> = bench.views().filter(|view| is_quick(view.0)).collect();
    views.into_par_iter().for_each(|view| InstructionSet::widest().run(Fit(&bench, view.0, view.2, view.3)));
}

#[test]
fn no_material_makes_energy_and_lossless_ones_keep_it_all() {
    const TRIALS: u32 = 1 << 14;
    let (bench, simd) = (Bench::new(), test_simd());
    for (material, is_lossless, inside, incident) in bench.views() {
        let (bsdf, _) = bench.bsdf(simd, material, inside);
        let numbers = (0..TRIALS).map(|index| crate::sampling::Sampler::new(0, 0, index).block(simd, 0));
        let responses = numbers.filter_map(|u| bsdf.sample(simd, incident, choice(u))).map(|scatter| scatter.response);
        let albedo = responses.map(|r| r.value.lane(LANE) / r.pdf.lane(LANE)).sum::<f64>() / f64::from(TRIALS);
        // Beyond the critical angle, a grating's model loses nearly all to orders that cannot travel.
        let is_trapped = inside && matches!(material, Material::Grating(_));
        let least = if is_lossless {
            0.998
        } else if is_trapped {
            0.0
        } else {
            0.1
        };
        assert!(albedo < 1.002 && albedo > least, "{albedo} from {incident} ({inside}) on {material:?}");
    }
}

#[test]
fn every_material_is_reciprocal() {
    let (bench, simd) = (Bench::new(), test_simd());
    for ((material, _), index) in bench.materials.iter().flat_map(|entry| (0..500).map(move |index| (entry, index))) {
        let u = random(index);
        let first = warp::cosine_hemisphere(DVec2::new(u[0], u[1]));
        let second = warp::spherical_cap(DVec2::new(u[2], u[3]), 2.0);
        let per_steradian = |bsdf: Bsdf<'_, _>, incident, outgoing: DVec3| {
            bsdf.respond(simd, incident, outgoing).map_or(0.0, |response| response.value.lane(LANE) / outgoing.z.abs())
        };
        let (outside, eta) = bench.bsdf(simd, material, false);
        let forward = per_steradian(outside, first, second);
        let backward = if second.z > 0.0 {
            per_steradian(outside, second, first)
        } else {
            per_steradian(bench.bsdf(simd, material, true).0, from_behind(second), from_behind(first)) * eta * eta
        };
        assert!((forward - backward).abs() <= 1e-3 * forward + 1e-6, "{material:?}: {forward} against {backward}");
    }
}

/// The same direction in the frame of the other side, which shares its x axis.
fn from_behind(direction: DVec3) -> DVec3 {
    direction * DVec3::new(1.0, -1.0, -1.0)
}

#[test]
fn every_sharp_order_returns_along_its_path_with_the_same_efficiency() {
    let (bench, simd) = (Bench::new(), test_simd());
    for ((material, _), index) in bench.materials.iter().flat_map(|entry| (0..40).map(move |index| (entry, index))) {
        let incident = warp::cosine_hemisphere(DVec2::from_slice(&random(index)));
        let outcomes = bench.bsdf(simd, material, false).0.outcomes(incident, LANE);
        assert!(outcomes.iter().map(|outcome| outcome.power).sum::<f64>() < 1.000_01);
        for Outcome { order, direction, power } in outcomes {
            let seen = |direction| if order.crosses { from_behind(direction) } else { direction };
            let back = bench.bsdf(simd, material, order.crosses).0.outcomes(seen(direction), LANE);
            let back = back.iter().find(|outcome| outcome.order == order).unwrap();
            assert!(
                back.direction.abs_diff_eq(seen(incident), 1e-6) && (back.power - power).abs() < 1e-4,
                "{material:?}: {order:?}"
            );
        }
    }
}
