//! The description of a lens prescription, as a Zemax file or as a table of surfaces.

use super::coatings::LayerDesc;
use super::material_name::MaterialName;
use super::optical_elements::CurvatureRadius;
use super::scatter::ScatterDesc;
use crate::property::IndexDesc;
use crate::schema::{FilePath, List, NameMap, Number, Vector, conversions, fields, kinds};

fields! {
    /// A lens of several surfaces. As a shape it is a set of solids, and it can also be a camera's `lens`.
    pub struct PrescriptionDesc from file {
        /// A Zemax `.zmx` file.
        file: FilePath,
        /// A table of its surfaces from the front, in place of `file`.
        surfaces: List<LensSurfaceDesc>,
        /// The number of one of the file's configurations: by default the one that it was saved in.
        configuration: Number,
        /// Glass catalogues (`.agf`) that are searched before the built-in one.
        catalogues: List<FilePath>,
        /// Thin films on every surface between glass and air.
        coating: List<LayerDesc>,
        /// Other films for single surfaces, by their numbers.
        coatings: NameMap<List<LayerDesc>>,
        /// The scatter of its polished surfaces, as solids.
        scatter: ScatterDesc,
        /// The name of the material of the lenses' edges and of the stop: black by default.
        edge: MaterialName,
        /// Puts a tube round the solids, with a ring that holds each.
        barrel: BarrelDesc,
        /// The first vertex of the solids: the origin by default.
        position: Vector,
        /// Their optical axis: +z by default.
        axis: Vector,
    }

    /// A refracting surface in a table of a lens.
    pub struct RefractingSurfaceDesc {
        /// The radius of curvature, which is positive if its centre lies towards the image.
        radius_mm: CurvatureRadius,
        /// The glass behind it. There is air by default.
        ior: IndexDesc,
        /// The conic constant: 0 by default.
        conic: Number,
        /// The even terms of its sag from r⁴ up, in millimetres.
        aspheric: List<Number>,
        /// The distance to the next surface. On the last, it places the image.
        thickness_mm: Number,
        /// The clear diameter.
        diameter_mm: Number,
    }

    /// The aperture stop in a table of a lens.
    pub struct StopDesc {
        /// The distance to the next surface.
        thickness_mm: Number,
        /// The diameter when it is wide open.
        diameter_mm: Number,
    }
}

kinds! {
    /// One line of a table of a lens.
    pub enum LensSurfaceDesc {
        /// The aperture stop.
        Stop(StopDesc),
        /// A refracting surface.
        Refracting(RefractingSurfaceDesc) if |node| node.name().is_none(),
    }

    /// The barrel of a lens. A boolean converts to it, and so does a name.
    pub enum BarrelDesc {
        /// The name of its material.
        Material(MaterialName) if |node| node.is_string(),
        /// Whether there is a black one.
        Black(bool) if |_| true,
    }

    /// The real lens of a camera. A table, a file's name or a prescription converts to it.
    pub enum CameraLensDesc {
        /// A prescription, which may have coatings.
        Prescription(PrescriptionDesc),
        /// A Zemax `.zmx` file.
        File(FilePath) if |node| node.is_string(),
        /// A table of its surfaces, from the front.
        Surfaces(List<LensSurfaceDesc>) if |node| node.name().is_none(),
    }
}

conversions!(LensSurfaceDesc {
    StopDesc => Self::Stop,
    RefractingSurfaceDesc => Self::Refracting,
});

conversions!(BarrelDesc {
    &str => |name| Self::Material(name.into()),
    bool => Self::Black,
});

conversions!(CameraLensDesc {
    PrescriptionDesc => Self::Prescription,
    &str => |name| Self::File(name.into()),
});

impl<T: Into<List<LensSurfaceDesc>>> From<T> for CameraLensDesc {
    fn from(surfaces: T) -> Self {
        Self::Surfaces(surfaces.into())
    }
}
