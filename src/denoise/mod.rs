//! Denoising a film: its picture, its light groups and the shadows of its catchers.

mod glints;
mod oidn;

use glam::{DVec3, DVec4, Vec3, Vec4};

use self::glints::Glints;
pub use self::oidn::Denoiser;
use self::oidn::GuideImage;
use crate::sensor::{Aov, DenoisedLayers};
use crate::spectrum::ColourSpace;
use crate::{Error, Film};

/// The AOVs that a render keeps if it is to be denoised. The last helps the denoiser to tell detail from noise.
pub const GUIDE_AOVS: [Aov; 3] = [Aov::Normal, Aov::Albedo, Aov::Guides];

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

impl Denoiser {
    fn filter_colours(
        &self,
        size: (usize, usize),
        mut colours: Vec<Vec4>,
        guides: &mut [GuideImage],
        glints: &Glints,
    ) -> Result<Vec<Vec4>, Error> {
        let kept = glints.take_from(&mut colours);
        let rgb = self.filter(size, colours.iter().map(|colour| colour.truncate()).collect(), guides)?;
        let scotopic = self.filter(size, colours.iter().map(|colour| Vec3::splat(colour.w)).collect(), guides)?;
        let whole = |at: usize| rgb[at].extend(scotopic[at].element_sum() / 3.0) + kept[at];
        Ok((0..colours.len()).map(whole).collect())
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
        let glints = Glints::find(film);
        let colours = self.filter_colours(size, places().map(colour).collect(), &mut guides, &glints)?;

        let mut groups = Vec::new();
        for group in 0..film.layers.group_names.len() {
            let raw: Vec<Vec4> = places().map(|(x, y)| to_wide_gamut(film.part(x, y, group))).collect();
            groups.push(self.filter_colours(size, raw, &mut guides, &glints)?);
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
            let is_even = |x: usize, y: usize| {
                let span = |middle: usize, end: usize| middle.saturating_sub(1)..(middle + 2).min(end);
                span(y, height).all(|row| span(x, width).all(|column| film.alpha(column, row) == film.alpha(x, y)))
            };
            let denoised = |((x, y), clear): (_, &Vec3)| match film.alpha(x, y) {
                exact @ (0.0 | 1.0) if is_even(x, y) => exact as f32,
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
