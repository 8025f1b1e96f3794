//! Descriptions of shapes: analytic ones, meshes, models and combined solids.

use super::optical_elements::{
    ApertureDesc, DoubletDesc, FresnelLensDesc, LensArrayDesc, LensDesc, MirrorDesc, OpticalDiscDesc, PrismDesc,
    ThinLensDesc,
};
use super::prescription::PrescriptionDesc;
use super::profiles::{ExtrudedDesc, RevolvedDesc};
use crate::import::MeshArrays;
use crate::limits;
use crate::property::{NumberPair, ScalarTextureDesc, TransformStep};
use crate::schema::{Argument, Asset, FilePath, Items, List, Number, Tuple, Vector, conversions, fields, kinds};

kinds! {
    /// A shape. The description of each kind converts to it, and so does a mesh in memory.
    pub enum ShapeDesc {
        /// A sphere.
        Sphere(SphereDesc),
        /// A box along the axes.
        Box(BoxDesc),
        /// A parallelogram.
        Quad(QuadDesc),
        /// A triangle.
        Triangle(TriangleDesc),
        /// A flat polygon.
        Polygon(PolygonDesc),
        /// A disc or a ring.
        Disc(DiscDesc),
        /// A cylinder.
        Cylinder(CylinderDesc),
        /// A cone or a frustum.
        Cone(ConeDesc),
        /// A triangle mesh.
        Mesh(MeshDesc),
        /// A surface whose height is a texture.
        HeightField(HeightFieldDesc),
        /// A triangular prism.
        Prism(PrismDesc),
        /// A lens.
        Lens(LensDesc),
        /// A curved mirror.
        Mirror(MirrorDesc),
        /// A Fresnel lens.
        FresnelLens(FresnelLensDesc),
        /// An array of lenslets.
        LensArray(LensArrayDesc),
        /// A profile that is turned about an axis.
        Revolved(RevolvedDesc),
        /// A profile that is drawn out along an axis.
        Extruded(ExtrudedDesc),
        /// All that is in any of some solids.
        Union(Operands),
        /// What is in all of some solids.
        Intersection(Operands),
        /// What is in the first of some solids, and in none of the rest.
        Difference(Operands),
        /// A glTF model, with its materials and lights.
        Gltf(GltfDesc),
        /// Two cemented lenses.
        Doublet(DoubletDesc),
        /// A whole lens prescription, as solids.
        Prescription(PrescriptionDesc),
        /// An ideal thin lens.
        ThinLens(ThinLensDesc),
        /// A black plate with an opening.
        Aperture(ApertureDesc),
        /// A compact disc.
        Cd(OpticalDiscDesc),
        /// A DVD.
        Dvd(OpticalDiscDesc),
        /// A Blu-ray disc.
        BluRay(OpticalDiscDesc),
    }

    /// The solids that are combined. An array or a vector of shapes converts to it.
    pub enum Operands {
        /// The solids in a list, as in `Union([a, b])`.
        Listed(Argument<Items<Operand>>) if |node| node.only_item().is_some_and(|list| list.is_list()),
        /// The solids alone, as in `Union(a, b)`.
        Bare(Items<Operand>) if |node| node.item_count().is_some_and(|count| count > 1),
    } else |node| node.expected(operands_form(node.name().unwrap_or_default()));

    /// One of the solids that are combined. Any shape converts to it.
    pub enum Operand {
        /// A shape with a transform.
        Placed(PlacedShapeDesc) if |node| node.name().is_none(),
        /// A shape where it stands.
        Shape(ShapeDesc) if |_| true,
    }
}

/// Returns the words for what a combined solid of this `kind` must be.
pub(crate) fn operands_form(kind: &str) -> String {
    format!("like {kind}([first, second]), with two or more shapes and at most {}", limits::CSG_SHAPES)
}

fields! {
    /// A sphere.
    pub struct SphereDesc {
        /// Its centre: the origin by default.
        center: Vector,
        /// Its radius: 1 by default.
        radius: Number,
    }

    /// A box along the axes.
    pub struct BoxDesc {
        /// Its least corner.
        min: Vector,
        /// Its greatest corner.
        max: Vector,
    }

    /// A parallelogram, whose front is towards u × v.
    pub struct QuadDesc {
        /// One corner: the origin by default.
        corner: Vector,
        /// One edge from that corner.
        u: Vector,
        /// The other edge from that corner.
        v: Vector,
    }

    /// A triangle, whose corners run counter-clockwise as seen from its front.
    pub struct TriangleDesc {
        /// The first corner.
        a: Vector,
        /// The second corner.
        b: Vector,
        /// The third corner.
        c: Vector,
    }

    /// A flat polygon, which may be concave.
    pub struct PolygonDesc {
        /// Its corners, counter-clockwise as seen from its front.
        points: List<Vector>,
    }

    /// A disc or a ring.
    pub struct DiscDesc {
        /// Its centre: the origin by default.
        center: Vector,
        /// The direction of its front: +y by default.
        normal: Vector,
        /// Its radius: 1 by default.
        radius: Number,
        /// The radius of its hole: 0 by default.
        inner_radius: Number,
    }

    /// A cylinder.
    pub struct CylinderDesc {
        /// The centre of one end: the origin by default.
        base: Vector,
        /// The centre of the other end: 1 above `base` by default.
        top: Vector,
        /// Its radius: 1 by default.
        radius: Number,
        /// Whether its ends are closed, as they are by default.
        capped: bool,
    }

    /// A cone or a frustum.
    pub struct ConeDesc {
        /// The centre of one end: the origin by default.
        base: Vector,
        /// The centre of the other end: 1 above `base` by default.
        top: Vector,
        /// The radius at `base`: 1 by default.
        base_radius: Number,
        /// The radius at `top`: 0 by default.
        top_radius: Number,
        /// Whether its ends are closed, as they are by default.
        capped: bool,
    }

    /// A triangle mesh.
    pub struct MeshDesc {
        /// An OBJ, PLY or STL file, or a mesh in memory.
        file: Asset<MeshArrays>,
        /// Makes normals that are smooth across edges which turn by less than this, in degrees.
        smooth_angle: Number,
    }

    /// A mesh about the origin whose y is a texture.
    pub struct HeightFieldDesc {
        /// The height at each point.
        height: ScalarTextureDesc,
        /// Its extent along x and z: (1, 1) by default.
        size: Tuple<Number, 2> = "(width, height)",
        /// The number of cells each way: 256 by default, or two for each pixel of an image.
        cells: NumberPair = "256 or (256, 128)",
        /// Makes it a solid that reaches this far below y = 0.
        depth: Number,
        /// Whether it is shaded smoothly, as it is by default.
        smooth: bool,
    }

    /// A glTF model.
    pub struct GltfDesc from file {
        /// A `.gltf` or `.glb` file.
        file: FilePath,
        /// The name of the layer that its light gets.
        light_group: String,
        /// Whether its punctual lights are used, as they are by default.
        lights: bool,
        /// The luminance of an emissive strength of 1: that of RGB 1 in the scene's environment map, or else 1 cd/m².
        white_luminance: Number,
        /// Whether the scene's materials replace those of the model that have their names. By default they do not.
        replace_materials: bool,
        /// The name of one of its variants of materials.
        variant: String,
        /// The time in its animation, in seconds, which keyframes play. By default it is at rest.
        time: Number,
        /// The name of the one animation that `time` is in. By default it is in all.
        animation: String,
    }

    /// A shape with a transform, as a part of a combined solid.
    pub struct PlacedShapeDesc {
        /// The shape.
        shape: ShapeDesc,
        /// The steps that place it.
        transform: List<TransformStep>,
    }
}

conversions!(ShapeDesc {
    SphereDesc => Self::Sphere,
    BoxDesc => Self::Box,
    QuadDesc => Self::Quad,
    TriangleDesc => Self::Triangle,
    PolygonDesc => Self::Polygon,
    DiscDesc => Self::Disc,
    CylinderDesc => Self::Cylinder,
    ConeDesc => Self::Cone,
    MeshDesc => Self::Mesh,
    MeshArrays => |mesh| Self::Mesh(MeshDesc::new().file(mesh)),
    HeightFieldDesc => Self::HeightField,
    PrismDesc => Self::Prism,
    LensDesc => Self::Lens,
    MirrorDesc => Self::Mirror,
    GltfDesc => Self::Gltf,
    FresnelLensDesc => Self::FresnelLens,
    LensArrayDesc => Self::LensArray,
    RevolvedDesc => Self::Revolved,
    ExtrudedDesc => Self::Extruded,
    PrescriptionDesc => Self::Prescription,
    ThinLensDesc => Self::ThinLens,
    DoubletDesc => Self::Doublet,
    ApertureDesc => Self::Aperture,
});

conversions!(Operand {
    PlacedShapeDesc => Self::Placed,
});

impl<T: Into<ShapeDesc>> From<T> for Operand {
    fn from(shape: T) -> Self {
        Self::Shape(shape.into())
    }
}

impl<T: Into<Items<Operand>>> From<T> for Operands {
    fn from(operands: T) -> Self {
        Self::Listed(Argument::new(operands))
    }
}
