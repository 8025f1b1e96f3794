//! Compiles thin-film coatings, which are stacks of layers with a complex refractive index and a thickness.

use crate::describe::{LayerDesc, SingleLayerDesc};
use crate::lens::FilmLayer;
use crate::limits::COATING_LAYERS;
use crate::material::{Coating, CoatingLayer};
use crate::property::{self, CompileContext, NON_NEGATIVE, TextureUsage};
use crate::schema::{Checked, List, Node, Slot};
use crate::texture::ScalarTexture;

/// Lists the films of a stack, with its periods written out. `compile` makes each.
fn layers<T: Clone>(
    node: Node<List<LayerDesc>>,
    compile: &mut dyn FnMut(Node<SingleLayerDesc>) -> Checked<T>,
) -> Checked<Vec<T>> {
    let mut all = Vec::new();
    for entry in node.items() {
        match entry.value {
            LayerDesc::Repeated(desc) => {
                let times = entry.holding(desc).repeat().required()?.integer(1..=COATING_LAYERS as i64)? as usize;
                let period = layers(entry.holding(desc).layers().required()?, compile)?;
                all.extend(period.iter().cycle().take((period.len() * times).min(COATING_LAYERS + 1)).cloned());
            }
            LayerDesc::Single(desc) => all.push(compile(entry.holding(desc))?),
        }
        if all.len() > COATING_LAYERS {
            return Err(entry.diagnostic(format!("`{}` may have at most {COATING_LAYERS} layers", node.field)));
        }
    }
    Ok(all)
}

fn thickness_nm(context: &mut CompileContext, fields: Node<SingleLayerDesc>) -> Checked<ScalarTexture> {
    property::scalar_texture(context, fields.thickness_nm().required()?, &NON_NEGATIVE, TextureUsage::Surface)
}

pub fn coating(context: &mut CompileContext, node: Node<List<LayerDesc>>) -> Checked<Coating> {
    let compile = &mut |fields: Node<SingleLayerDesc>| {
        let substance = property::index(context, fields.ior().required()?)?;
        let (n, k) = property::add_to_bank(context, substance);
        Ok(CoatingLayer {
            n,
            k,
            thickness_nm: thickness_nm(context, fields)?,
            is_incoherent: fields.incoherent().flag_or(false),
        })
    };
    layers(node, compile).map(Coating)
}

pub fn optional_coating(context: &mut CompileContext, field: Slot<List<LayerDesc>>) -> Checked<Coating> {
    field.read_or(Coating::default(), |node| coating(context, node))
}

/// Compiles the coating of a surface of a lens prescription. A thin film with no thickness is left out.
pub fn films(context: &mut CompileContext, node: Node<List<LayerDesc>>) -> Checked<Vec<FilmLayer>> {
    let mut films = layers(node, &mut |fields| {
        let ScalarTexture::Constant(thickness_nm) = thickness_nm(context, fields)? else {
            return Err(fields.thickness_nm().or_owner().expected("one number on a `Prescription`"));
        };
        Ok((property::index(context, fields.ior().required()?)?, thickness_nm, fields.incoherent().flag_or(false)))
    })?;
    films.retain(|&(_, thickness_nm, is_incoherent)| thickness_nm > 0.0 || is_incoherent);
    Ok(films)
}

pub fn coating_of_films(context: &mut CompileContext, films: &[FilmLayer]) -> Coating {
    let layer = |(index, thickness_nm, is_incoherent): FilmLayer| {
        let (n, k) = property::add_to_bank(context, index);
        CoatingLayer { n, k, thickness_nm: ScalarTexture::Constant(thickness_nm), is_incoherent }
    };
    Coating(films.iter().cloned().map(layer).collect())
}
