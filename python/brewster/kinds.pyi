# This file is written by `python -m brewster._stubs`.
# ruff: noqa: E501
# fmt: off
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal, TypeAlias

from numpy.typing import ArrayLike, NDArray

from ._node import Node

__all__ = ["ABg", "Abbe", "Aces", "AgX", "Air", "Alpha", "Anaglyph", "Animation", "Aperture", "Arc", "Auto", "Axial", "Back", "Backplate", "Beam", "Bezier", "Blackbody", "BlackmanHarris", "Blazed", "Blotch", "BluRay", "Blue", "Both", "Box", "Camera", "Cauchy", "Cd", "Centimetre", "Checker", "Circular", "Clamp", "Coated", "Complex", "Conductor", "Cone", "Conic", "Cylinder", "Dielectric", "Difference", "Diffuse", "Direction", "Disc", "Distant", "Doublet", "Drude", "Dvd", "Emission", "Environment", "Even", "Exposure", "Expr", "Extruded", "Eye", "File", "Film", "Filmic", "Filter", "Flat", "Fluorescence", "Fractal", "FresnelLens", "Front", "Gaussian", "Gltf", "Graded", "Gradient", "Grating", "Green", "Grey", "Grid", "HarveyShack", "HeightField", "HenyeyGreenstein", "Image", "Intensity", "Intersection", "Irradiance", "Keys", "Lamellar", "Laser", "Layer", "Left", "LeftCircular", "Lens", "LensArray", "Light", "Line", "Linear", "Look", "Luneburg", "Marble", "Matrix", "Medium", "Mesh", "Metre", "Micrometre", "Mie", "Millimetre", "Minimum", "Mirror", "Mix", "MultiView", "Noise", "Object", "Order", "Overcast", "Paint", "Pane", "Parameter", "Path", "PbrNeutral", "Place", "PlacedShape", "Plastic", "Point", "Polariser", "Polygon", "Polyline", "Prescription", "Principled", "Prism", "Quad", "Radial", "RayFile", "Rayleigh", "Red", "Reflected", "RefractingSurface", "Render", "Repeat", "Revolved", "Rgb", "Right", "RightCircular", "Rotate", "RotateX", "RotateY", "RotateZ", "Scale", "ScatterTarget", "Sellmeier", "Shear", "Sheen", "SideBySide", "Sinusoidal", "Sky", "SmoothKeys", "Spectrometer", "Sphere", "Spherical", "Spline", "Spot", "Squared", "Stereo", "Stokes", "Stop", "Straight", "Surface", "Table", "Tabulated", "Tent", "ThinFilm", "ThinLens", "Tm25", "Trailing", "Translate", "Translucent", "Transmitted", "Trapezoid", "Triangle", "Turbulence", "Uniaxial", "Uniform", "Union", "Vcm", "Visibility", "WavePlate", "Wood", "World", "Zemax"]

_NDArray: TypeAlias = NDArray[Any]
_ArrayLike: TypeAlias = ArrayLike
_PathLike: TypeAlias = PathLike[str]
_Number: TypeAlias = Expr | Keys | SmoothKeys | float | Parameter
_AimAt: TypeAlias = ScatterTarget | Parameter
_Numbers: TypeAlias = Sequence[_Number] | _NDArray | Parameter
_Celsius: TypeAlias = Blotch | Checker | Expr | Fractal | Gradient | Grid | Image | Keys | Marble | Noise | SmoothKeys | Squared | Turbulence | Wood | _NDArray | float | Parameter
_Flag: TypeAlias = bool | Parameter
_Numbers1: TypeAlias = Keys | Sequence[_Number] | Sequence[_Numbers1] | SmoothKeys | _NDArray | Parameter
_N0: TypeAlias = Abbe | Air | Axial | Cauchy | Complex | Expr | File | Graded | Keys | Literal["Luneburg"] | Luneburg | Radial | Sellmeier | SmoothKeys | Spherical | Uniaxial | complex | float | str | type[Luneburg] | Parameter
_Image: TypeAlias = _NDArray | _PathLike | str | Parameter
_Text: TypeAlias = str | Parameter
_Profile: TypeAlias = Gaussian | Literal["Gaussian"] | Literal["Uniform"] | Uniform | type[Gaussian] | type[Uniform] | Parameter
_Emission: TypeAlias = Emission | Parameter
_Numbers2: TypeAlias = Sequence[_Number] | _NDArray | Parameter
_A: TypeAlias = Blotch | Checker | Expr | File | Fractal | Gradient | Grid | Image | Keys | Marble | Noise | Rayleigh | Rgb | SmoothKeys | Squared | Table | Turbulence | Wood | _NDArray | float | Parameter
_Numbers3: TypeAlias = Expr | Keys | Sequence[_Number] | SmoothKeys | _NDArray | float | Parameter
_Space: TypeAlias = Literal["Object"] | Literal["World"] | Object | World | type[Object] | type[World] | Parameter
_Item: TypeAlias = Matrix | Rotate | RotateX | RotateY | RotateZ | Scale | Shear | Translate | Parameter
_Transform: TypeAlias = Sequence[_Item] | _NDArray | Parameter
_Item1: TypeAlias = Layer | Parameter
_Lacquer: TypeAlias = Sequence[_Item1] | _NDArray | Parameter
_Item2: TypeAlias = RefractingSurface | Stop | Parameter
_Lens: TypeAlias = Prescription | Sequence[_Item2] | _NDArray | _PathLike | str | Parameter
_Stereo: TypeAlias = Stereo | Parameter
_ShutterCurve: TypeAlias = Even | Literal["Even"] | Literal["Trailing"] | Sequence[_Number] | Trailing | _NDArray | type[Even] | type[Trailing] | Parameter
_Numbers4: TypeAlias = Expr | Keys | Sequence[_Number] | SmoothKeys | _NDArray | float | Parameter
_Base: TypeAlias = Coated | Conductor | Dielectric | Diffuse | Filter | Grating | Mix | Paint | Pane | Plastic | Polariser | Principled | Sheen | ThinFilm | Translucent | WavePlate | str | Parameter
_Transmittance: TypeAlias = Blotch | Checker | Expr | File | Fractal | Gradient | Grid | Image | Keys | Marble | Noise | Rayleigh | Rgb | SmoothKeys | Table | Turbulence | Wood | _NDArray | float | Parameter
_NormalMap: TypeAlias = Image | _NDArray | Parameter
_N1: TypeAlias = Expr | File | Keys | Rayleigh | Rgb | SmoothKeys | Table | _NDArray | float | Parameter
_Scatter: TypeAlias = ABg | HarveyShack | Tabulated | Parameter
_Radius: TypeAlias = Expr | Flat | Keys | Literal["Flat"] | SmoothKeys | float | type[Flat] | Parameter
_Interior: TypeAlias = Medium | Parameter
_Item4: TypeAlias = Aperture | BluRay | Box | Cd | Cone | Cylinder | Difference | Disc | Doublet | Dvd | Extruded | FresnelLens | Gltf | HeightField | Intersection | Lens | LensArray | Mesh | Mirror | PlacedShape | Polygon | Prescription | Prism | Quad | Revolved | Sphere | ThinLens | Triangle | Union | Parameter
_Item3: TypeAlias = Sequence[_Item4] | _NDArray | Parameter
_Items: TypeAlias = Sequence[_Item3] | Sequence[_Item4] | _NDArray | Parameter
_Item5: TypeAlias = Aperture | BluRay | Box | Cd | Cone | Cylinder | Difference | Disc | Doublet | Dvd | Extruded | FresnelLens | Gltf | HeightField | Intersection | Lens | LensArray | Mesh | Mirror | PlacedShape | Polygon | Prescription | Prism | Quad | Revolved | Sequence[_Item4] | Sphere | ThinLens | Triangle | Union | _NDArray | Parameter
_Fluorescence: TypeAlias = Fluorescence | Parameter
_Visible: TypeAlias = Visibility | Parameter
_Radii: TypeAlias = Sequence[_Radius] | _NDArray | Parameter
_Numbers5: TypeAlias = Sequence[_Number] | _NDArray | Parameter
_Texts: TypeAlias = Sequence[_Text] | _NDArray | Parameter
_Spectrum: TypeAlias = Blackbody | Expr | File | Keys | Line | Rayleigh | Rgb | SmoothKeys | Table | _NDArray | float | str | Parameter
_Polarisation: TypeAlias = LeftCircular | Linear | Literal["LeftCircular"] | Literal["RightCircular"] | RightCircular | Stokes | type[LeftCircular] | type[RightCircular] | Parameter
_Texts1: TypeAlias = Sequence[_Text] | _NDArray | Parameter
_Item6: TypeAlias = Arc | Bezier | Conic | Sequence[_Number] | Spline | _NDArray | Parameter
_Profile1: TypeAlias = Sequence[_Item6] | _NDArray | Parameter
_File: TypeAlias = _PathLike | str | Parameter
_Column: TypeAlias = Expr | Keys | SmoothKeys | float | str | Parameter
_Filter: TypeAlias = BlackmanHarris | Box | Gaussian | Literal["BlackmanHarris"] | Literal["Box"] | Literal["Gaussian"] | Literal["Tent"] | Tent | type[BlackmanHarris] | type[Box] | type[Gaussian] | type[Tent] | Parameter
_Backplate: TypeAlias = Backplate | Parameter
_Tracks: TypeAlias = Circular | Literal["Circular"] | Literal["Straight"] | Straight | type[Circular] | type[Straight] | Parameter
_Profile2: TypeAlias = Blazed | Lamellar | Polyline | Sinusoidal | Table | Trapezoid | _NDArray | Parameter
_File1: TypeAlias = _NDArray | _PathLike | str | Parameter
_Wrap: TypeAlias = Clamp | Literal["Clamp"] | Literal["Mirror"] | Literal["Repeat"] | Mirror | Repeat | type[Clamp] | type[Mirror] | type[Repeat] | Parameter
_Tint: TypeAlias = Expr | Keys | Rgb | Sequence[_Number] | Sequence[_Numbers1] | SmoothKeys | _NDArray | float | Parameter
_Channel: TypeAlias = Alpha | Blue | Direction | Green | Grey | Literal["Alpha"] | Literal["Blue"] | Literal["Direction"] | Literal["Green"] | Literal["Grey"] | Literal["Red"] | Red | type[Alpha] | type[Blue] | type[Direction] | type[Green] | type[Grey] | type[Red] | Parameter
_Record: TypeAlias = Literal["Tm25"] | Literal["Zemax"] | Tm25 | Zemax | type[Tm25] | type[Zemax] | Parameter
_Place: TypeAlias = Place | Parameter
_Numbers8: TypeAlias = Sequence[_Number] | _NDArray | Parameter
_Numbers7: TypeAlias = Sequence[_Numbers8] | _NDArray | Parameter
_Numbers11: TypeAlias = Keys | Sequence[_Number] | Sequence[_Numbers1] | SmoothKeys | _NDArray | float | Parameter
_Numbers10: TypeAlias = Sequence[_Numbers11] | _NDArray | Parameter
_Numbers9: TypeAlias = Sequence[_Numbers10] | _NDArray | Parameter
_Numbers6: TypeAlias = Sequence[_Numbers7] | Sequence[_Numbers9] | _NDArray | Parameter
_Numbers12: TypeAlias = Sequence[_Numbers10] | Sequence[_Numbers8] | _NDArray | Parameter
_Radii1: TypeAlias = Sequence[_Radius] | _NDArray | Parameter
_Numbers14: TypeAlias = Sequence[_Number] | _NDArray | Parameter
_Numbers13: TypeAlias = Sequence[_Numbers14] | _NDArray | Parameter
_Operator: TypeAlias = Aces | AgX | Exposure | Eye | Filmic | Literal["Aces"] | Literal["AgX"] | Literal["Exposure"] | Literal["Eye"] | Literal["Filmic"] | Literal["PbrNeutral"] | PbrNeutral | type[Aces] | type[AgX] | type[Exposure] | type[Eye] | type[Filmic] | type[PbrNeutral] | Parameter
_WhiteBalance: TypeAlias = Auto | Blackbody | Literal["Auto"] | str | type[Auto] | Parameter
_Numbers16: TypeAlias = Sequence[_Numbers14] | _NDArray | Parameter
_Numbers15: TypeAlias = Sequence[_Numbers14] | Sequence[_Numbers16] | _NDArray | Parameter
_Numbers17: TypeAlias = Sequence[_Number] | Sequence[_Numbers14] | _NDArray | Parameter
_Absorption: TypeAlias = Blotch | Checker | Expr | File | Fractal | Gradient | Grid | Image | Keys | Marble | Noise | Rayleigh | Rgb | SmoothKeys | Table | Turbulence | Uniaxial | Wood | _NDArray | float | Parameter
_Phase: TypeAlias = HenyeyGreenstein | Literal["HenyeyGreenstein"] | Literal["Rayleigh"] | Mie | Rayleigh | type[HenyeyGreenstein] | type[Rayleigh] | Parameter
_Rotation: TypeAlias = Drude | Expr | File | Keys | Rayleigh | Rgb | SmoothKeys | Table | _NDArray | float | Parameter
_Hand: TypeAlias = Left | Literal["Left"] | Literal["Right"] | Right | type[Left] | type[Right] | Parameter
_File2: TypeAlias = _PathLike | str | Parameter
_Array: TypeAlias = _ArrayLike | Parameter
_Shape: TypeAlias = Aperture | BluRay | Box | Cd | Cone | Cylinder | Difference | Disc | Doublet | Dvd | Extruded | FresnelLens | Gltf | HeightField | Intersection | Lens | LensArray | Mesh | Mirror | Polygon | Prescription | Prism | Quad | Revolved | Sphere | ThinLens | Triangle | Union | Parameter
_Texts2: TypeAlias = Mapping[str, _Text] | Parameter
_Texts3: TypeAlias = Sequence[_Text] | _NDArray | Parameter
_Via: TypeAlias = Literal["Reflected"] | Literal["Transmitted"] | Order | Reflected | Transmitted | type[Reflected] | type[Transmitted] | Parameter
_Deviation: TypeAlias = Expr | Keys | Literal["Minimum"] | Minimum | SmoothKeys | float | type[Minimum] | Parameter
_Towards: TypeAlias = Keys | Sequence[_Number] | Sequence[_Numbers1] | SmoothKeys | _NDArray | str | Parameter
_Numbers18: TypeAlias = Sequence[_Numbers1] | _NDArray | Parameter
_Numbers20: TypeAlias = Sequence[_Numbers] | _NDArray | Parameter
_Numbers19: TypeAlias = Sequence[_Numbers20] | _NDArray | Parameter
_Surfaces: TypeAlias = Sequence[_Item2] | _NDArray | Parameter
_Files: TypeAlias = Sequence[_File] | _NDArray | Parameter
_Coatings: TypeAlias = Mapping[str, _Lacquer] | Parameter
_Barrel: TypeAlias = bool | str | Parameter
_Integrator: TypeAlias = Auto | Light | Literal["Auto"] | Literal["Light"] | Literal["Path"] | Literal["Vcm"] | Path | Vcm | type[Auto] | type[Light] | type[Path] | type[Vcm] | Parameter
_Numbers21: TypeAlias = Expr | Keys | Sequence[_Number] | Sequence[_Numbers1] | SmoothKeys | _NDArray | float | Parameter
_Numbers22: TypeAlias = Keys | Sequence[_Number] | Sequence[_Numbers1] | SmoothKeys | _NDArray | Parameter
_Items1: TypeAlias = Sequence[_Celsius] | _NDArray | Parameter
_Layout: TypeAlias = Anaglyph | Literal["Anaglyph"] | Literal["MultiView"] | Literal["SideBySide"] | MultiView | SideBySide | type[Anaglyph] | type[MultiView] | type[SideBySide] | Parameter
_Numbers23: TypeAlias = Sequence[_Number] | _NDArray | Parameter
_Side: TypeAlias = Back | Both | Front | Literal["Back"] | Literal["Both"] | Literal["Front"] | type[Back] | type[Both] | type[Front] | Parameter
_Item8: TypeAlias = Order | Parameter
_Item7: TypeAlias = Sequence[_Item8] | _NDArray | Parameter
_Items2: TypeAlias = Sequence[_Item7] | Sequence[_Numbers20] | _NDArray | Parameter
_Item9: TypeAlias = Sequence[_Item8] | Sequence[_Numbers] | _NDArray | Parameter
_Ordinary: TypeAlias = Abbe | Air | Axial | Cauchy | Complex | Expr | File | Graded | Keys | Literal["Luneburg"] | Luneburg | Radial | Rayleigh | Rgb | Sellmeier | SmoothKeys | Spherical | Table | Uniaxial | _NDArray | complex | float | str | type[Luneburg] | Parameter
_Unit: TypeAlias = Centimetre | Literal["Centimetre"] | Literal["Metre"] | Literal["Micrometre"] | Literal["Millimetre"] | Metre | Micrometre | Millimetre | type[Centimetre] | type[Metre] | type[Micrometre] | type[Millimetre] | Parameter
_Camera: TypeAlias = Camera | Parameter
_Film: TypeAlias = Film | Parameter
_Look: TypeAlias = Look | Parameter
_Render: TypeAlias = Render | Parameter
_Animation: TypeAlias = Animation | Parameter
_Environment: TypeAlias = Environment | Overcast | Sky | Parameter
_Item10: TypeAlias = Coated | Conductor | Dielectric | Diffuse | Filter | Grating | Mix | Paint | Pane | Plastic | Polariser | Principled | Sheen | ThinFilm | Translucent | WavePlate | Parameter
_Materials: TypeAlias = Mapping[str, _Item10] | Parameter
_Item12: TypeAlias = Object | Parameter
_Item11: TypeAlias = Sequence[_Item12] | _NDArray | Parameter
_Groups: TypeAlias = Mapping[str, _Item11] | Parameter
_Item13: TypeAlias = Beam | Distant | Laser | Point | RayFile | Spot | Parameter
_Lights: TypeAlias = Sequence[_Item13] | _NDArray | Parameter
_Item14: TypeAlias = Intensity | Irradiance | Spectrometer | Surface | Parameter
_Detectors: TypeAlias = Sequence[_Item14] | _NDArray | Parameter

class ABg(Node):
    """The ABg model.

    Args:
        a: The factor A.
        b: The term B, which sets the width of the peak.
        g: The exponent g: 2 by default.
        aim_at: A ball towards which detectors' paths send an extra ray. It lowers the noise, and changes no
            result."""
    a: Any
    b: Any
    g: Any
    aim_at: Any
    def __init__(self, *, a: _Number | None = None, b: _Number | None = None, g: _Number | None = None, aim_at: _AimAt | None = None) -> None: ...

class Abbe(Node):
    """A model glass, from its index at the d line and its Abbe number."""
    def __init__(self, *items: _Number | _Numbers) -> None: ...

class Aces(Node):
    """The output transform of ACES 1 for sRGB."""
    def __init__(self) -> None: ...

class AgX(Node):
    """AgX, with its base contrast."""
    def __init__(self) -> None: ...

class Air(Node):
    """For a solid, the index of air whose temperature follows a pattern in space.

    Args:
        celsius: The temperature in °C. The air outside all solids is at 20 °C."""
    celsius: Any
    def __init__(self, *, celsius: _Celsius | None = None) -> None: ...

class Alpha(Node):
    """Alpha."""
    def __init__(self) -> None: ...

class Anaglyph(Node):
    """In red and cyan."""
    def __init__(self) -> None: ...

class Animation(Node):
    """The frames of an animation.

    Args:
        frames: The number of frames.
        fps: The frames per second: 24 by default.
        still: The frame that a single image shows: 1 by default."""
    frames: Any
    fps: Any
    still: Any
    def __init__(self, *, frames: _Number | None = None, fps: _Number | None = None, still: _Number | None = None) -> None: ...

class Aperture(Node):
    """A black plate with an opening.

    Args:
        slit: The width and height of a slit, in place of `diameter`.
        outer_diameter: The size of the plate: ten times the opening by default.
        slits: The number of slits, side by side: 1 by default.
        spacing: The distance from the middle of one slit to that of the next.
        blades: The number of blades, which make the hole a regular polygon of the same area. It is round by
            default.
        blade_rotation: The angle by which the blades are turned about the axis, in degrees. At 0 a corner is
            uppermost.
        diffraction: Whether it diffracts light. By default it does.
        diameter: Its clear diameter.
        position: Its front vertex, or the origin of its profile: the origin by default.
        axis: Its optical axis: +z by default."""
    slit: Any
    outer_diameter: Any
    slits: Any
    spacing: Any
    blades: Any
    blade_rotation: Any
    diffraction: Any
    diameter: Any
    position: Any
    axis: Any
    def __init__(self, *, slit: _Numbers | None = None, outer_diameter: _Number | None = None, slits: _Number | None = None, spacing: _Number | None = None, blades: _Number | None = None, blade_rotation: _Number | None = None, diffraction: _Flag | None = None, diameter: _Number | None = None, position: _Numbers1 | None = None, axis: _Numbers1 | None = None) -> None: ...

class Arc(Node):
    """A circular arc.

    Args:
        through: A point on the way.
        to: Its end."""
    through: Any
    to: Any
    def __init__(self, *, through: _Numbers | None = None, to: _Numbers | None = None) -> None: ...

class Auto(Node):
    """The mean colour of the view.

    Or: The one that suits the scene."""
    def __init__(self) -> None: ...

class Axial(Node):
    """For a solid, an index that changes evenly along the z axis of its shape.

    Args:
        n0: The index where z is 0.
        slope: The change of the index at the d line, per unit of length."""
    n0: Any
    slope: Any
    def __init__(self, *, n0: _N0 | None = None, slope: _Number | None = None) -> None: ...

class Back(Node):
    """The back alone."""
    def __init__(self) -> None: ...

class Backplate(Node):
    """A photograph behind the scene, whose height fills the camera's view.

    Args:
        image: A PNG, JPEG, WebP, OpenEXR or Radiance file, or pixels in memory.
        white_luminance: The luminance of its RGB 1. By default it matches the catchers, or else the look."""
    image: Any
    white_luminance: Any
    def __init__(self, image: _Image | None = None, *, white_luminance: _Number | None = None) -> None: ...

class Beam(Node):
    """A beam of straight rays.

    Args:
        name: Its name, by which the `place` of a part refers to it.
        position: The middle of its opening.
        direction: The way that the light travels.
        radius: The radius of a round opening.
        slit: The width and height of a rectangular opening, in place of `radius`.
        up: The direction of the slit's height: +y by default.
        profile: The profile of the beam: `Uniform` by default.
        divergence: The full angle at which it spreads, in degrees: 0 by default.
        diffraction: Whether a `Gaussian` beam spreads by diffraction from its waist, which is at `position`. By
            default it does.
        emission: The emission, as a flux, or as the irradiance in the middle of the opening."""
    name: Any
    position: Any
    direction: Any
    radius: Any
    slit: Any
    up: Any
    profile: Any
    divergence: Any
    diffraction: Any
    emission: Any
    def __init__(self, *, name: _Text | None = None, position: _Numbers1 | None = None, direction: _Numbers1 | None = None, radius: _Number | None = None, slit: _Numbers | None = None, up: _Numbers1 | None = None, profile: _Profile | None = None, divergence: _Number | None = None, diffraction: _Flag | None = None, emission: _Emission | None = None) -> None: ...

class Bezier(Node):
    """A rational quadratic Bézier curve, which can be any conic arc.

    Args:
        control: The point at which the tangents at its ends meet.
        to: Its end.
        weight: The weight of `control`: 1 by default, for a parabola. Less gives an ellipse, and more a
            hyperbola."""
    control: Any
    to: Any
    weight: Any
    def __init__(self, *, control: _Numbers | None = None, to: _Numbers | None = None, weight: _Number | None = None) -> None: ...

class Blackbody(Node):
    """That of a black body, at a temperature in kelvins."""
    def __init__(self, *items: _Number | _Numbers2) -> None: ...

class BlackmanHarris(Node):
    """The Blackman-Harris window."""
    def __init__(self) -> None: ...

class Blazed(Node):
    """A sawtooth.

    Args:
        angle: The blaze angle in degrees.
        depth_nm: The depth, in place of `angle`.
        apex: The angle at the tip of a tooth, in degrees. By default its short side is upright."""
    angle: Any
    depth_nm: Any
    apex: Any
    def __init__(self, *, angle: _Number | None = None, depth_nm: _Number | None = None, apex: _Number | None = None) -> None: ...

class Blotch(Node):
    """Patches of `b`.

    Args:
        a: The texture where the pattern is 0. Where a number is wanted, `a` and `b` may both be left out.
        b: The texture where the pattern is 1.
        size: The size of its features: 1 by default.
        octaves: The number of scales, each half the size of the last.
        swirl: How much the features are stirred: 0 by default.
        seed: Chooses another pattern of the same kind.
        levels: The values of the pattern that count as `a` and `b`: (0, 1) by default.
        space: The space that the pattern is fixed in: `Object` by default.
        transform: The steps that place the pattern."""
    a: Any
    b: Any
    size: Any
    octaves: Any
    swirl: Any
    seed: Any
    levels: Any
    space: Any
    transform: Any
    def __init__(self, *, a: _A | None = None, b: _A | None = None, size: _Numbers3 | None = None, octaves: _Number | None = None, swirl: _Number | None = None, seed: _Number | None = None, levels: _Numbers | None = None, space: _Space | None = None, transform: _Transform | None = None) -> None: ...

class BluRay(Node):
    """A Blu-ray disc.

    Args:
        roughness: The roughness of its tracks: 0.01 by default.
        lacquer: Thin films on it.
        buried: Whether its tracks lie at their true depth, which is slower. By default they do not."""
    roughness: Any
    lacquer: Any
    buried: Any
    def __init__(self, *, roughness: _Celsius | None = None, lacquer: _Lacquer | None = None, buried: _Flag | None = None) -> None: ...

class Blue(Node):
    """Blue."""
    def __init__(self) -> None: ...

class Both(Node):
    """The front and the back."""
    def __init__(self) -> None: ...

class Box(Node):
    """Even over the pixel.

    Or: A box along the axes.

    Args:
        min: Its least corner.
        max: Its greatest corner."""
    min: Any
    max: Any
    def __init__(self, *, min: _Numbers1 | None = None, max: _Numbers1 | None = None) -> None: ...

class Camera(Node):
    """A camera. It is a pinhole, unless it has an aperture, a lens or an orthographic height.

    Args:
        position: Where it is.
        look_at: The point in the middle of its image: the origin by default.
        up: The direction that is up in its image: +y by default.
        transform: Steps that then move it.
        fov: The vertical field of view in degrees: 40 by default.
        focal_length_mm: The focal length, in place of `fov`.
        sensor_height_mm: The height of the sensor: 24 by default, or what suits the fields of a Zemax file.
        orthographic_height: The height of the view of an orthographic camera.
        shift: How far its picture is shifted from the lens's axis, to the right and up, in heights of the
            picture.
        f_number: The focal length over the diameter of the aperture.
        aperture: The diameter of the aperture, in place of `f_number`.
        focus_distance: The distance that is in focus: that of `look_at` by default.
        blades: The number of the iris's blades. It is round by default.
        blade_rotation: The angle by which the blades are turned, in degrees.
        diffraction: Whether its aperture, or the stop of its lens, diffracts. By default it does.
        lens: A real lens: a table of its surfaces from the front, a Zemax file, or a `Prescription`.
        ghosts: Whether the picture shows the ghosts and the flare of that lens. By default it does not.
        paths: A filter on the paths that its picture shows, such as "R lens/4, R lens/2".
        stereo: Makes it a stereo pair.
        shutter: How long the shutter is open, in seconds.
        shutter_curve: The weight of each instant of the exposure: `Even` by default.
        polariser: The angle of a linear polariser before it, in degrees."""
    position: Any
    look_at: Any
    up: Any
    transform: Any
    fov: Any
    focal_length_mm: Any
    sensor_height_mm: Any
    orthographic_height: Any
    shift: Any
    f_number: Any
    aperture: Any
    focus_distance: Any
    blades: Any
    blade_rotation: Any
    diffraction: Any
    lens: Any
    ghosts: Any
    paths: Any
    stereo: Any
    shutter: Any
    shutter_curve: Any
    polariser: Any
    def __init__(self, *, position: _Numbers1 | None = None, look_at: _Numbers1 | None = None, up: _Numbers1 | None = None, transform: _Transform | None = None, fov: _Number | None = None, focal_length_mm: _Number | None = None, sensor_height_mm: _Number | None = None, orthographic_height: _Number | None = None, shift: _Numbers | None = None, f_number: _Number | None = None, aperture: _Number | None = None, focus_distance: _Number | None = None, blades: _Number | None = None, blade_rotation: _Number | None = None, diffraction: _Flag | None = None, lens: _Lens | None = None, ghosts: _Flag | None = None, paths: _Text | None = None, stereo: _Stereo | None = None, shutter: _Number | None = None, shutter_curve: _ShutterCurve | None = None, polariser: _Number | None = None) -> None: ...

class Cauchy(Node):
    """Cauchy's formula.

    Args:
        a: The constant term.
        b: The term in µm²: 0 by default.
        c: The term in µm⁴: 0 by default.
        range_nm: The wavelengths beyond which the formula is not followed."""
    a: Any
    b: Any
    c: Any
    range_nm: Any
    def __init__(self, *, a: _Number | None = None, b: _Number | None = None, c: _Number | None = None, range_nm: _Numbers | None = None) -> None: ...

class Cd(Node):
    """A compact disc.

    Args:
        roughness: The roughness of its tracks: 0.01 by default.
        lacquer: Thin films on it.
        buried: Whether its tracks lie at their true depth, which is slower. By default they do not."""
    roughness: Any
    lacquer: Any
    buried: Any
    def __init__(self, *, roughness: _Celsius | None = None, lacquer: _Lacquer | None = None, buried: _Flag | None = None) -> None: ...

class Centimetre(Node):
    """0.01 m."""
    def __init__(self) -> None: ...

class Checker(Node):
    """Squares or cubes.

    Args:
        a: The texture where the pattern is 0. Where a number is wanted, `a` and `b` may both be left out.
        b: The texture where the pattern is 1.
        count: The number of squares in texture coordinates: 8 each way by default.
        size: The size of solid cubes, in place of `count`.
        levels: The values of the pattern that count as `a` and `b`: (0, 1) by default.
        space: The space that the pattern is fixed in: `Object` by default.
        transform: The steps that place the pattern."""
    a: Any
    b: Any
    count: Any
    size: Any
    levels: Any
    space: Any
    transform: Any
    def __init__(self, *, a: _A | None = None, b: _A | None = None, count: _Numbers4 | None = None, size: _Numbers3 | None = None, levels: _Numbers | None = None, space: _Space | None = None, transform: _Transform | None = None) -> None: ...

class Circular(Node):
    """In circles, as on an optical disc."""
    def __init__(self) -> None: ...

class Clamp(Node):
    """The pixels at the image's edge continue outwards."""
    def __init__(self) -> None: ...

class Coated(Node):
    """A clear or tinted coat over another material.

    Args:
        base: The opaque material under it.
        ior: Its index: 1.5 by default.
        roughness: The GGX alpha of its surface: 0 by default.
        transmittance: The fraction of the light that gets down through it and up again at normal incidence: 1 by
            default.
        coating: Thin films on its surface.
        darkens: Whether its reflections darken a `Diffuse` base, as they do by default. If not, the base is
            lightened to make up for them.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    base: Any
    ior: Any
    roughness: Any
    transmittance: Any
    coating: Any
    darkens: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, base: _Base | None = None, ior: _N0 | None = None, roughness: _Celsius | None = None, transmittance: _Transmittance | None = None, coating: _Lacquer | None = None, darkens: _Flag | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class Complex(Node):
    """n and k.

    Args:
        n: The real part.
        k: The extinction coefficient: 0 by default."""
    n: Any
    k: Any
    def __init__(self, *, n: _N1 | None = None, k: _N1 | None = None) -> None: ...

class Conductor(Node):
    """A metal.

    Args:
        ior: Its complex index.
        reflectance: Its reflectance at normal incidence, in place of `ior`.
        roughness: Its GGX alpha: 0 by default.
        anisotropy: How much smoother it is along its scratches than across them, from 0 to 1: 0 by default.
        angle: The angle of those scratches from the direction of u, in degrees: 0 by default.
        coating: Thin films on it.
        scatter: The scatter of its polished surface.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    ior: Any
    reflectance: Any
    roughness: Any
    anisotropy: Any
    angle: Any
    coating: Any
    scatter: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, ior: _N0 | None = None, reflectance: _Transmittance | None = None, roughness: _Celsius | None = None, anisotropy: _Celsius | None = None, angle: _Celsius | None = None, coating: _Lacquer | None = None, scatter: _Scatter | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class Cone(Node):
    """A cone or a frustum.

    Args:
        base: The centre of one end: the origin by default.
        top: The centre of the other end: 1 above `base` by default.
        base_radius: The radius at `base`: 1 by default.
        top_radius: The radius at `top`: 0 by default.
        capped: Whether its ends are closed, as they are by default."""
    base: Any
    top: Any
    base_radius: Any
    top_radius: Any
    capped: Any
    def __init__(self, *, base: _Numbers1 | None = None, top: _Numbers1 | None = None, base_radius: _Number | None = None, top_radius: _Number | None = None, capped: _Flag | None = None) -> None: ...

class Conic(Node):
    """A part of a conic whose axis is that of the second coordinate.

    Args:
        to: The first coordinate of its end. The second follows from the sag.
        radius: Its radius of curvature at the vertex.
        conic: Its conic constant: 0 by default, and -1 for a parabola."""
    to: Any
    radius: Any
    conic: Any
    def __init__(self, *, to: _Number | None = None, radius: _Radius | None = None, conic: _Number | None = None) -> None: ...

class Cylinder(Node):
    """A cylinder.

    Args:
        base: The centre of one end: the origin by default.
        top: The centre of the other end: 1 above `base` by default.
        radius: Its radius: 1 by default.
        capped: Whether its ends are closed, as they are by default."""
    base: Any
    top: Any
    radius: Any
    capped: Any
    def __init__(self, *, base: _Numbers1 | None = None, top: _Numbers1 | None = None, radius: _Number | None = None, capped: _Flag | None = None) -> None: ...

class Dielectric(Node):
    """Glass, water, a crystal or anything else that fills a solid.

    Args:
        ior: Its index: 1.5 by default.
        roughness: The GGX alpha of its surface: 0 by default.
        priority: Where solids overlap, the one with the highest priority fills the space. It is 0 by default.
        interior: What absorbs and scatters within it.
        coating: Thin films on its surface.
        scatter: The scatter of its polished surface.
        transmission: A factor on the light that crosses its surface: 1 by default.
        dry: Whether there is air between it and what it rests on. By default they are in optical contact.
        optic_axis: The optic axis, which makes it a birefringent crystal.
        overlap: How far apart a crystal's two rays may be and still interfere: 0.1 mm by default.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    ior: Any
    roughness: Any
    priority: Any
    interior: Any
    coating: Any
    scatter: Any
    transmission: Any
    dry: Any
    optic_axis: Any
    overlap: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, ior: _N0 | None = None, roughness: _Celsius | None = None, priority: _Number | None = None, interior: _Interior | None = None, coating: _Lacquer | None = None, scatter: _Scatter | None = None, transmission: _Transmittance | None = None, dry: _Flag | None = None, optic_axis: _Numbers1 | None = None, overlap: _Number | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class Difference(Node):
    """What is in the first of some solids, and in none of the rest."""
    def __init__(self, *items: _Item5 | _Items) -> None: ...

class Diffuse(Node):
    """A matt surface.

    Args:
        reflectance: The fraction of the light that it reflects: 0.5 by default.
        roughness: From 0, which is Lambertian and the default, to 1 for a surface as rough as the moon's.
        fluorescence: A dye in it, which takes its share of the light before the rest is reflected.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    reflectance: Any
    roughness: Any
    fluorescence: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, reflectance: _Transmittance | None = None, roughness: _Celsius | None = None, fluorescence: _Fluorescence | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class Direction(Node):
    """The angle of the direction in red and green, as in a flow map: from 0 at -180° to 1 at 180°."""
    def __init__(self) -> None: ...

class Disc(Node):
    """A disc or a ring.

    Args:
        center: Its centre: the origin by default.
        normal: The direction of its front: +y by default.
        radius: Its radius: 1 by default.
        inner_radius: The radius of its hole: 0 by default."""
    center: Any
    normal: Any
    radius: Any
    inner_radius: Any
    def __init__(self, *, center: _Numbers1 | None = None, normal: _Numbers1 | None = None, radius: _Number | None = None, inner_radius: _Number | None = None) -> None: ...

class Distant(Node):
    """A light from far away, like the sun.

    Args:
        direction: The way that the light travels.
        angular_diameter: The angular size of the light in degrees: 0 by default.
        emission: The emission, as an irradiance or, if the light has a size, a radiance.
        visible: The kinds of ray that see it, and whether it casts shadows."""
    direction: Any
    angular_diameter: Any
    emission: Any
    visible: Any
    def __init__(self, *, direction: _Numbers1 | None = None, angular_diameter: _Number | None = None, emission: _Emission | None = None, visible: _Visible | None = None) -> None: ...

class Doublet(Node):
    """Two cemented lenses.

    Args:
        radii: The radii of its three surfaces, from the front.
        thicknesses: The thicknesses of its lenses on the axis.
        conics: The conic constants of its surfaces: 0 by default.
        materials: The names of the materials of its lenses.
        diameter: Its clear diameter.
        position: Its front vertex, or the origin of its profile: the origin by default.
        axis: Its optical axis: +z by default."""
    radii: Any
    thicknesses: Any
    conics: Any
    materials: Any
    diameter: Any
    position: Any
    axis: Any
    def __init__(self, *, radii: _Radii | None = None, thicknesses: _Numbers | None = None, conics: _Numbers5 | None = None, materials: _Texts | None = None, diameter: _Number | None = None, position: _Numbers1 | None = None, axis: _Numbers1 | None = None) -> None: ...

class Drude(Node):
    """Drude's equation.

    Args:
        sodium: The rotatory power at the sodium D line.
        resonance_nm: The wavelength of the resonance: 0 by default."""
    sodium: Any
    resonance_nm: Any
    def __init__(self, *, sodium: _Number | None = None, resonance_nm: _Number | None = None) -> None: ...

class Dvd(Node):
    """A DVD.

    Args:
        roughness: The roughness of its tracks: 0.01 by default.
        lacquer: Thin films on it.
        buried: Whether its tracks lie at their true depth, which is slower. By default they do not."""
    roughness: Any
    lacquer: Any
    buried: Any
    def __init__(self, *, roughness: _Celsius | None = None, lacquer: _Lacquer | None = None, buried: _Flag | None = None) -> None: ...

class Emission(Node):
    """The light that a lamp, an object or the environment gives off. It has one strength, of those that suit its
    light.

    Args:
        spectrum: The shape of the spectrum: D65 by default. With no strength, it is itself a spectral radiance.
        light_group: The name of the layer that this light gets.
        polarisation: The state of polarisation. The light is unpolarised by default.
        luminance: The strength in cd/m².
        radiance: The strength in W/m²/sr.
        flux: The strength in lumens.
        power: The strength in watts.
        texture: For an object, a factor on the light over its surface.
        intensity: The strength in candelas.
        radiant_intensity: The strength in W/sr.
        illuminance: The strength in lux.
        irradiance: The strength in W/m²."""
    spectrum: Any
    light_group: Any
    polarisation: Any
    luminance: Any
    radiance: Any
    flux: Any
    power: Any
    texture: Any
    intensity: Any
    radiant_intensity: Any
    illuminance: Any
    irradiance: Any
    def __init__(self, *, spectrum: _Spectrum | None = None, light_group: _Text | None = None, polarisation: _Polarisation | None = None, luminance: _Number | None = None, radiance: _Number | None = None, flux: _Number | None = None, power: _Number | None = None, texture: _Transmittance | None = None, intensity: _Number | None = None, radiant_intensity: _Number | None = None, illuminance: _Number | None = None, irradiance: _Number | None = None) -> None: ...

class Environment(Node):
    """An environment from a latitude-longitude image, whose top is +y and whose middle is -z.

    Or: The light that a lamp, an object or the environment gives off. It has one strength, of those that suit its
    light.

    Args:
        image: An OpenEXR or Radiance file, or pixels in memory.
        rotation: The angle by which it is turned about y, in degrees.
        white_luminance: The luminance of RGB 1: by default the file's own, or else 100 cd/m².
        illuminance: In place of `white_luminance`, the lux that it puts on open, level ground.
        light_group: The name of the layer that this light gets.
        visible: The kinds of ray that see it, and whether it casts shadows.
        spectrum: The shape of the spectrum: D65 by default. With no strength, it is itself a spectral radiance.
        polarisation: The state of polarisation. The light is unpolarised by default.
        luminance: The strength in cd/m².
        radiance: The strength in W/m²/sr.
        irradiance: The strength in W/m²."""
    image: Any
    rotation: Any
    white_luminance: Any
    illuminance: Any
    light_group: Any
    visible: Any
    spectrum: Any
    polarisation: Any
    luminance: Any
    radiance: Any
    irradiance: Any
    def __init__(self, *, image: _Image | None = None, rotation: _Number | None = None, white_luminance: _Number | None = None, illuminance: _Number | None = None, light_group: _Text | None = None, visible: _Visible | None = None, spectrum: _Spectrum | None = None, polarisation: _Polarisation | None = None, luminance: _Number | None = None, radiance: _Number | None = None, irradiance: _Number | None = None) -> None: ...

class Even(Node):
    """All instants count alike."""
    def __init__(self) -> None: ...

class Exposure(Node):
    """A linear scale, clipped at white."""
    def __init__(self) -> None: ...

class Expr(Node):
    """A formula of the scene's parameters, such as `"25.4 / 2 * cos(tilt)"`. Its angles are in degrees."""
    def __init__(self, *items: _Text | _Texts1) -> None: ...

class Extruded(Node):
    """A profile that is drawn out along an axis.

    Args:
        profile: Its steps. Each point is an x and a y.
        length: Its length, half of which lies on each side of `position`.
        position: Its front vertex, or the origin of its profile: the origin by default.
        axis: Its optical axis: +z by default."""
    profile: Any
    length: Any
    position: Any
    axis: Any
    def __init__(self, *, profile: _Profile1 | None = None, length: _Number | None = None, position: _Numbers1 | None = None, axis: _Numbers1 | None = None) -> None: ...

class Eye(Node):
    """What a person would see there."""
    def __init__(self) -> None: ...

class File(Node):
    """A column of a table in a file.

    Or: A table, a file of the refractiveindex.info database or a glass catalogue.

    Args:
        path: The file.
        column: The column, in a table of several.
        name: The glass, in a catalogue of several."""
    path: Any
    column: Any
    name: Any
    def __init__(self, path: _File | None = None, *, column: _Column | None = None, name: _Column | None = None) -> None: ...

class Film(Node):
    """The image that the camera makes.

    Args:
        size: The width and height in pixels: (640, 480) by default.
        filter: The pixel filter: `Box` by default.
        transparent: Whether the environment is left out where it is seen directly. By default it is if there is a
            catcher or a backplate.
        backplate: A photograph behind the scene."""
    size: Any
    filter: Any
    transparent: Any
    backplate: Any
    def __init__(self, *, size: _Numbers | None = None, filter: _Filter | None = None, transparent: _Flag | None = None, backplate: _Backplate | None = None) -> None: ...

class Filmic(Node):
    """A curve of luminance with a shoulder, which keeps hues."""
    def __init__(self) -> None: ...

class Filter(Node):
    """A sheet that only absorbs.

    Args:
        transmission: The fraction of the light that passes.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    transmission: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, transmission: _Transmittance | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class Flat(Node):
    """A plane."""
    def __init__(self) -> None: ...

class Fluorescence(Node):
    """A dye or a phosphor, which gives off at longer wavelengths some of the light that it absorbs.

    Args:
        absorption: What it absorbs: a coefficient per unit of length in a solid, and a fraction of the light on a
            surface.
        emission: The shape of the spectrum that it gives off, as power per nanometre.
        quantum_yield: The photons that it gives off for each that it absorbs: 1 by default.
        donaldson: In place of all those, for a surface, a file with its measured Donaldson matrix."""
    absorption: Any
    emission: Any
    quantum_yield: Any
    donaldson: Any
    def __init__(self, *, absorption: _N1 | None = None, emission: _Spectrum | None = None, quantum_yield: _Number | None = None, donaldson: _File | None = None) -> None: ...

class Fractal(Node):
    """Hills.

    Args:
        a: The texture where the pattern is 0. Where a number is wanted, `a` and `b` may both be left out.
        b: The texture where the pattern is 1.
        size: The size of its features: 1 by default.
        octaves: The number of scales, each half the size of the last.
        gain: For `Fractal`, the strength of each octave over that of the last: 0.5 by default.
        swirl: How much the features are stirred: 0 by default.
        seed: Chooses another pattern of the same kind.
        levels: The values of the pattern that count as `a` and `b`: (0, 1) by default.
        space: The space that the pattern is fixed in: `Object` by default.
        transform: The steps that place the pattern."""
    a: Any
    b: Any
    size: Any
    octaves: Any
    gain: Any
    swirl: Any
    seed: Any
    levels: Any
    space: Any
    transform: Any
    def __init__(self, *, a: _A | None = None, b: _A | None = None, size: _Numbers3 | None = None, octaves: _Number | None = None, gain: _Number | None = None, swirl: _Number | None = None, seed: _Number | None = None, levels: _Numbers | None = None, space: _Space | None = None, transform: _Transform | None = None) -> None: ...

class FresnelLens(Node):
    """A Fresnel lens.

    Args:
        focal_length: The distance from its back to the focus.
        design_ior: The refractive index that the facets are cut for.
        pitch: The width of a facet.
        thickness: Its thickness at the tips of the facets.
        diameter: Its clear diameter.
        position: Its front vertex, or the origin of its profile: the origin by default.
        axis: Its optical axis: +z by default."""
    focal_length: Any
    design_ior: Any
    pitch: Any
    thickness: Any
    diameter: Any
    position: Any
    axis: Any
    def __init__(self, *, focal_length: _Number | None = None, design_ior: _Number | None = None, pitch: _Number | None = None, thickness: _Number | None = None, diameter: _Number | None = None, position: _Numbers1 | None = None, axis: _Numbers1 | None = None) -> None: ...

class Front(Node):
    """The front alone."""
    def __init__(self) -> None: ...

class Gaussian(Node):
    """A Gaussian.

    Or: The irradiance is a Gaussian that falls to 1/e² of its peak at the beam's radius."""
    def __init__(self) -> None: ...

class Gltf(Node):
    """A glTF model, with its materials and lights.

    Args:
        file: A `.gltf` or `.glb` file.
        light_group: The name of the layer that its light gets.
        lights: Whether its punctual lights are used, as they are by default.
        white_luminance: The luminance of an emissive strength of 1: that of RGB 1 in the scene's environment map,
            or else 1 cd/m².
        replace_materials: Whether the scene's materials replace those of the model that have their names. By
            default they do not.
        variant: The name of one of its variants of materials.
        time: The time in its animation, in seconds, which keyframes play. By default it is at rest.
        animation: The name of the one animation that `time` is in. By default it is in all."""
    file: Any
    light_group: Any
    lights: Any
    white_luminance: Any
    replace_materials: Any
    variant: Any
    time: Any
    animation: Any
    def __init__(self, file: _File | None = None, *, light_group: _Text | None = None, lights: _Flag | None = None, white_luminance: _Number | None = None, replace_materials: _Flag | None = None, variant: _Text | None = None, time: _Number | None = None, animation: _Text | None = None) -> None: ...

class Graded(Node):
    """For a solid, an index that follows a pattern in space.

    Args:
        index: The index."""
    index: Any
    def __init__(self, *, index: _Celsius | None = None) -> None: ...

class Gradient(Node):
    """A ramp between two points.

    Args:
        a: The texture where the pattern is 0. Where a number is wanted, `a` and `b` may both be left out.
        b: The texture where the pattern is 1.
        from_: The point where it is 0.
        to: The point where it is 1.
        levels: The values of the pattern that count as `a` and `b`: (0, 1) by default.
        space: The space that the pattern is fixed in: `Object` by default.
        transform: The steps that place the pattern."""
    a: Any
    b: Any
    from_: Any
    to: Any
    levels: Any
    space: Any
    transform: Any
    def __init__(self, *, a: _A | None = None, b: _A | None = None, from_: _Numbers1 | None = None, to: _Numbers1 | None = None, levels: _Numbers | None = None, space: _Space | None = None, transform: _Transform | None = None) -> None: ...

class Grating(Node):
    """A diffraction grating.

    Args:
        pitch_nm: The distance from one groove to the next.
        tracks: How the grooves lie: `Straight` by default.
        profile: The shape of the grooves: a sinusoid by default.
        ior: The index of what they are cut in: aluminium by default.
        transmits: Whether light passes through it. By default it does if `ior` is clear.
        roughness: The roughness that blurs the orders: 0 by default.
        cover: The index of a clear layer over the grooves.
        coating: Thin films on the cover, or else on the grooves.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    pitch_nm: Any
    tracks: Any
    profile: Any
    ior: Any
    transmits: Any
    roughness: Any
    cover: Any
    coating: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, pitch_nm: _Number | None = None, tracks: _Tracks | None = None, profile: _Profile2 | None = None, ior: _N0 | None = None, transmits: _Flag | None = None, roughness: _Celsius | None = None, cover: _N0 | None = None, coating: _Lacquer | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class Green(Node):
    """Green."""
    def __init__(self) -> None: ...

class Grey(Node):
    """The luminance."""
    def __init__(self) -> None: ...

class Grid(Node):
    """A box of values.

    Args:
        a: The texture where the pattern is 0. Where a number is wanted, `a` and `b` may both be left out.
        b: The texture where the pattern is 1.
        file: A NumPy `.npy` or Mitsuba `.vol` file, or values in memory.
        min: The box's least corner.
        max: The box's greatest corner.
        levels: The values of the pattern that count as `a` and `b`: (0, 1) by default.
        space: The space that the pattern is fixed in: `Object` by default.
        transform: The steps that place the pattern."""
    a: Any
    b: Any
    file: Any
    min: Any
    max: Any
    levels: Any
    space: Any
    transform: Any
    def __init__(self, *, a: _A | None = None, b: _A | None = None, file: _File1 | None = None, min: _Numbers1 | None = None, max: _Numbers1 | None = None, levels: _Numbers | None = None, space: _Space | None = None, transform: _Transform | None = None) -> None: ...

class HarveyShack(Node):
    """The Harvey-Shack model.

    Args:
        b0: Its value in the specular direction.
        l: The shoulder, in radians: 0.01 by default.
        s: The slope, which is negative: -2 by default.
        aim_at: A ball towards which detectors' paths send an extra ray. It lowers the noise, and changes no
            result."""
    b0: Any
    l: Any
    s: Any
    aim_at: Any
    def __init__(self, *, b0: _Number | None = None, l: _Number | None = None, s: _Number | None = None, aim_at: _AimAt | None = None) -> None: ...

class HeightField(Node):
    """A surface whose height is a texture.

    Args:
        height: The height at each point.
        size: Its extent along x and z: (1, 1) by default.
        cells: The number of cells each way: 256 by default, or two for each pixel of an image.
        depth: Makes it a solid that reaches this far below y = 0.
        smooth: Whether it is shaded smoothly, as it is by default."""
    height: Any
    size: Any
    cells: Any
    depth: Any
    smooth: Any
    def __init__(self, *, height: _Celsius | None = None, size: _Numbers | None = None, cells: _Numbers4 | None = None, depth: _Number | None = None, smooth: _Flag | None = None) -> None: ...

class HenyeyGreenstein(Node):
    """That of Henyey and Greenstein, with the medium's `anisotropy`."""
    def __init__(self) -> None: ...

class Image(Node):
    """An image whose colours become spectra, as those of `Rgb` do.

    Or: One channel of an image.

    Or: An image of normals in tangent space, with red along u and green along v.

    Args:
        file: A PNG, JPEG, WebP, TGA, OpenEXR or Radiance file, or pixels in memory.
        repeat: How often the image fits into the unit square: once by default.
        offset: Where its bottom left corner is.
        rotation: The angle by which it is turned, in degrees.
        shear: How far it is slanted after that: this times its v is added to its u.
        nearest: Whether each pixel is a flat square. By default they are interpolated.
        wrap: How it continues beyond its edge: `Repeat` by default.
        srgb: Whether a PNG or JPEG is decoded as sRGB. By default a colour is in the space that its file states.
        tint: A factor on its colours.
        a: The texture where the channel is 0. Where a number is wanted, `a` and `b` may both be left out.
        b: The texture where the channel is 1.
        levels: The values of the channel that count as `a` and `b`: (0, 1) by default.
        channel: The channel: `Grey` by default, or for an opacity `Alpha` if there is one.
        strength: A factor on the tilt of the normals: 1 by default.
        invert_green: Whether green points against v, as in DirectX. By default it does not."""
    file: Any
    repeat: Any
    offset: Any
    rotation: Any
    shear: Any
    nearest: Any
    wrap: Any
    srgb: Any
    tint: Any
    a: Any
    b: Any
    levels: Any
    channel: Any
    strength: Any
    invert_green: Any
    def __init__(self, file: _Image | None = None, *, repeat: _Numbers4 | None = None, offset: _Numbers4 | None = None, rotation: _Number | None = None, shear: _Number | None = None, nearest: _Flag | None = None, wrap: _Wrap | None = None, srgb: _Flag | None = None, tint: _Tint | None = None, a: _A | None = None, b: _A | None = None, levels: _Numbers | None = None, channel: _Channel | None = None, strength: _Number | None = None, invert_green: _Flag | None = None) -> None: ...

class Intensity(Node):
    """The intensity of all the light that leaves the scene, against its direction.

    Args:
        name: Its name, which goes into the names of its files.
        axis: The nadir of its files, from which the angle γ is measured: -y by default.
        c0: A direction in its C0 plane: +x by default, or +y if the axis is near x.
        planes: The number of C planes: 24 by default. It is a multiple of 4, or 1 for the mean of all.
        step: The step of γ in degrees, which must divide 90: 1 by default.
        paths: A filter on the paths that it counts, such as "R lens/4, R lens/2".
        record: The format of a ray file in which it records the light that arrives.
        rays: The most rays in that file: 100,000 by default."""
    name: Any
    axis: Any
    c0: Any
    planes: Any
    step: Any
    paths: Any
    record: Any
    rays: Any
    def __init__(self, *, name: _Text | None = None, axis: _Numbers1 | None = None, c0: _Numbers1 | None = None, planes: _Number | None = None, step: _Number | None = None, paths: _Text | None = None, record: _Record | None = None, rays: _Number | None = None) -> None: ...

class Intersection(Node):
    """What is in all of some solids."""
    def __init__(self, *items: _Item5 | _Items) -> None: ...

class Irradiance(Node):
    """A map of irradiance.

    Args:
        name: Its name, which goes into the names of its files.
        position: Its middle.
        facing: Its normal.
        place: Its place on a beam, in place of `position` and `facing`.
        up: The direction of its height: +y by default.
        size: Its width and height.
        pixels: The columns and rows of its map: 128 along the longer side by default.
        fibre_mode_diameter: The mode field diameter of a single-mode fibre that ends in its middle, for the
            coupling of a `Laser`.
        paths: A filter on the paths that it counts, such as "R lens/4, R lens/2".
        record: The format of a ray file in which it records the light that arrives.
        rays: The most rays in that file: 100,000 by default."""
    name: Any
    position: Any
    facing: Any
    place: Any
    up: Any
    size: Any
    pixels: Any
    fibre_mode_diameter: Any
    paths: Any
    record: Any
    rays: Any
    def __init__(self, *, name: _Text | None = None, position: _Numbers1 | None = None, facing: _Numbers1 | None = None, place: _Place | None = None, up: _Numbers1 | None = None, size: _Numbers | None = None, pixels: _Numbers | None = None, fibre_mode_diameter: _Number | None = None, paths: _Text | None = None, record: _Record | None = None, rays: _Number | None = None) -> None: ...

class Keys(Node):
    """Keyframes, with straight lines between them."""
    def __init__(self, *items: _Numbers12 | _Numbers6) -> None: ...

class Lamellar(Node):
    """Rectangular grooves.

    Args:
        width_nm: The width of a groove: half the pitch by default.
        depth_nm: The depth of a groove."""
    width_nm: Any
    depth_nm: Any
    def __init__(self, *, width_nm: _Number | None = None, depth_nm: _Number | None = None) -> None: ...

class Laser(Node):
    """A coherent Gaussian beam, which diffracts and interferes.

    Args:
        name: Its name, by which the `place` of a part refers to it.
        position: The middle of its waist, where the light starts.
        direction: The way that the light travels.
        wavelength_nm: Its wavelength.
        waist_radius: The radius at which the irradiance of its waist falls to 1/e².
        power: Its power in watts.
        linewidth_nm: The full width at half maximum of its line, which is Lorentzian: 0 by default.
        coherence_length: In place of `linewidth_nm`, the difference of paths at which the visibility of fringes
            falls to 1/e.
        polarisation: Its state of polarisation: `Linear(0)` by default, which is horizontal.
        up: The direction that is vertical for its polarisation: +y by default.
        m_squared: Its beam quality M², by which it spreads more than a Gaussian mode: 1 by default.
        light_group: The name of the layer that this light gets."""
    name: Any
    position: Any
    direction: Any
    wavelength_nm: Any
    waist_radius: Any
    power: Any
    linewidth_nm: Any
    coherence_length: Any
    polarisation: Any
    up: Any
    m_squared: Any
    light_group: Any
    def __init__(self, *, name: _Text | None = None, position: _Numbers1 | None = None, direction: _Numbers1 | None = None, wavelength_nm: _Number | None = None, waist_radius: _Number | None = None, power: _Number | None = None, linewidth_nm: _Number | None = None, coherence_length: _Number | None = None, polarisation: _Polarisation | None = None, up: _Numbers1 | None = None, m_squared: _Number | None = None, light_group: _Text | None = None) -> None: ...

class Layer(Node):
    """Several periods of a multilayer.

    Or: One thin film.

    Args:
        repeat: The number of periods.
        layers: The layers of one period.
        ior: Its refractive index.
        thickness_nm: Its thickness.
        incoherent: Whether it is too thick for its two faces to interfere. By default they do."""
    repeat: Any
    layers: Any
    ior: Any
    thickness_nm: Any
    incoherent: Any
    def __init__(self, *, repeat: _Number | None = None, layers: _Lacquer | None = None, ior: _N0 | None = None, thickness_nm: _Celsius | None = None, incoherent: _Flag | None = None) -> None: ...

class Left(Node):
    """Laevorotatory."""
    def __init__(self) -> None: ...

class LeftCircular(Node):
    """Left-handed circular."""
    def __init__(self) -> None: ...

class Lens(Node):
    """A lens.

    Args:
        radii: The radii of its front and its back.
        thickness: Its thickness on the axis.
        conics: The conic constants of its surfaces: 0 by default.
        aspheric: The even terms of the two sags, from r⁴ up.
        radii_x: The radii along x, which make toroids of the surfaces. `Flat` makes a cylinder.
        size: The width and height of a rectangular lens, in place of `diameter`.
        diameter: Its clear diameter.
        position: Its front vertex, or the origin of its profile: the origin by default.
        axis: Its optical axis: +z by default."""
    radii: Any
    thickness: Any
    conics: Any
    aspheric: Any
    radii_x: Any
    size: Any
    diameter: Any
    position: Any
    axis: Any
    def __init__(self, *, radii: _Radii1 | None = None, thickness: _Number | None = None, conics: _Numbers | None = None, aspheric: _Numbers13 | None = None, radii_x: _Radii1 | None = None, size: _Numbers | None = None, diameter: _Number | None = None, position: _Numbers1 | None = None, axis: _Numbers1 | None = None) -> None: ...

class LensArray(Node):
    """An array of lenslets.

    Args:
        radii: The radii of each lenslet's front and back.
        thickness: Its thickness on a lenslet's axis.
        conics: The conic constants of the two surfaces: 0 by default.
        aspheric: The even terms of the two sags, from r⁴ up.
        radii_x: The radii along x, if they are not those of `radii`. `Flat` makes cylindrical lenslets.
        pitch: The distance between the centres of the lenslets.
        count: The numbers of columns and of rows.
        hexagonal: Whether the lenslets are hexagons. By default they are rectangles.
        position: Its front vertex, or the origin of its profile: the origin by default.
        axis: Its optical axis: +z by default."""
    radii: Any
    thickness: Any
    conics: Any
    aspheric: Any
    radii_x: Any
    pitch: Any
    count: Any
    hexagonal: Any
    position: Any
    axis: Any
    def __init__(self, *, radii: _Radii1 | None = None, thickness: _Number | None = None, conics: _Numbers | None = None, aspheric: _Numbers13 | None = None, radii_x: _Radii1 | None = None, pitch: _Numbers4 | None = None, count: _Numbers4 | None = None, hexagonal: _Flag | None = None, position: _Numbers1 | None = None, axis: _Numbers1 | None = None) -> None: ...

class Light(Node):
    """Light tracing."""
    def __init__(self) -> None: ...

class Line(Node):
    """One spectral line, at a wavelength in nanometres."""
    def __init__(self, *items: _Number | _Numbers2) -> None: ...

class Linear(Node):
    """Linear, at an angle in degrees."""
    def __init__(self, *items: _Number | _Numbers2) -> None: ...

class Look(Node):
    """How the picture is shown in its PNG and in the viewer. Its EXR stays as it is.

    Args:
        operator: The operator: `Eye` by default, `Filmic` with an `iso` or a `white_luminance`, and `Exposure`
            with a backplate.
        exposure: The stops that are added: 0 by default.
        white_luminance: The luminance in cd/m² that is 1 to the operator. By default the picture is metered.
        iso: In place of `white_luminance`, the speed of a camera's sensor.
        shutter: The exposure time that goes with `iso`, in seconds: by default the camera's.
        f_number: The f-number that goes with `iso`: by default the camera's.
        white_balance: The colour that is shown as neutral: that of D65 by default."""
    operator: Any
    exposure: Any
    white_luminance: Any
    iso: Any
    shutter: Any
    f_number: Any
    white_balance: Any
    def __init__(self, *, operator: _Operator | None = None, exposure: _Number | None = None, white_luminance: _Number | None = None, iso: _Number | None = None, shutter: _Number | None = None, f_number: _Number | None = None, white_balance: _WhiteBalance | None = None) -> None: ...

class Luneburg(Node):
    """For a ball, the index of a Luneburg lens, which falls from √2 in the middle to 1."""
    def __init__(self) -> None: ...

class Marble(Node):
    """Veins of `b` that wander across x.

    Args:
        a: The texture where the pattern is 0. Where a number is wanted, `a` and `b` may both be left out.
        b: The texture where the pattern is 1.
        size: The size of its features: 1 by default.
        octaves: The number of scales, each half the size of the last.
        swirl: How much the features are stirred: 0 by default.
        seed: Chooses another pattern of the same kind.
        levels: The values of the pattern that count as `a` and `b`: (0, 1) by default.
        space: The space that the pattern is fixed in: `Object` by default.
        transform: The steps that place the pattern."""
    a: Any
    b: Any
    size: Any
    octaves: Any
    swirl: Any
    seed: Any
    levels: Any
    space: Any
    transform: Any
    def __init__(self, *, a: _A | None = None, b: _A | None = None, size: _Numbers3 | None = None, octaves: _Number | None = None, swirl: _Number | None = None, seed: _Number | None = None, levels: _Numbers | None = None, space: _Space | None = None, transform: _Transform | None = None) -> None: ...

class Matrix(Node):
    """Any affine transform."""
    def __init__(self, *items: _Numbers17 | _Numbers15) -> None: ...

class Medium(Node):
    """What fills a solid, or the space outside all solids. Coefficients are per unit of length.

    Args:
        absorption: The absorption coefficient. In a solid it replaces the one that the k of its index implies.
        scattering: The scattering coefficient.
        anisotropy: The mean cosine of Henyey-Greenstein scattering: 0 by default.
        phase: The phase function: by default `Rayleigh` if `scattering` is, and otherwise `HenyeyGreenstein`.
        density: A pattern in space that multiplies both coefficients.
        radius: For the air, the distance from the origin at which it ends.
        rotation: For a solid, its rotatory power, in degrees per unit of length.
        rotation_across: For a crystal, its rotatory power across the optic axis over that along it.
        hand: For a solid, the sense of its optical activity: `Right` by default.
        fluorescence: For a solid, a dye or a phosphor in it.
        transmittance: For a solid, in place of `absorption`, the fraction of the light that gets through `depth`
            of it.
        depth: The length that goes with `transmittance`.
        albedo: For a solid, in place of both coefficients, the colour that a thick piece has by subsurface
            scattering.
        mean_free_path: The mean distance between scattering events that goes with `albedo`."""
    absorption: Any
    scattering: Any
    anisotropy: Any
    phase: Any
    density: Any
    radius: Any
    rotation: Any
    rotation_across: Any
    hand: Any
    fluorescence: Any
    transmittance: Any
    depth: Any
    albedo: Any
    mean_free_path: Any
    def __init__(self, *, absorption: _Absorption | None = None, scattering: _Transmittance | None = None, anisotropy: _Number | None = None, phase: _Phase | None = None, density: _Celsius | None = None, radius: _Number | None = None, rotation: _Rotation | None = None, rotation_across: _Number | None = None, hand: _Hand | None = None, fluorescence: _Fluorescence | None = None, transmittance: _N1 | None = None, depth: _Number | None = None, albedo: _N1 | None = None, mean_free_path: _N1 | None = None) -> None: ...

class Mesh(Node):
    """A triangle mesh.

    Args:
        file: An OBJ, PLY or STL file, or a mesh in memory.
        vertices: In place of `file`, the position of each vertex, as an array of the shape (vertices, 3).
        faces: The three or four vertices of each face, counted from 0, and counter-clockwise as seen from its
            front.
        normals: A normal for each of the `vertices`. The faces are flat by default.
        uvs: Texture coordinates for each of the `vertices`.
        smooth_angle: Makes normals that are smooth across edges which turn by less than this, in degrees."""
    file: Any
    vertices: Any
    faces: Any
    normals: Any
    uvs: Any
    smooth_angle: Any
    def __init__(self, *, file: _File2 | None = None, vertices: _Array | None = None, faces: _Array | None = None, normals: _Array | None = None, uvs: _Array | None = None, smooth_angle: _Number | None = None) -> None: ...

class Metre(Node):
    """1 m."""
    def __init__(self) -> None: ...

class Micrometre(Node):
    """0.000001 m."""
    def __init__(self) -> None: ...

class Mie(Node):
    """That of spheres of any size, which polarises and depends on the wavelength.

    Args:
        radius_um: Their median radius in micrometres.
        spread: The standard deviation of the logarithm of their radii: 0 by default, for one size.
        ior: Their index: that of water by default.
        concentration: The number of them in a cm³. It gives their coefficients, in place of `scattering`.
        volume_fraction: In place of `concentration`, the fraction of the volume that they fill."""
    radius_um: Any
    spread: Any
    ior: Any
    concentration: Any
    volume_fraction: Any
    def __init__(self, *, radius_um: _Number | None = None, spread: _Number | None = None, ior: _N0 | None = None, concentration: _Number | None = None, volume_fraction: _Number | None = None) -> None: ...

class Millimetre(Node):
    """0.001 m."""
    def __init__(self) -> None: ...

class Minimum(Node):
    """The least that a prism or a transmission grating can give."""
    def __init__(self) -> None: ...

class Mirror(Node):
    """The image is reflected in its edge.

    Or: A curved mirror.

    Args:
        radius: Its radius of curvature.
        conic: Its conic constant: 0 by default, and -1 for a paraboloid.
        hole_diameter: The diameter of a hole in its middle: 0 by default.
        aspheric: The even terms of its sag, from r⁴ up.
        radius_x: Its radius along x, which makes it a toroid. `Flat` makes it a cylinder.
        off_axis: The x and y of its middle, for an off-axis part. `position` is then the vertex of the parent
            surface.
        size: The width and height of a rectangular mirror, in place of `diameter`.
        diameter: Its clear diameter.
        position: Its front vertex, or the origin of its profile: the origin by default.
        axis: Its optical axis: +z by default."""
    radius: Any
    conic: Any
    hole_diameter: Any
    aspheric: Any
    radius_x: Any
    off_axis: Any
    size: Any
    diameter: Any
    position: Any
    axis: Any
    def __init__(self, *, radius: _Radius | None = None, conic: _Number | None = None, hole_diameter: _Number | None = None, aspheric: _Numbers14 | None = None, radius_x: _Radius | None = None, off_axis: _Numbers | None = None, size: _Numbers | None = None, diameter: _Number | None = None, position: _Numbers1 | None = None, axis: _Numbers1 | None = None) -> None: ...

class Mix(Node):
    """A mix of two materials.

    Args:
        a: The material where `amount` is 0.
        b: The material where `amount` is 1.
        amount: The share of `b`: 0.5 by default.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    a: Any
    b: Any
    amount: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, a: _Base | None = None, b: _Base | None = None, amount: _Celsius | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class MultiView(Node):
    """As the views of one EXR."""
    def __init__(self) -> None: ...

class Noise(Node):
    """Smooth blobs.

    Args:
        a: The texture where the pattern is 0. Where a number is wanted, `a` and `b` may both be left out.
        b: The texture where the pattern is 1.
        size: The size of its features: 1 by default.
        octaves: The number of scales, each half the size of the last.
        swirl: How much the features are stirred: 0 by default.
        seed: Chooses another pattern of the same kind.
        levels: The values of the pattern that count as `a` and `b`: (0, 1) by default.
        space: The space that the pattern is fixed in: `Object` by default.
        transform: The steps that place the pattern."""
    a: Any
    b: Any
    size: Any
    octaves: Any
    swirl: Any
    seed: Any
    levels: Any
    space: Any
    transform: Any
    def __init__(self, *, a: _A | None = None, b: _A | None = None, size: _Numbers3 | None = None, octaves: _Number | None = None, swirl: _Number | None = None, seed: _Number | None = None, levels: _Numbers | None = None, space: _Space | None = None, transform: _Transform | None = None) -> None: ...

class Object(Node):
    """The pattern moves with its object.

    Or: A shape with its material, or a use of a group.

    Args:
        name: Its name, for messages, mattes and the `place` of other parts.
        shape: The shape to place.
        group: The name of the group to place, in place of a `shape`.
        material: The name of its material. On a group it serves the members that name none.
        faces: The names of other materials for named faces, such as the "front" of a lens.
        emission: The light that its front gives off, as a radiance or a flux.
        place: Its place on a beam, as on an optical bench.
        transform: The steps that place it, in order. With a `place` they move it from there, in its own frame.
        holdout: Whether colour and alpha are 0 where the camera sees it. By default they are not.
        catcher: Whether it stands for a part of a photograph, and shows only the shadows and the light that other
            objects bring it.
        visible: The kinds of ray that see it.
        lit_by: The only light groups that light it directly.
        not_lit_by: In place of `lit_by`, the light groups that do not."""
    name: Any
    shape: Any
    group: Any
    material: Any
    faces: Any
    emission: Any
    place: Any
    transform: Any
    holdout: Any
    catcher: Any
    visible: Any
    lit_by: Any
    not_lit_by: Any
    def __init__(self, *, name: _Text | None = None, shape: _Shape | None = None, group: _Text | None = None, material: _Text | None = None, faces: _Texts2 | None = None, emission: _Emission | None = None, place: _Place | None = None, transform: _Transform | None = None, holdout: _Flag | None = None, catcher: _Flag | None = None, visible: _Visible | None = None, lit_by: _Texts3 | None = None, not_lit_by: _Texts3 | None = None) -> None: ...

class Order(Node):
    """In this order of a grating.

    Or: The measured efficiency of one diffraction order.

    Args:
        order: The order.
        efficiency: Its efficiency for any polarisation.
        te: With `tm` and in place of `efficiency`, that for an electric field along the grooves.
        tm: The efficiency for an electric field across the grooves."""
    order: Any
    efficiency: Any
    te: Any
    tm: Any
    def __init__(self, *items: _Number | _Numbers2, order: _Number | None = None, efficiency: _N1 | None = None, te: _N1 | None = None, tm: _N1 | None = None) -> None: ...

class Overcast(Node):
    """An overcast sky.

    Args:
        illuminance: The lux that it puts on open, level ground: 10,000 by default.
        spectrum: The shape of its spectrum: D65 by default.
        ground_reflectance: The reflectance of the land below the horizon: 0.2 by default.
        light_group: The name of the layer that this light gets.
        visible: The kinds of ray that see it, and whether it casts shadows."""
    illuminance: Any
    spectrum: Any
    ground_reflectance: Any
    light_group: Any
    visible: Any
    def __init__(self, *, illuminance: _Number | None = None, spectrum: _Spectrum | None = None, ground_reflectance: _Number | None = None, light_group: _Text | None = None, visible: _Visible | None = None) -> None: ...

class Paint(Node):
    """An opaque surface that only scatters, such as a black paint.

    Args:
        scatter: Its BRDF.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    scatter: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, scatter: _Scatter | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class Pane(Node):
    """A thin pane.

    Args:
        ior: Its index: 1.5 by default.
        roughness: The GGX alpha of both faces: 0 by default.
        transmission: A factor on the light that passes: 1 by default.
        coating: Thin films on both faces.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    ior: Any
    roughness: Any
    transmission: Any
    coating: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, ior: _N0 | None = None, roughness: _Celsius | None = None, transmission: _Transmittance | None = None, coating: _Lacquer | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class Parameter(Node):
    """The value of one of the scene's `parameters`, by its name. It may stand for any value."""
    def __init__(self, *items: _Text | _Texts1) -> None: ...

class Path(Node):
    """Path tracing."""
    def __init__(self) -> None: ...

class PbrNeutral(Node):
    """Khronos PBR Neutral."""
    def __init__(self) -> None: ...

class Place(Node):
    """The place of an object or a detector on the beam that leaves another part.

    Args:
        after: The name of the light, the object or the detector that the beam comes from.
        via: The way by which the beam leaves that part: by default the one that it was turned for.
        direction: The direction of a beam that starts at a part with no `place`: by default that part's own.
        wavelength_nm: The wavelength that this and the later parts are aligned for: by default that of the
            source's `Line`.
        distance: The distance from where the beam leaves that part to where it meets this one.
        at: In place of `distance`, the point of the beam at which it meets this part.
        incidence: The angle of incidence in degrees, by which the part is turned about `about`: 0 by default.
        deviation: In place of `incidence`, the angle by which the part is to turn the beam about `about`.
        towards: In place of `incidence`, the part or the point that the beam is to be sent to.
        about: The axis that the part stands along and is turned about: that of the part before, or else +y.
        order: For a grating, the order that goes on.
        reflects: Whether a clear part, such as a beam splitter, sends its reflection on. By default it does not."""
    after: Any
    via: Any
    direction: Any
    wavelength_nm: Any
    distance: Any
    at: Any
    incidence: Any
    deviation: Any
    towards: Any
    about: Any
    order: Any
    reflects: Any
    def __init__(self, *, after: _Text | None = None, via: _Via | None = None, direction: _Numbers1 | None = None, wavelength_nm: _Number | None = None, distance: _Number | None = None, at: _Numbers1 | None = None, incidence: _Number | None = None, deviation: _Deviation | None = None, towards: _Towards | None = None, about: _Numbers1 | None = None, order: _Number | None = None, reflects: _Flag | None = None) -> None: ...

class PlacedShape(Node):
    """A shape with a transform, as a part of a combined solid.

    Args:
        shape: The shape.
        transform: The steps that place it."""
    shape: Any
    transform: Any
    def __init__(self, *, shape: _Shape | None = None, transform: _Transform | None = None) -> None: ...

class Plastic(Node):
    """A diffuse base under a clear surface.

    Args:
        reflectance: The reflectance of the base: 0.5 by default.
        ior: The index of the surface: 1.5 by default.
        roughness: The GGX alpha of the surface: 0 by default.
        coating: Thin films on the surface.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    reflectance: Any
    ior: Any
    roughness: Any
    coating: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, reflectance: _Transmittance | None = None, ior: _N0 | None = None, roughness: _Celsius | None = None, coating: _Lacquer | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class Point(Node):
    """A point that shines evenly in all directions, or with the distribution of a photometric file.

    Args:
        name: Its name, by which the `place` of a part refers to it.
        position: The position of the light.
        emission: The emission, as the greatest intensity or a flux. With a `distribution` it needs no strength.
        distribution: An IES or EULUMDAT file of its intensity.
        direction: The nadir of that file: -y by default.
        c0: A direction in the file's C0 plane: +x by default, or +y if `direction` is near x.
        tilt: The angle in degrees at which the TILT factor of an IES file is taken: 0 by default.
        visible: The kinds of ray that see it, and whether it casts shadows."""
    name: Any
    position: Any
    emission: Any
    distribution: Any
    direction: Any
    c0: Any
    tilt: Any
    visible: Any
    def __init__(self, *, name: _Text | None = None, position: _Numbers1 | None = None, emission: _Emission | None = None, distribution: _File | None = None, direction: _Numbers1 | None = None, c0: _Numbers1 | None = None, tilt: _Number | None = None, visible: _Visible | None = None) -> None: ...

class Polariser(Node):
    """A linear polariser.

    Args:
        angle: The angle of its transmission axis in degrees: 0 by default.
        transmission: The fraction that passes of light along that axis: 1 by default.
        leakage: The fraction that passes of light across that axis: 0 by default.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    angle: Any
    transmission: Any
    leakage: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, angle: _Celsius | None = None, transmission: _N1 | None = None, leakage: _N1 | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class Polygon(Node):
    """A flat polygon.

    Args:
        points: Its corners, counter-clockwise as seen from its front."""
    points: Any
    def __init__(self, *, points: _Numbers18 | None = None) -> None: ...

class Polyline(Node):
    """The corners of one period, as pairs of x and height in nanometres."""
    def __init__(self, *items: _Numbers20 | _Numbers19) -> None: ...

class Prescription(Node):
    """A prescription, which may have coatings.

    Or: A whole lens prescription, as solids.

    Args:
        file: A Zemax `.zmx` file.
        surfaces: A table of its surfaces from the front, in place of `file`.
        configuration: The number of one of the file's configurations: by default the one that it was saved in.
        catalogues: Glass catalogues (`.agf`) that are searched before the built-in one.
        coating: Thin films on every surface between glass and air.
        coatings: Other films for single surfaces, by their numbers.
        scatter: The scatter of its polished surfaces, as solids.
        edge: The name of the material of the lenses' edges and of the stop: black by default.
        barrel: Puts a tube round the solids, with a ring that holds each.
        position: The first vertex of the solids: the origin by default.
        axis: Their optical axis: +z by default."""
    file: Any
    surfaces: Any
    configuration: Any
    catalogues: Any
    coating: Any
    coatings: Any
    scatter: Any
    edge: Any
    barrel: Any
    position: Any
    axis: Any
    def __init__(self, file: _File | None = None, *, surfaces: _Surfaces | None = None, configuration: _Number | None = None, catalogues: _Files | None = None, coating: _Lacquer | None = None, coatings: _Coatings | None = None, scatter: _Scatter | None = None, edge: _Text | None = None, barrel: _Barrel | None = None, position: _Numbers1 | None = None, axis: _Numbers1 | None = None) -> None: ...

class Principled(Node):
    """A material with the parameters of OpenPBR.

    Args:
        base_weight: The share of the base that is not black: 1 by default.
        base_color: The colour of the diffuse or metal base: 0.8 by default.
        base_metalness: The share that is metal: 0 by default.
        base_diffuse_roughness: The roughness of the diffuse base: 0 by default.
        specular_weight: The share of the diffuse or metal base that has a reflecting surface: 1 by default.
        specular_roughness: The root of the GGX alpha of the surface: 0.3 by default.
        specular_roughness_anisotropy: For metal, how much smoother it is along v than along u: 0 by default.
        specular_ior: The index of all but metal: 1.5 by default.
        transmission_weight: The share of all but metal that is clear: 0 by default.
        transmission_color: What that passes, over `transmission_depth` or else at each surface: 1 by default.
        transmission_depth: The length within the solid that gives it that colour: 0 by default.
        transmission_dispersion_scale: The strength of its dispersion: 0 by default.
        transmission_dispersion_abbe_number: Its Abbe number when that strength is 1: 20 by default.
        subsurface_weight: The share of the rest that scatters beneath its surface: 0 by default.
        subsurface_color: The colour of a thick piece of that: 0.8 by default.
        subsurface_radius: Its mean free path: 1 by default.
        subsurface_radius_scale: The factors on that for red, green and blue: (1, 0.5, 0.25) by default.
        subsurface_scatter_anisotropy: The mean cosine of its scattering: 0 by default.
        coat_weight: The share that has a coat: 0 by default.
        coat_color: What the coat passes down and up again: 1 by default.
        coat_roughness: The root of the coat's GGX alpha: 0 by default.
        coat_ior: The coat's index: 1.6 by default.
        fuzz_weight: The share that has sheen: 0 by default.
        fuzz_color: The colour of the sheen: 1 by default.
        fuzz_roughness: The roughness of the sheen: 0.5 by default.
        thin_film_weight: The share that has a thin film: 0 by default.
        thin_film_thickness: The film's thickness in micrometres: 0.5 by default.
        thin_film_ior: The film's index: 1.4 by default.
        geometry_thin_walled: Whether the shape is a sheet with no inside. By default it is not.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    base_weight: Any
    base_color: Any
    base_metalness: Any
    base_diffuse_roughness: Any
    specular_weight: Any
    specular_roughness: Any
    specular_roughness_anisotropy: Any
    specular_ior: Any
    transmission_weight: Any
    transmission_color: Any
    transmission_depth: Any
    transmission_dispersion_scale: Any
    transmission_dispersion_abbe_number: Any
    subsurface_weight: Any
    subsurface_color: Any
    subsurface_radius: Any
    subsurface_radius_scale: Any
    subsurface_scatter_anisotropy: Any
    coat_weight: Any
    coat_color: Any
    coat_roughness: Any
    coat_ior: Any
    fuzz_weight: Any
    fuzz_color: Any
    fuzz_roughness: Any
    thin_film_weight: Any
    thin_film_thickness: Any
    thin_film_ior: Any
    geometry_thin_walled: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, base_weight: _Celsius | None = None, base_color: _Transmittance | None = None, base_metalness: _Celsius | None = None, base_diffuse_roughness: _Celsius | None = None, specular_weight: _Celsius | None = None, specular_roughness: _Celsius | None = None, specular_roughness_anisotropy: _Celsius | None = None, specular_ior: _Number | None = None, transmission_weight: _Celsius | None = None, transmission_color: _Transmittance | None = None, transmission_depth: _Number | None = None, transmission_dispersion_scale: _Number | None = None, transmission_dispersion_abbe_number: _Number | None = None, subsurface_weight: _Celsius | None = None, subsurface_color: _N1 | None = None, subsurface_radius: _Number | None = None, subsurface_radius_scale: _Numbers1 | None = None, subsurface_scatter_anisotropy: _Number | None = None, coat_weight: _Celsius | None = None, coat_color: _Transmittance | None = None, coat_roughness: _Celsius | None = None, coat_ior: _Number | None = None, fuzz_weight: _Celsius | None = None, fuzz_color: _Transmittance | None = None, fuzz_roughness: _Celsius | None = None, thin_film_weight: _Celsius | None = None, thin_film_thickness: _Number | None = None, thin_film_ior: _Number | None = None, geometry_thin_walled: _Flag | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class Prism(Node):
    """A triangular prism.

    Args:
        apex_angle: The angle at its apex in degrees: 60 by default.
        side: The length of the two sides that meet there: 1 by default.
        length: Its length along z: that of `side` by default."""
    apex_angle: Any
    side: Any
    length: Any
    def __init__(self, *, apex_angle: _Number | None = None, side: _Number | None = None, length: _Number | None = None) -> None: ...

class Quad(Node):
    """A parallelogram.

    Args:
        corner: One corner: the origin by default.
        u: One edge from that corner.
        v: The other edge from that corner."""
    corner: Any
    u: Any
    v: Any
    def __init__(self, *, corner: _Numbers1 | None = None, u: _Numbers1 | None = None, v: _Numbers1 | None = None) -> None: ...

class Radial(Node):
    """For a solid, n = n0 (1 - g² r² / 2) about the z axis of its shape.

    Args:
        n0: The index in the middle.
        g: The gradient constant, per unit of length."""
    n0: Any
    g: Any
    def __init__(self, *, n0: _N0 | None = None, g: _Number | None = None) -> None: ...

class RayFile(Node):
    """The rays of a file.

    Args:
        file: A TM-25 file or a Zemax source file.
        position: The position of the file's origin: the scene's origin by default.
        direction: The direction of the file's z axis: +z by default.
        up: The direction of the file's y axis: +y by default.
        transform: Steps that move the rays further, in their order.
        emission: A flux or a spectrum in place of the file's own."""
    file: Any
    position: Any
    direction: Any
    up: Any
    transform: Any
    emission: Any
    def __init__(self, *, file: _File | None = None, position: _Numbers1 | None = None, direction: _Numbers1 | None = None, up: _Numbers1 | None = None, transform: _Transform | None = None, emission: _Emission | None = None) -> None: ...

class Rayleigh(Node):
    """A value at 550 nm, which goes as the inverse fourth power of the wavelength.

    Or: That of particles far smaller than the wavelength, which polarises."""
    def __init__(self, *items: _Number | _Numbers2) -> None: ...

class Red(Node):
    """Red."""
    def __init__(self) -> None: ...

class Reflected(Node):
    """By its strongest reflection."""
    def __init__(self) -> None: ...

class RefractingSurface(Node):
    """A refracting surface in a table of a lens.

    Args:
        radius_mm: The radius of curvature, which is positive if its centre lies towards the image.
        ior: The glass behind it. There is air by default.
        conic: The conic constant: 0 by default.
        aspheric: The even terms of its sag from r⁴ up, in millimetres.
        thickness_mm: The distance to the next surface. On the last, it places the image.
        diameter_mm: The clear diameter."""
    radius_mm: Any
    ior: Any
    conic: Any
    aspheric: Any
    thickness_mm: Any
    diameter_mm: Any
    def __init__(self, *, radius_mm: _Radius | None = None, ior: _N0 | None = None, conic: _Number | None = None, aspheric: _Numbers14 | None = None, thickness_mm: _Number | None = None, diameter_mm: _Number | None = None) -> None: ...

class Render(Node):
    """How a scene is rendered, unless the `Options` say otherwise.

    Args:
        max_bounces: The most scattering events on a path. By default there is no cap.
        spp: The samples per pixel: 256 by default.
        noise: The relative error at which a pixel has enough samples.
        max_spp: The most samples that a pixel takes to reach the `noise`: 4096 by default.
        integrator: The integrator: `Auto` by default.
        polarised: True for Stokes vectors, and false for the mean of s and p. By default the scene's parts
            decide."""
    max_bounces: Any
    spp: Any
    noise: Any
    max_spp: Any
    integrator: Any
    polarised: Any
    def __init__(self, *, max_bounces: _Number | None = None, spp: _Number | None = None, noise: _Number | None = None, max_spp: _Number | None = None, integrator: _Integrator | None = None, polarised: _Flag | None = None) -> None: ...

class Repeat(Node):
    """The image starts again beyond its edge."""
    def __init__(self) -> None: ...

class Revolved(Node):
    """A profile that is turned about an axis.

    Args:
        profile: Its steps. Each point is a distance from the axis and a height along it.
        position: Its front vertex, or the origin of its profile: the origin by default.
        axis: Its optical axis: +z by default."""
    profile: Any
    position: Any
    axis: Any
    def __init__(self, *, profile: _Profile1 | None = None, position: _Numbers1 | None = None, axis: _Numbers1 | None = None) -> None: ...

class Rgb(Node):
    """A smooth spectrum with this linear Rec.709 colour."""
    def __init__(self, *items: _Numbers21 | _Numbers1) -> None: ...

class Right(Node):
    """Dextrorotatory."""
    def __init__(self) -> None: ...

class RightCircular(Node):
    """Right-handed circular."""
    def __init__(self) -> None: ...

class Rotate(Node):
    """A rotation about any axis.

    Args:
        axis: The axis.
        angle: The angle in degrees."""
    axis: Any
    angle: Any
    def __init__(self, *, axis: _Numbers1 | None = None, angle: _Number | None = None) -> None: ...

class RotateX(Node):
    """A rotation about x."""
    def __init__(self, *items: _Number | _Numbers2) -> None: ...

class RotateY(Node):
    """A rotation about y."""
    def __init__(self, *items: _Number | _Numbers2) -> None: ...

class RotateZ(Node):
    """A rotation about z."""
    def __init__(self, *items: _Number | _Numbers2) -> None: ...

class Scale(Node):
    """A scale. A negative factor mirrors."""
    def __init__(self, *items: _Numbers21 | _Numbers22) -> None: ...

class ScatterTarget(Node):
    """A ball that scattered rays are aimed at.

    Args:
        center: Its centre, in the scene.
        radius: Its radius."""
    center: Any
    radius: Any
    def __init__(self, *, center: _Numbers1 | None = None, radius: _Number | None = None) -> None: ...

class Sellmeier(Node):
    """Sellmeier's formula.

    Args:
        b: The strength of each resonance.
        c: The square of each resonance's wavelength, in µm²."""
    b: Any
    c: Any
    def __init__(self, *, b: _Numbers14 | None = None, c: _Numbers14 | None = None) -> None: ...

class Shear(Node):
    """A shear.

    Args:
        xy: The multiple of y that is added to x.
        xz: The multiple of z that is added to x.
        yx: The multiple of x that is added to y.
        yz: The multiple of z that is added to y.
        zx: The multiple of x that is added to z.
        zy: The multiple of y that is added to z."""
    xy: Any
    xz: Any
    yx: Any
    yz: Any
    zx: Any
    zy: Any
    def __init__(self, *, xy: _Number | None = None, xz: _Number | None = None, yx: _Number | None = None, yz: _Number | None = None, zx: _Number | None = None, zy: _Number | None = None) -> None: ...

class Sheen(Node):
    """Sheen over another material.

    Args:
        base: The opaque material under them.
        reflectance: Their colour: 1 by default.
        roughness: From 0 for a narrow rim to 1 for a soft bloom: 0.5 by default.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    base: Any
    reflectance: Any
    roughness: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, base: _Base | None = None, reflectance: _Transmittance | None = None, roughness: _Celsius | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class SideBySide(Node):
    """Beside each other."""
    def __init__(self) -> None: ...

class Sinusoidal(Node):
    """A sine wave.

    Args:
        depth_nm: The depth from crest to trough."""
    depth_nm: Any
    def __init__(self, *, depth_nm: _Number | None = None) -> None: ...

class Sky(Node):
    """The sun and a clear sky.

    Args:
        sun_elevation: The sun's angle above the horizon, in degrees: 45 by default.
        sun_azimuth: The sun's bearing from north towards east, in degrees: 180 by default.
        sun_direction: In place of those angles, a vector towards the sun.
        latitude: In place of the sun's angles, the degrees north of the equator. It needs a `date` and an `hour`.
        longitude: The degrees east of Greenwich: 0 by default.
        date: The year, the month and the day.
        hour: The time by the clock, in hours from midnight.
        utc_offset: The hours by which that clock is ahead of universal time: by default a fifteenth of the
            longitude.
        rotation: The angle by which the compass is turned about y, in degrees.
        turbidity: The haze, from 1 for pure air to 10: 2.5 by default.
        ground_reflectance: The reflectance of the land all around, which is also what lies below the horizon: 0.2
            by default.
        sun: Whether the sun's own disc shines. By default it does.
        light_group: The name of the layer that this light gets.
        sun_light_group: The name of another layer for the sun's disc.
        visible: The kinds of ray that see it, and whether it casts shadows."""
    sun_elevation: Any
    sun_azimuth: Any
    sun_direction: Any
    latitude: Any
    longitude: Any
    date: Any
    hour: Any
    utc_offset: Any
    rotation: Any
    turbidity: Any
    ground_reflectance: Any
    sun: Any
    light_group: Any
    sun_light_group: Any
    visible: Any
    def __init__(self, *, sun_elevation: _Number | None = None, sun_azimuth: _Number | None = None, sun_direction: _Numbers1 | None = None, latitude: _Number | None = None, longitude: _Number | None = None, date: _Numbers5 | None = None, hour: _Number | None = None, utc_offset: _Number | None = None, rotation: _Number | None = None, turbidity: _Number | None = None, ground_reflectance: _N1 | None = None, sun: _Flag | None = None, light_group: _Text | None = None, sun_light_group: _Text | None = None, visible: _Visible | None = None) -> None: ...

class SmoothKeys(Node):
    """Keyframes, with a smooth curve between them that overshoots none."""
    def __init__(self, *items: _Numbers12 | _Numbers6) -> None: ...

class Spectrometer(Node):
    """A spectrum.

    Args:
        name: Its name, which goes into the names of its files.
        position: Its middle.
        facing: Its normal.
        place: Its place on a beam, in place of `position` and `facing`.
        up: The direction of its height: +y by default.
        size: Its width and height.
        radius: The radius of a round one, in place of `size`.
        range_nm: The wavelengths that it measures: those of the scene by default.
        bin_nm: The width of a bin: 1 by default.
        paths: A filter on the paths that it counts, such as "R lens/4, R lens/2".
        record: The format of a ray file in which it records the light that arrives.
        rays: The most rays in that file: 100,000 by default."""
    name: Any
    position: Any
    facing: Any
    place: Any
    up: Any
    size: Any
    radius: Any
    range_nm: Any
    bin_nm: Any
    paths: Any
    record: Any
    rays: Any
    def __init__(self, *, name: _Text | None = None, position: _Numbers1 | None = None, facing: _Numbers1 | None = None, place: _Place | None = None, up: _Numbers1 | None = None, size: _Numbers | None = None, radius: _Number | None = None, range_nm: _Numbers | None = None, bin_nm: _Number | None = None, paths: _Text | None = None, record: _Record | None = None, rays: _Number | None = None) -> None: ...

class Sphere(Node):
    """A sphere.

    Args:
        center: Its centre: the origin by default.
        radius: Its radius: 1 by default."""
    center: Any
    radius: Any
    def __init__(self, *, center: _Numbers1 | None = None, radius: _Number | None = None) -> None: ...

class Spherical(Node):
    """For a solid, the same about the middle of its shape.

    Args:
        n0: The index in the middle.
        g: The gradient constant, per unit of length."""
    n0: Any
    g: Any
    def __init__(self, *, n0: _N0 | None = None, g: _Number | None = None) -> None: ...

class Spline(Node):
    """A smooth curve through some points."""
    def __init__(self, *items: _Numbers20 | _Numbers19) -> None: ...

class Spot(Node):
    """A point that shines into a cone.

    Args:
        name: Its name, by which the `place` of a part refers to it.
        position: The position of the light.
        direction: The axis of its cone.
        angle: The full angle of its cone in degrees: 45 by default.
        inner_angle: The full angle at which it starts to fade: 0.8 of `angle` by default.
        emission: The emission, as an intensity on the axis or a flux.
        visible: The kinds of ray that see it, and whether it casts shadows."""
    name: Any
    position: Any
    direction: Any
    angle: Any
    inner_angle: Any
    emission: Any
    visible: Any
    def __init__(self, *, name: _Text | None = None, position: _Numbers1 | None = None, direction: _Numbers1 | None = None, angle: _Number | None = None, inner_angle: _Number | None = None, emission: _Emission | None = None, visible: _Visible | None = None) -> None: ...

class Squared(Node):
    """The square of a texture from 0 to 1, which makes a roughness of the perceptual roughness of glTF."""
    def __init__(self, *items: _Celsius | _Items1) -> None: ...

class Stereo(Node):
    """A stereo pair of cameras.

    Args:
        separation: The distance between the eyes: a thirtieth of `convergence` by default.
        convergence: The distance at which the two views agree: that of `look_at` by default.
        layout: How the views are stored: `MultiView` by default."""
    separation: Any
    convergence: Any
    layout: Any
    def __init__(self, *, separation: _Number | None = None, convergence: _Number | None = None, layout: _Layout | None = None) -> None: ...

class Stokes(Node):
    """A Stokes vector, of which only the ratios count."""
    def __init__(self, *items: _Number | _Numbers23) -> None: ...

class Stop(Node):
    """The aperture stop.

    Args:
        thickness_mm: The distance to the next surface.
        diameter_mm: The diameter when it is wide open."""
    thickness_mm: Any
    diameter_mm: Any
    def __init__(self, *, thickness_mm: _Number | None = None, diameter_mm: _Number | None = None) -> None: ...

class Straight(Node):
    """In parallel lines."""
    def __init__(self) -> None: ...

class Surface(Node):
    """A map of the light on an object's surface.

    Args:
        name: Its name, which goes into the names of its files.
        object: The name of the object.
        face: The name of one of its faces: all of them by default.
        side: The side on which light counts: `Both` by default.
        absorbed: Whether it counts the light that the surface absorbs, in place of all that falls on it.
        pixels: The columns and rows of its map, along u and v: 32 by 32 by default.
        paths: A filter on the paths that it counts, such as "R lens/4, R lens/2".
        record: The format of a ray file in which it records the light that arrives.
        rays: The most rays in that file: 100,000 by default."""
    name: Any
    object: Any
    face: Any
    side: Any
    absorbed: Any
    pixels: Any
    paths: Any
    record: Any
    rays: Any
    def __init__(self, *, name: _Text | None = None, object: _Text | None = None, face: _Text | None = None, side: _Side | None = None, absorbed: _Flag | None = None, pixels: _Numbers | None = None, paths: _Text | None = None, record: _Record | None = None, rays: _Number | None = None) -> None: ...

class Table(Node):
    """Pairs of a wavelength in nanometres and a value, with straight lines between them.

    Or: The measured efficiency of each order, in place of a shape."""
    def __init__(self, *items: _Item9 | _Items2 | _ArrayLike) -> None: ...

class Tabulated(Node):
    """A measured BSDF.

    Args:
        file: A Zemax `.bsdf` file, or a table of scans in the plane of incidence.
        aim_at: A ball towards which detectors' paths send an extra ray. It lowers the noise, and changes no
            result."""
    file: Any
    aim_at: Any
    def __init__(self, file: _File | None = None, *, aim_at: _AimAt | None = None) -> None: ...

class Tent(Node):
    """A triangle."""
    def __init__(self) -> None: ...

class ThinFilm(Node):
    """A free-standing stack of films, such as a soap bubble.

    Args:
        layers: The films.
        transmission: A factor on the light that passes: 1 by default.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    layers: Any
    transmission: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, layers: _Lacquer | None = None, transmission: _Transmittance | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class ThinLens(Node):
    """An ideal thin lens.

    Args:
        focal_length: Its focal length, which is negative if it spreads light.
        diameter: Its clear diameter.
        position: Its front vertex, or the origin of its profile: the origin by default.
        axis: Its optical axis: +z by default."""
    focal_length: Any
    diameter: Any
    position: Any
    axis: Any
    def __init__(self, *, focal_length: _Number | None = None, diameter: _Number | None = None, position: _Numbers1 | None = None, axis: _Numbers1 | None = None) -> None: ...

class Tm25(Node):
    """IES TM-25, as `OUT.NAME.tm25ray`."""
    def __init__(self) -> None: ...

class Trailing(Node):
    """Later instants count more, so that what moves has a tail."""
    def __init__(self) -> None: ...

class Translate(Node):
    """A translation."""
    def __init__(self, *items: _Numbers21 | _Numbers1) -> None: ...

class Translucent(Node):
    """A thin sheet that scatters light to both sides, like paper or a leaf.

    Args:
        reflectance: The fraction of the light that it reflects: 0.5 by default.
        transmission: The fraction of the light that it passes: 0.3 by default.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    reflectance: Any
    transmission: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, reflectance: _Transmittance | None = None, transmission: _Transmittance | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class Transmitted(Node):
    """Through it."""
    def __init__(self) -> None: ...

class Trapezoid(Node):
    """Ridges with flat tops and sloping sides.

    Args:
        top_nm: The width of the flat top.
        bottom_nm: The width of the flat bottom.
        depth_nm: The depth."""
    top_nm: Any
    bottom_nm: Any
    depth_nm: Any
    def __init__(self, *, top_nm: _Number | None = None, bottom_nm: _Number | None = None, depth_nm: _Number | None = None) -> None: ...

class Triangle(Node):
    """A triangle.

    Args:
        a: The first corner.
        b: The second corner.
        c: The third corner."""
    a: Any
    b: Any
    c: Any
    def __init__(self, *, a: _Numbers1 | None = None, b: _Numbers1 | None = None, c: _Numbers1 | None = None) -> None: ...

class Turbulence(Node):
    """Billows, with creases of `a`.

    Args:
        a: The texture where the pattern is 0. Where a number is wanted, `a` and `b` may both be left out.
        b: The texture where the pattern is 1.
        size: The size of its features: 1 by default.
        octaves: The number of scales, each half the size of the last.
        swirl: How much the features are stirred: 0 by default.
        seed: Chooses another pattern of the same kind.
        levels: The values of the pattern that count as `a` and `b`: (0, 1) by default.
        space: The space that the pattern is fixed in: `Object` by default.
        transform: The steps that place the pattern."""
    a: Any
    b: Any
    size: Any
    octaves: Any
    swirl: Any
    seed: Any
    levels: Any
    space: Any
    transform: Any
    def __init__(self, *, a: _A | None = None, b: _A | None = None, size: _Numbers3 | None = None, octaves: _Number | None = None, swirl: _Number | None = None, seed: _Number | None = None, levels: _Numbers | None = None, space: _Space | None = None, transform: _Transform | None = None) -> None: ...

class Uniaxial(Node):
    """One for each wave of a dichroic crystal.

    Or: The two indices of a uniaxial crystal.

    Args:
        ordinary: The value for an electric field across the optic axis.
        extraordinary: The value for an electric field along the optic axis."""
    ordinary: Any
    extraordinary: Any
    def __init__(self, *, ordinary: _Ordinary | None = None, extraordinary: _Ordinary | None = None) -> None: ...

class Uniform(Node):
    """The irradiance is the same all over the opening."""
    def __init__(self) -> None: ...

class Union(Node):
    """All that is in any of some solids."""
    def __init__(self, *items: _Item5 | _Items) -> None: ...

class Vcm(Node):
    """Vertex connection and merging."""
    def __init__(self) -> None: ...

class Visibility(Node):
    """The kinds of ray that see an object or a light. By default all do. Hiding anything is not physical.

    Args:
        camera: Whether the camera sees it directly.
        reflections: Whether it shows in mirrors, in glossy surfaces and through glass.
        shadows: Whether an object casts shadows and bounces light, and whether a light without a surface casts
            shadows."""
    camera: Any
    reflections: Any
    shadows: Any
    def __init__(self, *, camera: _Flag | None = None, reflections: _Flag | None = None, shadows: _Flag | None = None) -> None: ...

class WavePlate(Node):
    """A retarder: a plate of crystal, an ideal one, or a stressed sheet.

    Args:
        angle: The angle of its axis in degrees: 0 by default.
        crystal: The uniaxial crystal that it is cut from.
        thickness_nm: The thickness of the crystal.
        uncoated: Whether the crystal's faces reflect. By default they do not.
        waves: In place of a crystal, the retardance in waves at all wavelengths.
        retardance_nm: In place of a crystal, the retardance as a length.
        shear_nm: A further retardance, at 45° to `retardance_nm`.
        opacity: The fraction of the surface that is there, from 0 to 1. The rest is cut away.
        bump: Heights whose slopes turn the normal.
        normal_map: An image of normals, in place of `bump`."""
    angle: Any
    crystal: Any
    thickness_nm: Any
    uncoated: Any
    waves: Any
    retardance_nm: Any
    shear_nm: Any
    opacity: Any
    bump: Any
    normal_map: Any
    def __init__(self, *, angle: _Celsius | None = None, crystal: _N0 | None = None, thickness_nm: _Celsius | None = None, uncoated: _Flag | None = None, waves: _Celsius | None = None, retardance_nm: _Celsius | None = None, shear_nm: _Celsius | None = None, opacity: _Celsius | None = None, bump: _Celsius | None = None, normal_map: _NormalMap | None = None) -> None: ...

class Wood(Node):
    """Rings round the y axis.

    Args:
        a: The texture where the pattern is 0. Where a number is wanted, `a` and `b` may both be left out.
        b: The texture where the pattern is 1.
        size: The size of its features: 1 by default.
        octaves: The number of scales, each half the size of the last.
        swirl: How much the features are stirred: 0 by default.
        seed: Chooses another pattern of the same kind.
        levels: The values of the pattern that count as `a` and `b`: (0, 1) by default.
        space: The space that the pattern is fixed in: `Object` by default.
        transform: The steps that place the pattern."""
    a: Any
    b: Any
    size: Any
    octaves: Any
    swirl: Any
    seed: Any
    levels: Any
    space: Any
    transform: Any
    def __init__(self, *, a: _A | None = None, b: _A | None = None, size: _Numbers3 | None = None, octaves: _Number | None = None, swirl: _Number | None = None, seed: _Number | None = None, levels: _Numbers | None = None, space: _Space | None = None, transform: _Transform | None = None) -> None: ...

class World(Node):
    """The pattern runs through all objects, and stays put as they move."""
    def __init__(self) -> None: ...

class Zemax(Node):
    """A Zemax source file, as `OUT.NAME.dat`."""
    def __init__(self) -> None: ...

class _SceneFields(Node):
    unit: Any
    wavelengths_nm: Any
    camera: Any
    film: Any
    look: Any
    render: Any
    animation: Any
    environment: Any
    air: Any
    materials: Any
    groups: Any
    objects: Any
    lights: Any
    detectors: Any
    parameters: Any
    declarations: Any
    include: Any
    version: Any
    def __init__(self, *, unit: _Unit | None = None, wavelengths_nm: _Numbers | None = None, camera: _Camera | None = None, film: _Film | None = None, look: _Look | None = None, render: _Render | None = None, animation: _Animation | None = None, environment: _Environment | None = None, air: _Interior | None = None, materials: _Materials | None = None, groups: _Groups | None = None, objects: _Item11 | None = None, lights: _Lights | None = None, detectors: _Detectors | None = None, parameters: Mapping[str, Any] | None = None, declarations: Mapping[str, Any] | None = None, include: Sequence[Any] | None = None, version: int | None = None) -> None: ...
