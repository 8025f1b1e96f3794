"""Prints reference/crystal_plates.csv: the Stokes vectors of light that has met a plate of a uniaxial crystal.

Usage: python validation/berreman.py > validation/reference/crystal_plates.csv

It solves Maxwell's equations by Berreman's 4 x 4 matrices, with the waves of each medium as numerical eigenvectors. An
active medium has D = εE + iαH and B = H - iαE. Light travels along (sin θ, 0, cos θ), and time runs as exp(-iωt). The
passes through the plate are added as powers. Added as fields they must agree with GeneralTmm, which is asserted for
each plate that is not active.
"""

from typing import Any, NamedTuple

import numpy as np
from GeneralTmm import Material, Tmm
from numpy.typing import NDArray

Matrix = NDArray[Any]
# The field that arrives, along p and s. Its Stokes vector is (1, 0.6, 0.48, 0.64).
FIELD = np.array([0.8**0.5, (0.24 - 0.32j) / 0.8**0.5])
WAVELENGTH_NM = 589.3
WAVE_NUMBER = 2e6 * np.pi / WAVELENGTH_NM


class Plate(NamedTuple):
    name: str
    ordinary: complex
    extraordinary: complex
    thickness_mm: float
    polar_deg: float
    azimuth_deg: float
    rotation_deg_per_mm: float = 0
    rotation_across: float = 0
    # On both faces, from the outside in: each layer's index and thickness in nanometres.
    coating: tuple[tuple[complex, float], ...] = ()


CALCITE, QUARTZ = (1.658343, 1.48613), (1.544206, 1.553306)
PLATES = [
    Plate("c-cut calcite", *CALCITE, 0.3, 0, 0),
    Plate("oblique calcite", *CALCITE, 0.02, 50, 35),
    Plate("coated calcite", *CALCITE, 0.02, 70, 120, coating=((1.38, 107), (2.3, 45))),
    Plate("silvered calcite", *CALCITE, 0.02, 30, 60, coating=((0.06 + 4j, 12),)),
    Plate("z-cut quartz", *QUARTZ, 3, 0, 0, 21.72, -0.45),
    Plate("left quartz off its axis", *QUARTZ, 2, 7, 50, -21.72, -0.45),
    Plate("quartz across its axis", *QUARTZ, 0.2, 90, 30, 21.72, -0.45),
    Plate("tourmaline", 1.64 + 4e-4j, 1.62 + 3e-5j, 0.2, 60, 40),
    Plate("active and dichroic", 1.6 + 1e-5j, 1.6005 + 1.5e-4j, 0.8, 40, 70, 60, 0.5, ((1.3, 110),)),
]


def waves(epsilon: Matrix, alpha: Matrix, slant: float) -> tuple[Matrix, Matrix]:
    """The wave vectors along z and the fields Ex, Ey, Hx and Hy, of two waves that go up and then two that go down."""

    def curl(vector: list[float]) -> Matrix:
        cross = np.cross(np.eye(3), vector)
        return np.block([[0 * cross, -cross], [cross, 0 * cross]])

    system = np.block([[epsilon, 1j * alpha], [-1j * alpha, np.eye(3)]]) - curl([slant, 0, 0])
    along, normal = [0, 1, 3, 4], [2, 5]
    eliminated = np.linalg.solve(system[np.ix_(normal, normal)], system[np.ix_(normal, along)])
    reduced = system[np.ix_(along, along)] - system[np.ix_(along, normal)] @ eliminated
    roots, fields = np.linalg.eig(np.linalg.solve(curl([0, 0, 1])[np.ix_(along, along)], reduced))
    order = np.argsort(-roots.real - roots.imag)
    return roots[order], fields[:, order]


def isotropic(index: complex, slant: float) -> tuple[Matrix, Matrix]:
    """As `waves`, with fields of unit size along y x k and along y."""
    q = np.sqrt(index**2 - slant**2 + 0j)
    columns = [[q / index, 0, 0, index], [0, 1, -q, 0], [-q / index, 0, 0, index], [0, 1, q, 0]]
    return np.array([q, q, -q, -q]), np.array(columns).T


def face(below: Matrix, layers: tuple[tuple[complex, float], ...], above: Matrix, slant: float) -> Matrix:
    """The waves that leave up and down, from those that arrive going up and going down."""
    for index, thickness_nm in layers:
        roots, fields = isotropic(index, slant)
        below = fields @ np.diag(np.exp(1e-6j * WAVE_NUMBER * roots * thickness_nm)) @ np.linalg.solve(fields, below)
    return np.linalg.solve(np.hstack([above[:, :2], -below[:, 2:]]), np.hstack([below[:, :2], -above[:, 2:]]))


def passes(plate: Plate, slant: float) -> tuple[list[Matrix], list[Matrix]]:
    """The Jones matrices of the light that leaves after 1, 3, 5 ... crossings, and after 2, 4, 6 ..."""
    polar, azimuth = np.radians([plate.polar_deg, plate.azimuth_deg])
    axis = np.array([np.sin(polar) * np.cos(azimuth), np.sin(polar) * np.sin(azimuth), np.cos(polar)])
    along = np.outer(axis, axis)
    epsilon = plate.ordinary**2 * (np.eye(3) - along) + plate.extraordinary**2 * along
    # A ray is turned by the mean of α over the two directions square to it.
    alpha = (np.eye(3) + (2 * plate.rotation_across - 2) * along) * np.radians(plate.rotation_deg_per_mm) / WAVE_NUMBER
    (roots, inside), air = waves(epsilon, alpha, slant), isotropic(1, slant)[1]
    first, second = face(air, plate.coating, inside, slant), face(inside, plate.coating[::-1], air, slant)
    up, down = (np.diag(np.exp(1j * WAVE_NUMBER * plate.thickness_mm * part)) for part in (roots[:2], -roots[2:]))
    field, through, back = up @ first[:2, :2], [], []
    for _ in range(60):
        through.append(second[:2, :2] @ field)
        field = down @ second[2:, :2] @ field
        back.append(first[2:, 2:] @ field)
        field = up @ first[:2, 2:] @ field
    return through, back


def stokes(jones: Matrix) -> Matrix:
    x, y = jones @ FIELD
    product = 2 * x * np.conj(y)
    return np.array([abs(x) ** 2 + abs(y) ** 2, abs(x) ** 2 - abs(y) ** 2, product.real, product.imag])


def by_general_tmm(plate: Plate, slant: float) -> Matrix:
    """The powers of p and s that come through, from p and from s."""
    stack, layers = Tmm(wl=WAVELENGTH_NM * 1e-9, beta=slant), [(1 + 0j, np.inf), *plate.coating]
    for index, thickness_nm in layers:
        stack.AddIsotropicLayer(thickness_nm * 1e-9, Material.Static(index))
    o, e = Material.Static(plate.ordinary), Material.Static(plate.extraordinary)
    stack.AddLayer(plate.thickness_mm * 1e-3, e, o, o, *np.radians([plate.polar_deg, plate.azimuth_deg]))
    for index, thickness_nm in layers[::-1]:
        stack.AddIsotropicLayer(thickness_nm * 1e-9, Material.Static(index))
    return np.asarray(stack.GetIntensityMatrix()[2:, :2])


def main() -> None:
    x, y = passes(Plate("dextrorotatory", 1, 1, 1, 0, 0, 30, 1), 0)[0][0][:, 0]
    assert abs(y / x + np.tan(np.radians(30))) < 1e-9, "a positive rotation is clockwise as seen facing the source"
    columns = "plate,n_o,k_o,n_e,k_e,thickness_mm,axis_polar_deg,axis_azimuth_deg,rotation_deg_per_mm,rotation_across"
    print(f"{columns},coating,incidence_deg,crossings,S0,S1,S2,S3")
    for plate in PLATES:
        indices = [part for index in plate[1:3] for part in (np.real(index), np.imag(index))]
        coating = ";".join(f"{index.real:g} {index.imag:g} {nm:g}" for index, nm in plate.coating)
        for degrees in (0, 8, 50):
            slant = np.sin(np.radians(degrees))
            through, back = passes(plate, slant)
            if degrees and not plate.rotation_deg_per_mm:
                assert np.allclose(abs(np.sum(through, axis=0)) ** 2, by_general_tmm(plate, slant), atol=1e-7), plate
            for crossings, parts in (("1", through[:1]), ("2", back[:1]), ("odd", through)):
                found = [f"{round(part, 7) + 0:.7f}" for part in np.sum([stokes(jones) for jones in parts], axis=0)]
                print(plate.name, *indices, *plate[3:8], coating, degrees, crossings, *found, sep=",")


if __name__ == "__main__":
    main()
