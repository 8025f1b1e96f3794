//! Widens a scene's default range of wavelengths to the ultraviolet that excites its fluorescence.

use crate::describe::{FluorescenceDesc, MaterialDesc, MixMember, SceneDesc};
use crate::property::{CompileContext, shortest_excitation_nm};
use crate::schema::Node;
use crate::spectrum::WavelengthRange;

fn find_dyes<'a>(node: Node<'a, MaterialDesc>, dyes: &mut Vec<Node<'a, FluorescenceDesc>>) {
    match node.value {
        MaterialDesc::Diffuse(desc) => dyes.extend(node.holding(desc).fluorescence().get()),
        MaterialDesc::Dielectric(desc) => {
            dyes.extend(node.holding(desc).interior().get().and_then(|own| own.fluorescence().get()))
        }
        MaterialDesc::Mix(desc) => {
            for member in [node.holding(desc).a(), node.holding(desc).b()].into_iter().filter_map(|own| own.get()) {
                if let MixMember::Inline(material) = member.value {
                    find_dyes(member.holding(material), dyes);
                }
            }
        }
        _ => {}
    }
}

/// The range of a `scene` that names none. A mistake in a fluorescence is left for the compiling of its material to report.
pub fn default_range(scene: Node<SceneDesc>) -> WavelengthRange {
    let (mut dyes, widest) =
        (Vec::new(), WavelengthRange { low_nm: WavelengthRange::WIDEST.low_nm, ..WavelengthRange::VISIBLE });
    scene.materials().entries().for_each(|(_, material)| find_dyes(material, &mut dyes));
    let shortest =
        dyes.into_iter().filter_map(|dye| shortest_excitation_nm(&mut CompileContext::new(widest, 1.0), dye));
    WavelengthRange { low_nm: shortest.fold(WavelengthRange::VISIBLE.low_nm, f64::min).max(widest.low_nm), ..widest }
}
