//! Complex refractive indices: a constant, a catalogue name, n and k, a Sellmeier or Cauchy formula, a model glass, or a file.

use super::context::CompileContext;
use super::spectra;
use super::spectrum_desc::{FileDesc, SpectrumDesc};
use super::texture_desc::ScalarTextureDesc;
use crate::error::similar_names;
use crate::import::IndexFile;
use crate::optics::RefractiveIndex;
use crate::schema::{AnyNode, Checked, Items, Node, Number, Tuple, conversions, fields, kinds};
use crate::spectrum::{DispersionFormula, SpectralCurve, SpectrumId, WavelengthRange};
use crate::{catalogue, import};

/// The least and greatest n that is accepted: wide enough for silver in the visible and for metals in the far infrared.
const N_BOUNDS: [f64; 2] = [0.01, 1000.0];

kinds! {
    /// A refractive index. A number converts to it, and so does the name of a material in the catalogue.
    pub enum IndexDesc {
        /// A real index, the same at all wavelengths.
        Constant(Number) if |node| node.is_number(),
        /// A material of the built-in catalogue, such as "N-BK7" or "Au".
        Named(String) if |node| node.is_string(),
        /// n and k.
        Complex(ComplexDesc),
        /// Sellmeier's formula.
        Sellmeier(SellmeierDesc),
        /// Cauchy's formula.
        Cauchy(CauchyDesc),
        /// A model glass, from its index at the d line and its Abbe number.
        Abbe(Tuple<Number, 2>) = "Abbe(1.517, 64.2)",
        /// A table, a file of the refractiveindex.info database or a glass catalogue.
        File(FileDesc),
        /// The two indices of a uniaxial crystal.
        Uniaxial(UniaxialDesc<IndexDesc>),
        /// For a solid, n = n0 (1 - g² r² / 2) about the z axis of its shape.
        Radial(ParabolicDesc),
        /// For a solid, the same about the middle of its shape.
        Spherical(ParabolicDesc),
        /// For a solid, an index that changes evenly along the z axis of its shape.
        Axial(AxialDesc),
        /// For a ball, the index of a Luneburg lens, which falls from √2 in the middle to 1.
        Luneburg,
        /// For a solid, an index that follows a pattern in space.
        Graded(GradedDesc),
        /// For a solid, the index of air whose temperature follows a pattern in space.
        Air(AirDesc),
    } else |node| node.unknown_kind_or(
        "a number, a name in quotes such as \"N-BK7\", `Complex`, `Sellmeier`, `Cauchy`, `Abbe` or `File`",
        &["Complex", "Sellmeier", "Cauchy", "Abbe", "File", "Radial", "Spherical", "Axial", "Luneburg", "Graded", "Air"],
    );
}

fields! {
    /// A complex refractive index, n + ik.
    pub struct ComplexDesc {
        /// The real part.
        n: SpectrumDesc,
        /// The extinction coefficient: 0 by default.
        k: SpectrumDesc,
    }

    /// Sellmeier's formula, n² = 1 + Σ b λ² / (λ² − c), with λ in micrometres.
    pub struct SellmeierDesc {
        /// The strength of each resonance.
        b: Items<Number>,
        /// The square of each resonance's wavelength, in µm².
        c: Items<Number>,
    }

    /// Cauchy's formula, n = a + b / λ² + c / λ⁴, with λ in micrometres.
    pub struct CauchyDesc {
        /// The constant term.
        a: Number,
        /// The term in µm²: 0 by default.
        b: Number,
        /// The term in µm⁴: 0 by default.
        c: Number,
        /// The wavelengths beyond which the formula is not followed.
        range_nm: Tuple<Number, 2> = "(300, 700)",
    }

    /// An index that falls with the square of a distance.
    pub struct ParabolicDesc {
        /// The index in the middle.
        n0: IndexDesc,
        /// The gradient constant, per unit of length.
        g: Number,
    }

    /// An index that changes evenly along z.
    pub struct AxialDesc {
        /// The index where z is 0.
        n0: IndexDesc,
        /// The change of the index at the d line, per unit of length.
        slope: Number,
    }

    /// An index that follows a pattern.
    pub struct GradedDesc {
        /// The index.
        index: ScalarTextureDesc,
    }

    /// Air of uneven temperature.
    pub struct AirDesc {
        /// The temperature in °C. The air outside all solids is at 20 °C.
        celsius: ScalarTextureDesc,
    }

    /// A property of a uniaxial crystal, for each of its two waves.
    pub struct UniaxialDesc<T> {
        /// The value for an electric field across the optic axis.
        ordinary: T,
        /// The value for an electric field along the optic axis.
        extraordinary: T,
    }
}

conversions!(IndexDesc {
    f64 => |index| Self::Constant(index.into()),
    Number => Self::Constant,
    &str => |name| Self::Named(name.into()),
    ComplexDesc => Self::Complex,
    SellmeierDesc => Self::Sellmeier,
    CauchyDesc => Self::Cauchy,
    FileDesc => Self::File,
    UniaxialDesc<IndexDesc> => Self::Uniaxial,
    AxialDesc => Self::Axial,
    GradedDesc => Self::Graded,
    AirDesc => Self::Air,
});

fn from_catalogue(node: AnyNode, name: &str) -> Checked<RefractiveIndex> {
    let entry = catalogue::find(name).ok_or_else(|| {
        let problem = node.diagnostic(format!("the catalogue has no material \"{name:.60}\""));
        problem
            .hint("it has the glasses of Schott, Ohara, Hoya and CDGM, and such as \"water\", \"diamond\" and \"Au\"")
            .suggest(similar_names(name, catalogue::names()), '"')
    })?;
    Ok(entry.index())
}

fn sellmeier(context: &CompileContext, node: Node<SellmeierDesc>) -> Checked<RefractiveIndex> {
    let (b, c) = (node.b().required()?.numbers()?, node.c().required()?.numbers()?);
    if b.len() != c.len() {
        return Err(node.diagnostic(format!(
            "`b` has {} terms and `c` has {}: they must have as many",
            b.len(),
            c.len()
        )));
    }
    if let Some(pole_nm) = c.iter().map(|c| 1000.0 * c.sqrt()).find(|&nm| context.range.contains(nm)) {
        let problem = node
            .c()
            .required()?
            .diagnostic(format!("the formula has a pole at {pole_nm:.1} nm, inside the scene's {}", context.range));
        return Err(problem.hint("`c` is in µm², the square of the resonance's wavelength"));
    }
    let formula = DispersionFormula::sellmeier(b.into_iter().zip(c));
    Ok(SpectralCurve::Formula { formula, within: WavelengthRange::WIDEST }.into())
}

fn cauchy(node: Node<CauchyDesc>) -> Checked<RefractiveIndex> {
    let a = node.a().required()?.number()?;
    let formula =
        DispersionFormula::cauchy(a, node.b().read_or(0.0, Node::number)?, node.c().read_or(0.0, Node::number)?);
    let within = node.range_nm().read_or(WavelengthRange::WIDEST, spectra::wavelength_range)?;
    Ok(SpectralCurve::Formula { formula, within }.into())
}

/// Reads a refractive index from `File("x.yml")`, `File(path: "x.agf", name: ...)` or
/// `File(path: "x.csv", column: ...)`.
fn file(context: &mut CompileContext, node: Node<FileDesc>) -> Checked<IndexFile> {
    let path = node.path().required()?;
    let selector = node.name().get().or(node.column().get()).map(spectra::selector).transpose()?;
    let cache_tag = format!("index {selector:?}");
    let file = context.read_cached(path, &cache_tag, |path| import::read_index(path, selector.as_deref()))?;
    context.add_table_summary(path.value, &file.summary);
    if let Some(range) = file.range_of_k().filter(|range| !range.covers(file.index.valid)) {
        context.add_measured_index(node.site(), "the k of this index", range);
    }
    Ok(IndexFile::clone(&file))
}

/// Compiles the index of an isotropic substance.
pub fn index(context: &mut CompileContext, node: Node<IndexDesc>) -> Checked<RefractiveIndex> {
    let index = match node.value {
        IndexDesc::Constant(number) => SpectralCurve::Constant(node.holding(number).number()?).into(),
        IndexDesc::Named(name) => from_catalogue(node.any(), name)?,
        IndexDesc::Complex(desc) => {
            let mut part = |part| spectra::curve(context, part, N_BOUNDS[1]);
            let n = part(node.holding(desc).n().required()?)?;
            RefractiveIndex { n, k: node.holding(desc).k().optional(part)?, valid: WavelengthRange::WIDEST }
        }
        IndexDesc::Sellmeier(desc) => sellmeier(context, node.holding(desc))?,
        IndexDesc::Cauchy(desc) => cauchy(node.holding(desc))?,
        IndexDesc::Abbe(pair) => {
            let [nd, abbe_number] = node.holding(pair).items();
            let nd =
                nd.number_where(|nd| (1.0..=5.0).contains(&nd), "an index from 1 to 5, and then an Abbe number")?;
            let is_valid = |number: f64| (5.0..=200.0).contains(&number);
            let abbe_number = abbe_number.number_where(is_valid, "an index, and then an Abbe number from 5 to 200")?;
            RefractiveIndex::of_model_glass(nd, abbe_number, 0.0)
        }
        IndexDesc::File(desc) => file(context, node.holding(desc))?.single_index().map_err(|cause| {
            node.diagnostic(cause).hint("write File(path: \"...\", column: ...), or give the material an `optic_axis`")
        })?,
        IndexDesc::Radial(_)
        | IndexDesc::Spherical(_)
        | IndexDesc::Axial(_)
        | IndexDesc::Luneburg
        | IndexDesc::Graded(_)
        | IndexDesc::Air(_) => {
            return Err(node.diagnostic("a graded index is only for the `ior` of a `Dielectric` that is no crystal"));
        }
        IndexDesc::Uniaxial(_) => {
            let message = "`Uniaxial` is for a `Dielectric` with an `optic_axis`, or the `crystal` of a `WavePlate`";
            return Err(node.diagnostic(message));
        }
    };
    validated(context, node.any(), index)
}

/// Compiles the ordinary and the extraordinary refractive index of a uniaxial crystal.
pub fn uniaxial_indices(context: &mut CompileContext, node: Node<IndexDesc>) -> Checked<[RefractiveIndex; 2]> {
    if let IndexDesc::Uniaxial(desc) = node.value {
        let fields = node.holding(desc);
        return Ok([
            index(context, fields.ordinary().required()?)?,
            index(context, fields.extraordinary().required()?)?,
        ]);
    }
    if let IndexDesc::File(desc) = node.value
        && let IndexFile { index: ordinary, extraordinary: Some(extraordinary), .. } =
            file(context, node.holding(desc))?
    {
        return Ok([validated(context, node.any(), ordinary)?, validated(context, node.any(), extraordinary)?]);
    }
    let ordinary = index(context, node)?;
    let entry = if let IndexDesc::Named(name) = node.value { catalogue::find(name) } else { None };
    let partner = entry.and_then(|entry| entry.extraordinary());
    let crystals = "\"calcite\", \"quartz\", \"sapphire\" or Uniaxial(ordinary: ..., extraordinary: ...)";
    Ok([ordinary, partner.ok_or_else(|| node.expected(format_args!("a birefringent crystal: {crystals}")))?.index()])
}

/// Refuses an index that is out of bounds, or whose file covers none of the scene's wavelengths. `node` is the value
/// that the index was read from.
fn validated(
    context: &mut CompileContext,
    node: AnyNode,
    RefractiveIndex { n, k, valid }: RefractiveIndex,
) -> Checked<RefractiveIndex> {
    if node.kind == "File" && !valid.overlaps(context.range) {
        let problem = node.diagnostic(format!("the file covers {valid}, and the scene {}", context.range));
        return Err(problem
            .hint("a YAML file must be in micrometres; in a table, put the unit in the heading of the wavelengths"));
    }
    if valid != WavelengthRange::WIDEST {
        context.add_measured_index(node.site(), "this index", valid);
    }
    let k = k.map(|k| spectra::check_bounds(node.called("k"), k, context.range, [0.0, N_BOUNDS[1]])).transpose()?;
    // A k that is zero at all of the scene's wavelengths is dropped, so that no work is spent on absorption.
    let k = k.filter(|k| k.max_value(context.range) > 0.0);
    Ok(RefractiveIndex { n: spectra::check_bounds(node, n, context.range, N_BOUNDS)?, k, valid })
}

/// Adds n and k to the spectrum bank, and returns their ids.
pub fn add_to_bank(
    context: &mut CompileContext,
    RefractiveIndex { n, k, .. }: RefractiveIndex,
) -> (SpectrumId, SpectrumId) {
    (context.bank.add(n), k.map_or(SpectrumId::ZERO, |k| context.bank.add(k)))
}
