//! Denoising a film: its picture, its light groups and the shadows of its catchers.

mod oidn;

use glam::{DVec3, DVec4, Vec3, Vec4};

pub use self::oidn::Denoiser;
use self::oidn::GuideImage;
use crate::sensor::{Aov, DenoisedLayers};
use crate::spectrum::ColourSpace;
use crate::{Error, Film};

/// The AOVs that a render keeps if it is to be denoised. The last helps the denoiser to tell detail from noise.
pub const GUIDE_AOVS: [Aov; 3] = [Aov::Normal, Aov::Albedo, Aov::Guides];

/// A pixel starts to keep its own light, and keeps all of it, at these ratios to its denoised luminance.
const GLINT_RATIOS: [f64; 2] = [1.1, 1.5];
/// The same for the standard errors by which it exceeds that, unless it shows only specular surfaces. A firefly is one
/// sample, and so exceeds its neighbours by one standard error.
const GLINT_ERRORS: [f64; 2] = [2.5, 4.0];

/// Adds the layer `denoised` to a film, and a `denoised_light_NAME` for each light group, by Open Image Denoise 2, which
/// must be installed. It keeps more detail if the film has the [`GUIDE_AOVS`].
pub fn denoise(film: &mut Film) -> Result<(), Error> {
    Denoiser::load()?.denoise(film)
}

/// A colour in the primaries of ACES2065-1, with its scotopic luminance. The library clips negative values, and no real
/// colour has any in those.
fn to_wide_gamut(xyz_and_scotopic: DVec4) -> Vec4 {
    let rgb = ColourSpace::ACES_2065.xyz_from_rgb().inverse() * xyz_and_scotopic.truncate();
    rgb.extend(xyz_and_scotopic.w).as_vec4()
}

fn from_wide_gamut(colour: &Vec4) -> Vec4 {
    (ColourSpace::ACES_2065.xyz_from_rgb() * colour.truncate().as_dvec3()).as_vec3().extend(colour.w)
}

/// How much of its raw light the pixel at (`x`, `y`) keeps, if the denoiser has given it this luminance. The denoiser
/// takes glints for fireflies, but they are either well sampled or seen only by specular paths.
fn glint_weight(film: &Film, (x, y): (usize, usize), denoised: f64) -> f64 {
    let ramp = |value: f64, [start, end]: [f64; 2]| {
        if value > start { ((value - start) / (end - start)).min(1.0) } else { 0.0 }
    };
    let raw = film.xyz(x, y)[1];
    let specular = film.layers.guides(y * film.size().0 + x).map_or(0.0, |guides| guides.specular_share);
    let has_variance = film.layers.has_variance() && film.samples_at(x, y) > 1;
    let errors = if has_variance { (raw - denoised) / film.covariance(x, y).y_axis.y.max(0.0).sqrt() } else { 0.0 };
    ramp(raw / denoised.max(1e-30), GLINT_RATIOS) * ramp(errors, GLINT_ERRORS).max(ramp(specular, [0.5, 0.9]))
}

impl Denoiser {
    fn filter_colours(
        &self,
        size: (usize, usize),
        colours: &[Vec4],
        guides: &mut [GuideImage],
    ) -> Result<Vec<Vec4>, Error> {
        let rgb = self.filter(size, colours.iter().map(|colour| colour.truncate()).collect(), guides)?;
        let scotopic = self.filter(size, colours.iter().map(|colour| Vec3::splat(colour.w)).collect(), guides)?;
        Ok(rgb.iter().zip(scotopic).map(|(rgb, scotopic)| rgb.extend(scotopic.element_sum() / 3.0)).collect())
    }

    /// Stores denoised layers beside the raw ones, in the film and in the right eye's film of a stereo pair.
    pub fn denoise(&self, film: &mut Film) -> Result<(), Error> {
        let size @ (width, height) = film.size();
        let places = || (0..width * height).map(|at| (at % width, at / width));
        let mut guides = Vec::new();
        if let Some(all) = (0..width * height).map(|at| film.layers.guides(at)).collect::<Option<Vec<_>>>() {
            let albedo = |xyz: DVec3| to_wide_gamut(xyz.extend(0.0)).truncate().clamp(Vec3::ZERO, Vec3::ONE);
            guides.push((c"albedo", all.iter().map(|own| albedo(own.albedo)).collect()));
            guides.push((c"normal", all.iter().map(|own| own.normal.as_vec3()).collect()));
        }
        let colour = |(x, y)| to_wide_gamut(DVec3::from(film.xyz(x, y)).extend(film.scotopic(x, y)));
        let raw: Vec<Vec4> = places().map(colour).collect();
        let mut colours = self.filter_colours(size, &raw, &mut guides)?;
        let weight = |(place, own): (_, &Vec4)| glint_weight(film, place, from_wide_gamut(own).y.into()) as f32;
        let weights: Vec<f32> = places().zip(&colours).map(weight).collect();
        let keep_glints = |colours: &mut [Vec4], raw: &[Vec4]| {
            colours.iter_mut().zip(raw).zip(&weights).for_each(|((own, &raw), &weight)| *own = own.lerp(raw, weight));
        };
        keep_glints(&mut colours, &raw);

        let mut groups = Vec::new();
        for group in 0..film.layers.group_names.len() {
            let raw: Vec<Vec4> = places().map(|(x, y)| to_wide_gamut(film.part(x, y, group))).collect();
            groups.push(self.filter_colours(size, &raw, &mut guides)?);
            keep_glints(&mut groups[group], &raw);
        }
        // The denoiser is not linear, so the groups give only their shares of the denoised picture.
        for (pixel, colour) in colours.iter().enumerate() {
            let share = |group: &[Vec4]| group[pixel].max(Vec4::splat(1e-30)).as_dvec4();
            let total: DVec4 = groups.iter().map(|group| share(group)).sum();
            groups.iter_mut().for_each(|group| group[pixel] = *colour * (share(group) / total).as_vec4());
        }

        let mut alpha = Vec::new();
        if film.layers.has_catcher {
            let clear = places().map(|(x, y)| Vec3::splat(1.0 - film.alpha(x, y) as f32)).collect();
            let clear = self.filter(size, clear, &mut guides)?;
            let denoised = |((x, y), clear): (_, &Vec3)| match film.alpha(x, y) {
                exact @ (0.0 | 1.0) => exact as f32,
                _ => (1.0 - clear.element_sum() / 3.0).clamp(0.0, 1.0),
            };
            alpha = places().zip(&clear).map(denoised).collect();
        }
        let to_xyz = |colours: &Vec<Vec4>| colours.iter().map(from_wide_gamut).collect();
        film.denoised =
            Some(DenoisedLayers { colours: to_xyz(&colours), groups: groups.iter().map(to_xyz).collect(), alpha });
        film.right_eye.iter_mut().try_for_each(|(right, _)| self.denoise(right))
    }
}
