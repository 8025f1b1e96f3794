//! Translates pbrt's materials and media.

use std::rc::Rc;

use super::context::{PbrtContext, PbrtMaterial};
use super::statement::Statement;
use crate::formats::builder::number;
use crate::formats::colour::{Colour, MappedImage};
use crate::formats::surfaces::{self, ImportedMedium, Relief, Roughness};
use crate::math::{Bounds, DVec3};
use crate::schema::Value;

/// The most materials that mixes may make one of.
const MAX_MATERIAL_PARTS: usize = 200;

/// pbrt's glasses, each with its name in the catalogue and its index at the d line.
const GLASSES: [(&str, &str, f64); 7] = [
    ("glass-BK7", "N-BK7", 1.5168),
    ("glass-BAF10", "N-BAF10", 1.67),
    ("glass-FK51A", "N-FK51A", 1.4866),
    ("glass-LASF9", "N-LASF9", 1.8503),
    ("glass-F5", "SF5", 1.6727),
    ("glass-F10", "SF10", 1.7283),
    ("glass-F11", "SF11", 1.7847),
];

impl PbrtContext {
    /// The roughness whose parameters start with `prefix`. Unless it is told not to, pbrt takes its square root as the alpha.
    fn roughness(&mut self, statement: &Statement, prefix: &str) -> Result<Roughness, String> {
        let both = self.colour_or(statement, &format!("{prefix}roughness"), 0.0)?;
        let mut alpha = |axis: &str| {
            let own = self.colour(statement, &format!("{prefix}{axis}roughness"))?.unwrap_or(both.clone());
            Ok::<_, String>(if statement.flag_or("remaproughness", true) {
                own.mapped(&|own, _| own.max(0.0).sqrt())
            } else {
                own
            })
        };
        Ok(Roughness([alpha("u")?, alpha("v")?]))
    }

    /// An index as a material takes it, and its value at the d line.
    fn index(&mut self, statement: &Statement, name: &str, default: f64) -> Result<(Value, f64), String> {
        if let Some(glass) = GLASSES.iter().find(|glass| statement.text(name) == Some(glass.0)) {
            return Ok((glass.1.into(), glass.2));
        }
        Ok(match self.colour_or(statement, name, default)? {
            table @ Colour::Table(_) => (Value::kind("Complex").with("n", table.spectrum()), table.mean()),
            own => (number(own.mean()), own.mean()),
        })
    }

    fn conductor(&mut self, statement: &Statement, prefix: &str) -> Result<Value, String> {
        let [eta, k] = ["eta", "k"].map(|name| format!("{prefix}{name}"));
        let symbol = statement.text(&eta).and_then(|name| name.strip_prefix("metal-")?.strip_suffix("-eta"));
        let metal = match (self.colour(statement, "reflectance")?, symbol, statement.parameter(&k)) {
            (Some(reflectance), ..) => surfaces::mirror(&reflectance),
            (None, None, Some(_)) => surfaces::metal(
                [&self.colour_or(statement, &eta, 1.0)?, &self.colour_or(statement, &k, 1.0)?],
                &1.0.into(),
            ),
            (None, symbol, _) => surfaces::named_metal(&mut self.builder, symbol.unwrap_or("Cu")),
        };
        Ok(self.roughness(statement, prefix)?.apply_to_metal(metal))
    }

    /// The coefficients of absorption and of scattering that a statement gives, times its `scale`.
    fn coefficients(&mut self, statement: &Statement, defaults: [Colour; 2]) -> Result<[Colour; 2], String> {
        let ([absorption, scattering], scale) = (defaults, statement.number_or("scale", 1.0));
        let both = [
            self.colour(statement, "sigma_a")?.unwrap_or(absorption),
            self.colour(statement, "sigma_s")?.unwrap_or(scattering),
        ];
        Ok(both.map(|own| own.scaled(scale)))
    }

    fn subsurface(&mut self, statement: &Statement) -> Result<Value, String> {
        self.substitute_kind("material", "subsurface", "glass that is filled with a scattering medium");
        let interior = match self.colour(statement, "reflectance")? {
            Some(albedo) => {
                let path = self.colour_or(statement, "mfp", 1.0)?.scaled(statement.number_or("scale", 1.0));
                Value::fields()
                    .with("albedo", Colour::Rgb(albedo.rgb()).reflectance())
                    .with("mean_free_path", path.spectrum())
            }
            None => {
                let of_milk = [DVec3::new(0.0011, 0.0024, 0.014), DVec3::new(2.55, 3.21, 3.77)].map(Colour::Rgb);
                let [absorption, scattering] = self.coefficients(statement, of_milk)?;
                ImportedMedium { absorption, scattering, anisotropy: statement.number_or("g", 0.0), density: None }
                    .value(&self.builder)
            }
        };
        let glass =
            Value::kind("Dielectric").with("ior", self.index(statement, "eta", 1.33)?.0).with("interior", interior);
        Ok(self.roughness(statement, "")?.apply(&mut self.builder, glass))
    }

    /// Translates a material of this `kind`, which is to have this `name`.
    pub fn material(&mut self, statement: &Statement, kind: &str, name: &str) -> Result<Rc<PbrtMaterial>, String> {
        let (mut parts, mut is_textured) = (1, false);
        let mut value = match kind {
            "diffuse" => surfaces::diffuse(&self.colour_or(statement, "reflectance", 0.5)?),
            "coateddiffuse" => {
                // The layer has an extinction of 1, and light crosses it twice or more.
                let passed = (-2.0 * statement.number_or("thickness", 0.01)).exp();
                let (base, index) = (
                    self.colour_or(statement, "reflectance", 0.5)?.scaled(passed),
                    self.index(statement, "eta", 1.5)?.1,
                );
                self.roughness(statement, "")?.apply(&mut self.builder, surfaces::coated_diffuse(&base, index))
            }
            "conductor" => self.conductor(statement, "")?,
            "coatedconductor" => {
                let coat = Value::kind("Coated").with("base", self.conductor(statement, "conductor.")?);
                let coat =
                    coat.with("transmittance", number((-2.0 * statement.number_or("thickness", 0.01).max(0.0)).exp()));
                let coat = coat.with("ior", self.index(statement, "interface.eta", 1.5)?.0);
                self.roughness(statement, "interface.")?.apply(&mut self.builder, coat)
            }
            "dielectric" => {
                let glass = Value::kind("Dielectric").with("ior", self.index(statement, "eta", 1.5)?.0);
                self.roughness(statement, "")?.apply(&mut self.builder, glass)
            }
            "thindielectric" => Value::kind("Pane").with("ior", self.index(statement, "eta", 1.5)?.0),
            "diffusetransmission" => {
                let scale = statement.number_or("scale", 1.0);
                let sheet = Value::kind("Translucent")
                    .with("reflectance", self.colour_or(statement, "reflectance", 0.25)?.scaled(scale).reflectance());
                sheet
                    .with("transmission", self.colour_or(statement, "transmittance", 0.25)?.scaled(scale).reflectance())
            }
            "subsurface" => self.subsurface(statement)?,
            "interface" | "none" | "" => surfaces::null_boundary(),
            "mix" => {
                let [a, b] = statement.parameter("materials").map_or(&[][..], |own| &own.texts) else {
                    return Err("a `mix` needs the names of two `materials`".into());
                };
                let [a, b] = [self.named_material(a)?, self.named_material(b)?];
                (parts, is_textured) = (1 + a.parts + b.parts, a.is_textured || b.is_textured);
                surfaces::mix([a.value.clone(), b.value.clone()], &self.colour_or(statement, "amount", 0.5)?)
            }
            "matte" | "plastic" | "uber" | "substrate" | "glass" | "metal" | "mirror" | "translucent" | "disney" => {
                return Err(format!(
                    "the material `{kind}` is one of pbrt-v3's: `pbrt --upgrade` converts such a scene"
                ));
            }
            _ => {
                self.substitute_kind("material", kind, "grey `Diffuse`");
                return Ok(Rc::new(PbrtMaterial {
                    name: name.into(),
                    value: surfaces::diffuse(&0.5.into()),
                    is_textured,
                    parts,
                }));
            }
        };
        if parts > MAX_MATERIAL_PARTS {
            return Err(format!("a material may be a mix of {MAX_MATERIAL_PARTS} others"));
        }
        if let Some(file) = statement.text("normalmap") {
            let image = Colour::Image(MappedImage { is_srgb: false, ..self.image(statement, file) }, DVec3::ONE);
            (value, is_textured) = (
                surfaces::with_relief(&mut self.builder, value, Relief::Normals { inverts_green: false }, &image),
                true,
            );
        }
        if let Some(heights) = self.colour(statement, "displacement")? {
            value = surfaces::with_relief(&mut self.builder, value, Relief::Heights, &heights);
        }
        self.note_unread(statement, "material", kind);
        Ok(Rc::new(PbrtMaterial {
            name: name.into(),
            value,
            is_textured: is_textured || self.texture_parts > 0,
            parts,
        }))
    }

    pub fn named_material(&self, name: &str) -> Result<Rc<PbrtMaterial>, String> {
        self.named_materials.get(name).cloned().ok_or_else(|| format!("no `MakeNamedMaterial` has made \"{name:.60}\""))
    }

    pub fn add_medium(&mut self, statement: &Statement) -> Result<(), String> {
        let ([absorption, scattering], kind) =
            (self.coefficients(statement, [1.0.into(), 1.0.into()])?, statement.text("type").unwrap_or_default());
        let mut medium =
            ImportedMedium { absorption, scattering, anisotropy: statement.number_or("g", 0.0), density: None };
        match kind {
            "homogeneous" => self.note_unread(statement, "medium", kind),
            "uniformgrid" => {
                let counts = ["nx", "ny", "nz"].map(|name| statement.number_or(name, 1.0) as usize);
                let grid =
                    ImportedMedium::grid(counts, statement.list("density").iter().map(|&own| own as f32).collect());
                let bounds =
                    Bounds::around([statement.point_or("p0", DVec3::ZERO), statement.point_or("p1", DVec3::ONE)]);
                medium.density = Some((grid, bounds, self.state.transform));
                self.note_unread(statement, "medium", kind);
            }
            _ => self.substitute_kind("medium", kind, "an even one with its coefficients"),
        }
        self.media.insert(statement.kind().into(), medium);
        Ok(())
    }

    /// Adds the current material with the medium inside it and a shape's `alpha`, unless it is there already. Returns its name.
    pub fn current_material(&mut self, alpha: Option<Colour>) -> Result<String, String> {
        let (material, [inside, _]) = (self.state.material.clone(), self.state.media.clone());
        let mut value = material.as_ref().map_or_else(|| surfaces::diffuse(&0.5.into()), |own| own.value.clone());
        let can_be_filled = value.name() == "Dielectric" && !surfaces::has_field(&value, "interior");
        let address = material.as_ref().map_or(0, |own| Rc::as_ptr(own).addr());
        let key = (address, if can_be_filled { inside } else { String::new() }, format!("{alpha:?}"));
        if let Some(known) = self.added_materials.get(&key) {
            return Ok(known.0.clone());
        }
        if !key.1.is_empty() {
            value = self.medium(&key.1)?.fill(&self.builder, value);
        }
        if let Some(alpha) = alpha.filter(|alpha| alpha.is_textured() || alpha.mean() < 1.0) {
            value = surfaces::with_opacity(&mut self.builder, value, &alpha);
        }
        let name = self.builder.add_material(material.as_ref().map_or("default", |own| &own.name), value);
        self.added_materials.insert(key, (name.clone(), material));
        Ok(name)
    }

    pub fn medium(&self, name: &str) -> Result<&ImportedMedium, String> {
        self.media.get(name).ok_or_else(|| format!("no `MakeNamedMedium` has made \"{name:.60}\""))
    }
}
