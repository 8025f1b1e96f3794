//! The `materials` map, and the `air`.

use std::collections::HashMap;
use std::sync::Arc;

use super::context::Context;
use super::finishes::{coating, grating, optional_coating};
use super::index::{banked, index};
use super::node::{Fields, Node};
use super::report::Checked;
use super::spectra;
use crate::error::{either, similar};
use crate::geometry::shape::Sphere;
use crate::geometry::{Instance, Shape};
use crate::light::Light;
use crate::material::{Coating, Conductor, Dielectric, Diffuse, Material, Plastic, Sheet};
use crate::math::{DVec3, Transform};
use crate::medium::Medium;
use crate::optics::Index;
use crate::optics::microfacet::Ggx;
use crate::scene::{Notes, Placement};
use crate::spectrum::{Curve, SpectrumId};
use crate::texture::Texture;

pub struct Materials {
    pub all: Vec<Material>,
    pub numbers: HashMap<String, u32>,
    /// Where in the file each named material is written.
    places: Vec<(u32, std::ops::Range<*const u8>)>,
}

impl Materials {
    /// That of an emitter with no material.
    pub const BLACK: u32 = 0;
    /// That of any other object with none.
    pub const GREY: u32 = 1;

    pub fn read<'a>(context: &mut Context<'a>, node: Option<Node<'a>>) -> Checked<Self> {
        let grey = Material::Diffuse(Diffuse { reflectance: mid_grey(context) });
        let mut materials = Self { all: vec![Material::Black, grey], numbers: HashMap::new(), places: Vec::new() };
        for (name, node) in node.map_or(Ok(Vec::new()), |node| node.entries())? {
            let number = materials.add(material(context, node)?);
            materials.numbers.insert(name, number);
            materials.places.push((number, node.text.as_bytes().as_ptr_range()));
        }
        Ok(materials)
    }

    pub fn add(&mut self, material: Material) -> u32 {
        self.all.push(material);
        self.all.len() as u32 - 1
    }

    /// Tells of a value in the file whether it is anything but part of a material that no object has.
    pub fn used(&self, placements: &[Placement]) -> impl Fn(Node) -> bool + use<> {
        let mut is_used = vec![false; self.all.len()];
        for placed in placements {
            placed
                .notes
                .faces
                .iter()
                .map(|face| face.1)
                .chain([placed.material])
                .for_each(|number| is_used[number as usize] = true);
        }
        let unused: Vec<_> =
            self.places.iter().filter(|place| !is_used[place.0 as usize]).map(|place| place.1.clone()).collect();
        move |node| {
            let after = unused.partition_point(|place| place.start <= node.text.as_ptr());
            after == 0 || !unused[after - 1].contains(&node.text.as_ptr())
        }
    }

    pub fn named(&self, node: Node) -> Checked<u32> {
        let name = node
            .string()
            .map_err(|_| node.expected("the name, in double quotes, of one of the scene's `materials`"))?;
        self.numbers.get(&name).copied().ok_or_else(|| unknown(node, &name, "materials", self.numbers.keys()))
    }
}

/// The fault of a `name` that is not among those defined under `section`.
pub fn unknown<'n>(
    node: Node,
    name: &str,
    section: &str,
    names: impl Iterator<Item = &'n String>,
) -> super::report::Problem {
    let mut names: Vec<&str> = names.map(String::as_str).collect();
    names.sort_unstable();
    let hint = if names.is_empty() {
        "define it there".into()
    } else {
        format!("it could be {}", either(names.iter().copied().take(12), '"'))
    };
    node.problem(format!("\"{name:.60}\" is not among the scene's `{section}`"))
        .hint(hint)
        .suggest(similar(name, names), '"')
}

fn mid_grey(context: &mut Context) -> Texture {
    Texture::Uniform(context.bank.add(Curve::Constant(0.5)))
}

fn reflectance(context: &mut Context, fields: &Fields) -> Checked<Texture> {
    match fields.get("reflectance") {
        Some(node) => spectra::texture(context, node),
        None => Ok(mid_grey(context)),
    }
}

fn facets(fields: &Fields) -> Checked<Option<Ggx>> {
    Ok(Ggx::new(fields.or("roughness", 0.0, |alpha| alpha.within(0.0..=1.0))?))
}

fn glass_index<'a>(context: &mut Context<'a>, fields: &Fields<'a>) -> Checked<Index> {
    fields.or("ior", Curve::Constant(1.5).into(), |node| index(context, node))
}

fn material<'a>(context: &mut Context<'a>, node: Node<'a>) -> Checked<Material> {
    Ok(match node.kind(&["Diffuse", "Plastic", "Conductor", "Dielectric", "ThinFilm", "Filter", "Grating"])? {
        "Diffuse" => Material::Diffuse(Diffuse { reflectance: reflectance(context, &node.fields(&["reflectance"])?)? }),
        "Plastic" => {
            let fields = node.fields(&["reflectance", "ior", "roughness"])?;
            let (reflectance, Index { n, .. }) = (reflectance(context, &fields)?, glass_index(context, &fields)?);
            Material::Plastic(Plastic { reflectance, index: context.bank.add(n), facets: facets(&fields)? })
        }
        "Conductor" => {
            let fields = node.fields(&["ior", "roughness", "coating"])?;
            let metal = index(context, fields.need("ior")?)?;
            let (n, k) = banked(context, metal);
            Material::Conductor(Conductor {
                n,
                k,
                coating: optional_coating(context, &fields, "coating")?,
                facets: facets(&fields)?,
            })
        }
        "ThinFilm" => {
            let layers = coating(context, node.fields(&["layers"])?.need("layers")?)?;
            Material::Sheet(Sheet { layers, transmission: Texture::Uniform(SpectrumId::ONE) })
        }
        "Filter" => {
            let transmission = spectra::texture(context, node.fields(&["transmission"])?.need("transmission")?)?;
            Material::Sheet(Sheet { layers: Coating::default(), transmission })
        }
        "Grating" => Material::Grating(grating(context, node)?),
        _ => dielectric(context, &node.fields(&["ior", "roughness", "priority", "interior", "coating"])?)?,
    })
}

const MEDIUM_FIELDS: [&str; 3] = ["absorption", "scattering", "anisotropy"];

fn medium(context: &mut Context, fields: &Fields, index: SpectrumId) -> Checked<Medium> {
    Ok(Medium {
        index,
        absorption: fields.or("absorption", SpectrumId::ZERO, |node| spectra::coefficient(context, node))?,
        scattering: fields.or("scattering", SpectrumId::ZERO, |node| spectra::coefficient(context, node))?,
        anisotropy: fields.or("anisotropy", 0.0, |g| g.within(-0.999..=0.999))?,
    })
}

fn dielectric<'a>(context: &mut Context<'a>, fields: &Fields<'a>) -> Checked<Material> {
    let Index { n, k, .. } = glass_index(context, fields)?;
    if k.as_ref().is_some_and(|k| k.largest(context.range) > 0.1) {
        let problem = fields
            .need("ior")?
            .problem("this substance absorbs within a wavelength, and a `Dielectric` leaves k out of its reflection");
        context.warn(problem.hint("a metal or semiconductor should be a `Conductor`"));
    }
    let index = context.bank.add(n);
    let interior = match (fields.get("interior"), k) {
        (Some(interior), _) => medium(context, &interior.fields(&MEDIUM_FIELDS)?, index)?,
        (None, Some(k)) => {
            let absorption =
                context.bank.add(Curve::Absorption { k: Box::new(k), metres_per_unit: context.metres_per_unit });
            Medium { index, absorption, ..Medium::VACUUM }
        }
        (None, None) => Medium { index, ..Medium::VACUUM },
    };
    let priority = fields.or("priority", 0, |priority| priority.whole(-1_000_000..=1_000_000))? as i32;
    Ok(Material::Dielectric(Dielectric {
        interior,
        priority,
        coating: optional_coating(context, fields, "coating")?,
        facets: facets(fields)?,
    }))
}

/// What fills all space, and the ball of fog that `air` is instead if it has a radius.
pub fn air(
    context: &mut Context,
    materials: &mut Materials,
    node: Option<Node>,
    lights: &[Light],
) -> Checked<(Medium, Option<Placement>)> {
    let Some(node) = node else { return Ok((Medium::VACUUM, None)) };
    let fields = node.fields(&[&MEDIUM_FIELDS[..], &["radius"]].concat())?;
    let interior = medium(context, &fields, SpectrumId::ONE)?;
    let Some(radius) = fields.maybe("radius", Node::positive)? else {
        if !interior.is_clear() && lights.iter().any(|light| matches!(light, Light::Distant(_) | Light::Environment(_)))
        {
            let problem =
                node.problem("no light from an `environment` or a `Distant` light can get through endless fog");
            return Err(problem.hint("give the air a `radius` about the origin"));
        }
        return Ok((interior, None));
    };
    let material = materials.add(Material::Dielectric(Dielectric {
        interior,
        priority: i32::MIN,
        coating: Coating::default(),
        facets: None,
    }));
    let instance = Instance::new(Arc::new(Shape::Sphere(Sphere { center: DVec3::ZERO, radius })), Transform::IDENTITY);
    Ok((
        Medium::VACUUM,
        Some(Placement {
            instance,
            material,
            radiance: None,
            notes: Arc::new(Notes { name: "air".into(), matte: "air".into(), ..Notes::default() }),
        }),
    ))
}
