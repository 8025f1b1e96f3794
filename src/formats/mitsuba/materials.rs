//! Translates Mitsuba's BSDFs and media.

use std::rc::Rc;

use super::context::MitsubaContext;
use super::element::Element;
use crate::formats::builder::{file, number};
use crate::formats::colour::Colour;
use crate::formats::surfaces::{self, ImportedMedium, Relief, Roughness};
use crate::math::{Bounds, DVec3};
use crate::schema::Value;

/// The indices that Mitsuba knows by name.
const NAMED_INDICES: [(&str, f64); 23] = [
    ("vacuum", 1.0),
    ("helium", 1.000_036),
    ("hydrogen", 1.000_132),
    ("air", 1.000_277),
    ("carbon dioxide", 1.000_45),
    ("water", 1.333),
    ("acetone", 1.36),
    ("ethanol", 1.361),
    ("carbon tetrachloride", 1.461),
    ("glycerol", 1.4729),
    ("benzene", 1.501),
    ("silicone oil", 1.520_45),
    ("bromine", 1.661),
    ("water ice", 1.31),
    ("fused quartz", 1.458),
    ("pyrex", 1.47),
    ("acrylic glass", 1.49),
    ("polypropylene", 1.49),
    ("bk7", 1.5046),
    ("sodium chloride", 1.544),
    ("amber", 1.55),
    ("pet", 1.575),
    ("diamond", 2.419),
];
const AIR_INDEX: f64 = 1.000_277;

fn index(element: &Element, name: &str, default: f64) -> Result<f64, String> {
    let named =
        NAMED_INDICES.iter().find(|own| element.text(name).is_some_and(|text| text.eq_ignore_ascii_case(own.0)));
    named.map_or_else(|| element.number_or(name, default), |own| Ok(own.1))
}

impl MitsubaContext {
    /// The index of a BSDF's inside over that of its outside.
    fn relative_index(&mut self, bsdf: &Element, default: f64) -> Result<f64, String> {
        let (inside, outside) = (index(bsdf, "int_ior", default)?, index(bsdf, "ext_ior", AIR_INDEX)?);
        if outside > 1.01 {
            self.builder.substitute("an `ext_ior` other than that of air", "the ratio of the two indices, in air");
        }
        Ok(inside / outside)
    }

    fn roughness(&mut self, bsdf: &Element) -> Result<Roughness, String> {
        if !bsdf.kind().starts_with("rough") {
            return Ok(Roughness::even(0.0.into()));
        }
        let distribution = bsdf.text("distribution").unwrap_or("beckmann");
        if !distribution.eq_ignore_ascii_case("ggx") {
            self.builder
                .substitute(format_args!("the microfacet distribution `{distribution}`"), "GGX with the same alpha");
        }
        let alpha = self.colour_or(bsdf, "alpha", 0.1)?;
        Ok(Roughness([
            self.colour(bsdf, "alpha_u")?.unwrap_or(alpha.clone()),
            self.colour(bsdf, "alpha_v")?.unwrap_or(alpha),
        ]))
    }

    /// Names a factor on a reflection or a transmission, unless it is 1.
    fn leave_out_tint(&mut self, bsdf: &Element, name: &str) -> Result<(), String> {
        if self.colour_or(bsdf, name, 1.0)?.rgb() != DVec3::ONE {
            self.builder.substitute(format_args!("`{name}` of the bsdf `{}`", bsdf.kind()), "1");
        }
        Ok(())
    }

    fn conductor(&mut self, bsdf: &Element) -> Result<Value, String> {
        let (tint, outside) = (self.colour_or(bsdf, "specular_reflectance", 1.0)?, index(bsdf, "ext_eta", 1.0)?);
        let name = bsdf.text("material").unwrap_or(if self.is_version_0 { "Cu" } else { "none" });
        // Mitsuba multiplies by the tint at every angle. A mix with black does that for a grey one.
        let is_grey = !tint.is_textured() && tint.rgb() == DVec3::splat(tint.rgb().x);
        let (hue, mut grey) = if is_grey { (1.0.into(), tint.mean()) } else { (tint, 1.0) };
        if !is_grey {
            self.builder
                .substitute("a coloured `specular_reflectance`", "a metal whose colour fades at grazing angles");
        }
        let metal = match self.colour(bsdf, "eta")?.zip(self.colour(bsdf, "k")?) {
            Some((n, k)) => surfaces::metal([&n.scaled(1.0 / outside), &k.scaled(1.0 / outside)], &hue),
            None if name.eq_ignore_ascii_case("none") => surfaces::mirror(&hue),
            None => {
                grey *= hue.mean();
                surfaces::named_metal(&mut self.builder, name)
            }
        };
        let metal = self.roughness(bsdf)?.apply_to_metal(metal);
        Ok(if grey < 1.0 { surfaces::mix([surfaces::diffuse(&0.0.into()), metal], &grey.into()) } else { metal })
    }

    fn principled(&mut self, bsdf: &Element) -> Result<Value, String> {
        self.substitute_plugin(bsdf, "OpenPBR's `Principled`");
        let (base, is_thin) = (self.colour_or(bsdf, "base_color", 0.5)?, bsdf.kind() == "principledthin");
        let from_specular = 2.0 / (1.0 - (0.08 * bsdf.number_or("specular", 0.5)?.clamp(0.0, 4.0)).sqrt()) - 1.0;
        let mut material = Value::kind("Principled").with("base_color", base.reflectance());
        material = material.with("specular_ior", number(bsdf.number_or("eta", from_specular)?.clamp(1.0, 5.0)));
        let fractions = [
            ("specular_roughness", "roughness", 0.5, 1.0),
            ("base_metalness", "metallic", 0.0, 1.0),
            ("transmission_weight", "spec_trans", 0.0, 1.0),
            ("specular_roughness_anisotropy", "anisotropic", 0.0, 0.9),
            ("coat_weight", "clearcoat", 0.0, 0.25),
            ("fuzz_weight", "sheen", 0.0, 0.25),
        ];
        for (field, name, default, factor) in fractions {
            material = material.with(field, self.colour_or(bsdf, name, default)?.scaled(factor).fraction());
        }
        let coat_alpha = 0.1 - 0.099 * self.colour_or(bsdf, "clearcoat_gloss", 0.0)?.mean().clamp(0.0, 1.0);
        let tint = if is_thin { base } else { base.mapped(&|value, _| value.max(0.0).sqrt()) };
        Ok(material
            .with("coat_roughness", number(coat_alpha.sqrt()))
            .with("transmission_color", tint.reflectance())
            .with("geometry_thin_walled", is_thin))
    }

    /// Phong's and Ward's models, as a diffuse surface mixed with rough metal.
    fn diffuse_and_glossy(&mut self, bsdf: &Element) -> Result<Value, String> {
        self.substitute_plugin(bsdf, "a mix of `Diffuse` and a rough `Conductor`");
        let (body, gloss) =
            (self.colour_or(bsdf, "diffuse_reflectance", 0.5)?, self.colour_or(bsdf, "specular_reflectance", 0.2)?);
        // Phong's lobe is about the mirror direction, and so as wide as a distribution of normals with four times its exponent.
        let of_phong = (2.0 / (4.0 * self.colour_or(bsdf, "exponent", 30.0)?.mean().max(0.0) + 2.0)).sqrt();
        let alpha = bsdf.number_or("alpha", if bsdf.kind() == "phong" { of_phong } else { 0.1 })?;
        let roughness = Roughness([bsdf.number_or("alpha_u", alpha)?.into(), bsdf.number_or("alpha_v", alpha)?.into()]);
        let share = gloss.rgb().max_element().min(1.0);
        if share <= 0.0 {
            return Ok(surfaces::diffuse(&body));
        }
        let metal = roughness.apply_to_metal(surfaces::mirror(&gloss.scaled(1.0 / share)));
        Ok(surfaces::mix([surfaces::diffuse(&body.scaled(1.0 / (1.0 - share).max(1e-3))), metal], &share.into()))
    }

    /// A BSDF that is made of the `inner` ones.
    fn adapter(&mut self, bsdf: &Element, inner: Vec<Value>) -> Result<Value, String> {
        let (count, mut inner) = (inner.len(), inner.into_iter());
        let first = inner.next().ok_or_else(|| bsdf.error("it needs a bsdf within it"))?;
        Ok(match bsdf.kind() {
            "mask" => {
                let opacity = self.colour_or(bsdf, "opacity", 0.5)?;
                surfaces::with_opacity(&mut self.builder, first, &opacity)
            }
            kind @ ("bumpmap" | "bump" | "normalmap") => {
                let texture =
                    self.children(bsdf, "texture")?.first().cloned().ok_or_else(|| bsdf.error("it needs a texture"))?;
                texture.attribute("name").map(|name| bsdf.property(name));
                let texture = self.colour_of(&texture)?.scaled(bsdf.number_or("scale", 1.0)?);
                self.normal_maps.1 |= kind == "normalmap";
                let relief = if kind == "normalmap" {
                    Relief::Normals { inverts_green: self.normal_maps.0 }
                } else {
                    Relief::Heights
                };
                surfaces::with_relief(&mut self.builder, first, relief, &texture)
            }
            "blendbsdf" if count == 2 => {
                surfaces::mix([first, inner.next().expect("there are two")], &self.colour_or(bsdf, "weight", 0.5)?)
            }
            "mixturebsdf" => {
                let weights = bsdf.property("weights").map_or(Ok(Vec::new()), |own| own.numbers("value"))?;
                let mut total = (1.0 - weights.iter().sum::<f64>()).max(0.0);
                let members = std::iter::once(first).chain(inner).zip(weights);
                members.fold(surfaces::diffuse(&0.0.into()), |so_far, (member, weight)| {
                    total += weight;
                    if total <= weight + 1e-6 {
                        member
                    } else {
                        surfaces::mix([so_far, member], &(weight / total).into())
                    }
                })
            }
            "coating" | "roughcoating" if surfaces::is_opaque(&first) => {
                let depth = 2.0 * bsdf.number_or("thickness", 1.0)?;
                let passed = self.colour_or(bsdf, "sigma_a", 0.0)?.mapped(&|absorption, _| (-absorption * depth).exp());
                let coat =
                    Value::kind("Coated").with("base", first).with("ior", number(self.relative_index(bsdf, 1.5046)?));
                self.roughness(bsdf)?.apply(&mut self.builder, coat.with("transmittance", passed.reflectance()))
            }
            "twosided" if count == 1 => first,
            _ => {
                self.substitute_plugin(bsdf, "the first bsdf within it, on both sides");
                first
            }
        })
    }

    pub fn bsdf(&mut self, bsdf: &Element) -> Result<Value, String> {
        self.count_part(bsdf)?;
        let inner = self.children(bsdf, "bsdf")?.iter().map(|own| self.bsdf(own)).collect::<Result<Vec<_>, _>>()?;
        let material = match bsdf.kind() {
            _ if !inner.is_empty() => self.adapter(bsdf, inner)?,
            kind @ ("diffuse" | "roughdiffuse") => {
                let old_name = self.colour_or(bsdf, "diffuse_reflectance", 0.5)?;
                let smooth = surfaces::diffuse(&self.colour(bsdf, "reflectance")?.unwrap_or(old_name));
                if kind == "diffuse" {
                    smooth
                } else {
                    smooth.with("roughness", self.colour_or(bsdf, "alpha", 0.2)?.fraction())
                }
            }
            "conductor" | "roughconductor" => self.conductor(bsdf)?,
            kind @ ("dielectric" | "roughdielectric" | "thindielectric") => {
                self.leave_out_tint(bsdf, "specular_reflectance")?;
                let (tint, kind) = (
                    self.colour_or(bsdf, "specular_transmittance", 1.0)?,
                    if kind == "thindielectric" { "Pane" } else { "Dielectric" },
                );
                let glass = Value::kind(kind).with("ior", number(self.relative_index(bsdf, 1.5046)?));
                let glass =
                    if tint.rgb() == DVec3::ONE { glass } else { glass.with("transmission", tint.reflectance()) };
                self.roughness(bsdf)?.apply(&mut self.builder, glass)
            }
            "plastic" | "roughplastic" | "pplastic" => {
                self.leave_out_tint(bsdf, "specular_reflectance")?;
                let (body, index) =
                    (self.colour_or(bsdf, "diffuse_reflectance", 0.5)?, self.relative_index(bsdf, 1.49)?);
                let plastic = match bsdf.flag_or("nonlinear", false) {
                    true => surfaces::coated_diffuse(&body, index),
                    false => Value::kind("Plastic").with("reflectance", body.reflectance()).with("ior", number(index)),
                };
                self.roughness(bsdf)?.apply(&mut self.builder, plastic)
            }
            "principled" | "principledthin" => self.principled(bsdf)?,
            "phong" | "ward" => self.diffuse_and_glossy(bsdf)?,
            "difftrans" => Value::kind("Translucent")
                .with("reflectance", 0)
                .with("transmission", self.colour_or(bsdf, "transmittance", 0.5)?.reflectance()),
            "null" => surfaces::null_boundary(),
            _ => {
                self.substitute_plugin(bsdf, "grey `Diffuse`");
                return Ok(surfaces::diffuse(&0.5.into()));
            }
        };
        self.note_unread(bsdf);
        Ok(material)
    }

    /// A property of a medium as a colour, with the grid that multiplies it if it is one.
    fn volume(&mut self, medium: &Element, name: &str) -> Result<(Option<Colour>, Option<Rc<Element>>), String> {
        Ok(match medium.property(name).map(|own| self.resolved(own)).transpose()? {
            Some(volume) if volume.kind() == "gridvolume" => (Some(1.0.into()), Some(volume)),
            Some(volume) if volume.tag == "volume" => (self.colour(&volume, "value")?, None),
            _ => (self.colour(medium, name)?, None),
        })
    }

    pub fn medium(&mut self, medium: &Element) -> Result<ImportedMedium, String> {
        let ((albedo, albedo_grid), scale) = (self.volume(medium, "albedo")?, medium.number_or("scale", 1.0)?);
        let (extinction, grid) =
            self.volume(medium, if medium.property("density").is_some() { "density" } else { "sigma_t" })?;
        if albedo_grid.is_some() {
            self.builder.substitute("a grid of albedos", "0.75");
        }
        let (extinction, albedo) =
            (extinction.unwrap_or(1.0.into()), albedo.filter(|_| albedo_grid.is_none()).unwrap_or(0.75.into()));
        let (absorption, scattering) = match self.colour(medium, "sigma_a")?.zip(self.colour(medium, "sigma_s")?) {
            Some(given) => given,
            None => (extinction.times(&albedo.mapped(&|albedo, _| 1.0 - albedo)), extinction.times(&albedo)),
        };
        let mut anisotropy = 0.0;
        for phase in self.children(medium, "phase")? {
            match phase.kind() {
                "hg" => anisotropy = phase.number_or("g", 0.8)?,
                "isotropic" => {}
                _ => self.substitute_plugin(&phase, "isotropic scattering"),
            }
        }
        let density = |grid: Rc<Element>| {
            let path = self.file_of(&grid)?;
            // Mitsuba 3 fits a grid to the unit cube, and older versions to the bounds in its header.
            let header = match grid.flag_or("use_grid_bbox", self.is_version_0) {
                true => self.builder.read(&path, crate::limits::MESH_BYTES)?.get(24..48).map(<[u8]>::to_vec),
                false => None,
            };
            let corner = |bytes: &[u8]| {
                DVec3::from_array([0, 1, 2].map(|at| f32::from_le_bytes(bytes.as_chunks().0[at]).into()))
            };
            let bounds = header.map_or(Bounds { min: DVec3::ZERO, max: DVec3::ONE }, |own| Bounds {
                min: corner(&own),
                max: corner(&own[12..]),
            });
            Ok::<_, String>((file(&path), bounds, grid.transform("to_world")?))
        };
        let density = grid.map(density).transpose()?;
        self.note_unread(medium);
        Ok(ImportedMedium {
            absorption: absorption.scaled(scale),
            scattering: scattering.scaled(scale),
            anisotropy,
            density,
        })
    }

    /// Adds the material of a `shape`, unless it is there already. Returns its name and whether it has a texture, or `None`
    /// if it is an emitter that reflects nothing.
    pub fn material_of(&mut self, shape: &Element, emits: bool) -> Result<Option<(String, bool)>, String> {
        let bsdf = self.children(shape, "bsdf")?.into_iter().next();
        let interior = shape.property("interior").map(|own| self.resolved(own)).transpose()?;
        if bsdf.is_none() && interior.is_none() && emits {
            return Ok(None);
        }
        let addresses = [&bsdf, &interior].map(|own| own.as_ref().map_or(0, |own| Rc::as_ptr(own).addr()));
        // Mitsuba's green is always to the left of u, which is against our v where an image is seen mirrored.
        let is_mirrored = shape.transform("to_world")?.matrix3.determinant() < 0.0;
        let inverts_green = matches!(shape.kind(), "rectangle" | "disk" | "cylinder")
            ^ shape.flag_or("flip_normals", false)
            ^ is_mirrored;
        if let Some(known) = self.materials.get(&(addresses, inverts_green)) {
            return Ok(Some(known.clone()));
        }
        (self.material_parts, self.normal_maps) = ((0, false), (inverts_green, false));
        let mut material = match &bsdf {
            Some(bsdf) => self.bsdf(bsdf)?,
            None if interior.is_some() && self.is_version_0 => surfaces::null_boundary(),
            None => surfaces::diffuse(&0.5.into()),
        };
        let is_textured = self.material_parts.1;
        if let Some(medium) = &interior {
            material = self.medium(medium)?.fill(&self.builder, material);
        }
        let inner_id = bsdf
            .iter()
            .flat_map(|bsdf| &bsdf.children)
            .filter(|own| own.tag == "bsdf")
            .find_map(|own| own.attribute("id"));
        let name = bsdf
            .as_ref()
            .and_then(|bsdf| bsdf.attribute("id"))
            .or(inner_id)
            .or(bsdf.as_ref().and(shape.attribute("id")));
        let added = (self.builder.add_material(name.unwrap_or("material"), material), is_textured);
        for is_inverted in [inverts_green, inverts_green == self.normal_maps.1] {
            self.materials.insert((addresses, is_inverted), added.clone());
        }
        Ok(Some(added))
    }
}
