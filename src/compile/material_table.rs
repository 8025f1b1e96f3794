//! Compiles the `materials` into the scene's table of materials, with the mixes, bumps and cut-outs that any kind may
//! have.

use std::collections::HashMap;

use super::finishes::{self, Cover};
use super::gratings::DeepGrating;
use super::{principled, scatter};
use crate::describe::{MaterialDesc, MaterialName, MixDesc, MixMember, with_material_list};
use crate::error::{list_alternatives, similar_names};
use crate::limits;
use crate::material::{Diffuse, Material, NormalPerturbation, ThinSheet};
use crate::property::{self, ANY, CompileContext, FRACTION, ScalarTextureDesc, SurfaceFields, TextureUsage};
use crate::scene::PlacedObject;
use crate::schema::{AnyNode, Checked, Diagnostic, NameMap, Node, Slot};
use crate::spectrum::SpectralCurve;
use crate::texture::{ScalarTexture, SpectrumTexture};

pub struct MaterialTable {
    pub all: Vec<Material>,
    /// The bump map or normal map of each material, by material index.
    pub bump_maps: Vec<Option<NormalPerturbation>>,
    pub index_by_name: HashMap<String, u32>,
    /// The index of each material that was imported from a glTF or MTL file, with its name in that file.
    pub imported: Vec<(u32, String)>,
    pub deep_gratings: Vec<DeepGrating>,
    /// The index of the material of a catcher that names none.
    pub of_catchers: u32,
}

/// What a material gets from the scene and from the mixes around it.
#[derive(Clone, Default)]
pub struct MixScope<'a> {
    /// The materials that a mix may name.
    named: Option<Node<'a, NameMap<MaterialDesc>>>,
    bump_map: Option<NormalPerturbation>,
    depth: usize,
    /// Whether the material is part of a `Principled` or an imported one, whose depth has an end.
    is_generated: bool,
}

impl MixScope<'_> {
    /// The scope of a material that an importer has described.
    pub fn generated() -> Self {
        Self { is_generated: true, ..Self::default() }
    }
}

macro_rules! dispatch_on_kind {
    ($($kind:ident($($path:ident)::+) => $variant:ident,)*) => {
        fn surface_fields(node: Node<MaterialDesc>) -> SurfaceFields {
            match node.value {
                $(MaterialDesc::$kind(desc) => node.holding(desc).surface_fields(),)*
                MaterialDesc::Mix(desc) => node.holding(desc).surface_fields(),
                MaterialDesc::Coated(desc) => node.holding(desc).surface_fields(),
                MaterialDesc::Sheen(desc) => node.holding(desc).surface_fields(),
                MaterialDesc::Pane(desc) => node.holding(desc).surface_fields(),
                MaterialDesc::Principled(desc) => node.holding(desc).surface_fields(),
            }
        }

        impl MaterialTable {
            /// Builds and adds what is particular to a material's kind, and returns its index.
            fn add_kind(&mut self, context: &mut CompileContext, node: Node<MaterialDesc>, scope: MixScope) -> Checked<u32> {
                let material = match node.value {
                    $(MaterialDesc::$kind(desc) => Material::$variant(<$($path)::+>::build(node.holding(desc), context)?),)*
                    MaterialDesc::Mix(desc) => return self.add_described_mix(context, node.holding(desc), scope),
                    MaterialDesc::Coated(desc) => {
                        let cover = Cover::coat(context, node.holding(desc))?;
                        return self.add_covered(context, &cover, node.holding(desc).base(), scope);
                    }
                    MaterialDesc::Sheen(desc) => {
                        let cover = Cover::sheen(context, node.holding(desc))?;
                        return self.add_covered(context, &cover, node.holding(desc).base(), scope);
                    }
                    MaterialDesc::Pane(desc) => finishes::pane(context, node.holding(desc))?,
                    MaterialDesc::Principled(desc) => {
                        let (mix, scope) = (principled::as_mix(node.holding(desc))?, MixScope { is_generated: true, ..scope });
                        return context.importing(node.any(), |context| self.add_described(context, node.holding(&mix), scope));
                    }
                };
                let material = finishes::finished(context, node, material)?;
                let material = scatter::with_scatter(material, scatter::of_material(context, node)?);
                self.deep_gratings.extend(DeepGrating::find(context, node.site(), &material));
                Ok(self.add_with_bump_map(material, scope.bump_map))
            }
        }
    };
}

with_material_list!(dispatch_on_kind);

impl MaterialTable {
    /// The index of the material of an emitter that names none.
    pub const BLACK: u32 = 0;
    /// The index of the material of any other object that names none.
    pub const GREY: u32 = 1;

    pub fn new(context: &mut CompileContext, named: Option<Node<NameMap<MaterialDesc>>>) -> Checked<Self> {
        let reflectance = SpectrumTexture::Constant(context.bank.add(SpectralCurve::Constant(0.5)));
        let mut table = Self {
            all: vec![Material::Black, Material::Diffuse(Diffuse::from(reflectance))],
            bump_maps: vec![None; 2],
            index_by_name: HashMap::new(),
            imported: Vec::new(),
            deep_gratings: Vec::new(),
            of_catchers: Self::GREY,
        };
        for (name, node) in named.into_iter().flat_map(|named| named.entries()) {
            context.material_name = Some(name.into());
            let material_index = table.add_described(context, node, MixScope { named, ..MixScope::default() })?;
            table.index_by_name.insert(name.into(), material_index);
        }
        context.material_name = None;
        Ok(table)
    }

    pub fn add(&mut self, material: Material) -> u32 {
        self.add_with_bump_map(material, None)
    }

    fn add_with_bump_map(&mut self, material: Material, bump_map: Option<NormalPerturbation>) -> u32 {
        self.all.push(material);
        self.bump_maps.push(bump_map);
        self.all.len() as u32 - 1
    }

    /// Compiles and adds one material, and returns its index.
    pub fn add_described(
        &mut self,
        context: &mut CompileContext,
        node: Node<MaterialDesc>,
        scope: MixScope,
    ) -> Checked<u32> {
        let fields = surface_fields(node);
        let bump_map = bump_or_normal_map(context, &fields)?.or(scope.bump_map);
        let material_index = self.add_kind(context, node, MixScope { bump_map, ..scope })?;
        fields.opacity.map_or(Ok(material_index), |opacity| self.add_cut_out(context, material_index, opacity))
    }

    /// Adds an alpha cut-out of the material `material_index`, as a mix with a null surface, and returns its index.
    pub fn add_cut_out(
        &mut self,
        context: &mut CompileContext,
        material_index: u32,
        opacity: Node<ScalarTextureDesc>,
    ) -> Checked<u32> {
        let opacity = property::scalar_texture(context, opacity, &FRACTION, TextureUsage::Opacity)?;
        let hole = self.add(Material::Sheet(ThinSheet::HOLE));
        Ok(self.add_mix([hole, material_index], opacity))
    }

    /// Adds a mix of two materials, in which `amount` is the weight of the second, and returns its index.
    fn add_mix(&mut self, members: [u32; 2], amount: ScalarTexture) -> u32 {
        self.add(Material::mix(members, amount, &self.all))
    }

    /// Adds a member of a mix or the base of a layer. A named one is compiled again, so that it gets its owner's bump map, and its
    /// warnings count as its owner's.
    fn add_member(&mut self, context: &mut CompileContext, field: Slot<MixMember>, scope: &MixScope) -> Checked<u32> {
        let (&MixScope { named, depth, is_generated, .. }, member) = (scope, field.required()?);
        if depth >= limits::MIX_DEPTH && !is_generated {
            let owner = field.owner();
            return Err(owner.diagnostic(format!(
                "this `{}` contains itself, or mixes are nested more than {depth} deep",
                owner.kind
            )));
        }
        let names = || named.into_iter().flat_map(|named| named.entries()).map(|entry| entry.0).collect();
        let material = match member.value {
            MixMember::Inline(material) => member.holding(material),
            MixMember::Named(name) => named
                .and_then(|named| named.entry(name))
                .ok_or_else(|| unknown_name_error(member.holding(name), "materials", names()))?,
        };
        self.add_described(context, material, MixScope { depth: depth + 1, ..scope.clone() })
    }

    fn add_described_mix(&mut self, context: &mut CompileContext, mix: Node<MixDesc>, scope: MixScope) -> Checked<u32> {
        let members = [self.add_member(context, mix.a(), &scope)?, self.add_member(context, mix.b(), &scope)?];
        Ok(self.add_mix(members, property::number_or(context, mix.amount(), 0.5, FRACTION)?))
    }

    fn add_covered(
        &mut self,
        context: &mut CompileContext,
        cover: &Cover,
        base: Slot<MixMember>,
        scope: MixScope,
    ) -> Checked<u32> {
        let index = self.add_member(context, base, &scope)?;
        self.cover(index, cover, base.or_owner())
    }

    /// Adds the material of this `index` under a `cover`. A mix has it on each member, and a hole stays a hole.
    fn cover(&mut self, index: u32, cover: &Cover, node: AnyNode) -> Checked<u32> {
        match &self.all[index as usize] {
            Material::Mix(mix) => {
                let ([a, b], amount) = (mix.members, mix.amount.clone());
                let members = [self.cover(a, cover, node)?, self.cover(b, cover, node)?];
                Ok(self.add_mix(members, amount))
            }
            Material::Sheet(sheet) if sheet.is_hole() => Ok(index),
            base => Ok(self.add_with_bump_map(cover.over(base, node)?, self.bump_maps[index as usize].clone())),
        }
    }

    /// Returns, for each material, whether any of the `placements` has it.
    pub fn placed(&self, placements: &[PlacedObject]) -> Vec<bool> {
        let mut is_placed = vec![false; self.all.len()];
        for placed in placements {
            let faces = placed.attributes.face_materials.iter().map(|face| face.1);
            faces.chain([placed.material]).for_each(|material_index| is_placed[material_index as usize] = true);
        }
        is_placed
    }

    pub fn index_of(&self, node: Node<MaterialName>) -> Checked<u32> {
        let name = node.holding(&node.value.0);
        let names = || self.index_by_name.keys().map(String::as_str).collect();
        self.index_by_name.get(name.value).copied().ok_or_else(|| unknown_name_error(name, "materials", names()))
    }
}

fn bump_or_normal_map(context: &mut CompileContext, fields: &SurfaceFields) -> Checked<Option<NormalPerturbation>> {
    Ok(match (fields.bump, fields.normal_map) {
        (Some(_), Some(second)) => return Err(second.diagnostic("give only one of `bump` or `normal_map`")),
        (Some(bump), None) if matches!(bump.value, ScalarTextureDesc::Uniform(_)) => {
            return Err(bump.expected("a texture of heights, such as Noise(a: 0, b: 0.001, size: 0.01)"));
        }
        (Some(bump), None) => {
            if bump.kind == "Checker" {
                context.warn(bump.diagnostic("the steps of a `Checker` have no slope, so they make no bumps"));
            }
            Some(NormalPerturbation::BumpMap(property::scalar_texture(context, bump, &ANY, TextureUsage::Bump)?))
        }
        (None, Some(map)) => {
            let (image, strength) = property::normal_map(context, map)?;
            Some(NormalPerturbation::NormalMap(image, strength))
        }
        (None, None) => None,
    })
}

/// Returns the error for a name that is not among the `names` that are defined under `section`.
pub fn unknown_name_error(node: Node<String>, section: &str, mut names: Vec<&str>) -> Diagnostic {
    names.sort_unstable();
    let hint = if names.is_empty() {
        "define it there".into()
    } else {
        format!("it could be {}", list_alternatives(names.iter().copied().take(12), '"'))
    };
    node.diagnostic(format!("\"{:.60}\" is not among the scene's `{section}`", node.value))
        .hint(hint)
        .suggest(similar_names(node.value, names), '"')
}
