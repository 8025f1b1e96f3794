"""Writes reference/grating_profiles.csv: the efficiencies of line gratings of many profiles.

Usage: python validation/grating_references.py, with the packages nannos==2.6.5, pySCATMECH==0.1.10 and scipy.

Lamellar and clear gratings come from the Fourier modal method of nannos. Its staircases converge badly on sloping
metal in TM, so those gratings come from the C-method (Chandezon) below. A second solver checks every case.

Time goes as exp(-iwt), the grooves run along y, and the light comes from above. TE has no incident H_y, and TM has
no incident E_y, so in conical incidence they are not s and p.
"""

import csv
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import nannos
import numpy as np
from numpy.typing import NDArray
from pySCATMECH.rcw import RCW_Model
from scipy.linalg import block_diag, expm, schur

Floats = NDArray[np.float64]
Complexes = NDArray[np.complex128]

SAMPLES = 6000  # Every lamellar width below is a whole number of these steps.
WORST = 0.004
ALUMINIUM, GOLD = 1.15 + 7.15j, 0.18 + 3.43j


@dataclass(frozen=True)
class Profile:
    """One period as a polygon whose last corner repeats the first, or as a sinusoid if there are no corners."""

    text: str
    pitch: float
    depth: float
    corners: tuple[tuple[float, float], ...] = ()
    trench: float = 0  # Only a lamellar profile has one.
    lean: float = 0  # The C-method shifts the surface along (lean, 1), which must cross every facet.

    def height(self, x: Floats) -> Floats:
        if not self.corners:
            return np.asarray(self.depth / 2 * (1 + np.cos(2 * np.pi * x / self.pitch)))
        return np.asarray(np.interp(x, *np.transpose(self.corners)))

    def curve(self, u: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        """Gives x, z and their derivatives by a parameter of the same period, which slows down at the corners."""
        if not self.corners:
            slope = -np.pi * self.depth / self.pitch * np.sin(2 * np.pi * u / self.pitch)
            return u, self.height(u), np.ones_like(u), slope
        corners = np.array(self.corners)
        steps = np.diff(corners, axis=0)
        shares = np.hypot(*steps.T) ** (1 / 3)
        knots = np.append(0, np.cumsum(shares)) * self.pitch / shares.sum()
        facet = np.searchsorted(knots, u) - 1
        span = np.diff(knots)[facet]
        turn = 2 * np.pi * (u - knots[facet]) / span
        x, z = corners[facet].T + steps[facet].T * (turn - 0.99 * np.sin(turn)) / (2 * np.pi)
        dx, dz = steps[facet].T * (1 - 0.99 * np.cos(turn)) / span
        return x, z, dx, dz


def sinusoidal(pitch: float, depth: float) -> Profile:
    return Profile(f"Sinusoidal(depth_nm: {depth})", pitch, depth)


def lamellar(pitch: float, width: float, depth: float) -> Profile:
    corners = ((0, 0), (width, 0), (width, depth), (pitch, depth), (pitch, 0))
    return Profile(f"Lamellar(width_nm: {width}, depth_nm: {depth})", pitch, depth, corners, trench=width)


def right_angled(pitch: float, angle: float) -> Profile:
    run = pitch * np.cos(np.radians(angle)) ** 2
    depth = run * np.tan(np.radians(angle))
    return Profile(f"Blazed(angle: {angle}, apex: 90)", pitch, depth, ((0, depth), (run, 0), (pitch, depth)), lean=-0.5)


def sawtooth(pitch: float, angle: float) -> Profile:
    depth = pitch * np.tan(np.radians(angle))
    return Profile(f"Blazed(angle: {angle})", pitch, depth, ((0, depth), (pitch, 0), (pitch, depth)), lean=-0.7)


def trapezoid(pitch: float, top: float, bottom: float, depth: float) -> Profile:
    side = (pitch - top - bottom) / 2
    corners = ((0, depth), (top, depth), (top + side, 0), (pitch - side, 0), (pitch, depth))
    return Profile(f"Trapezoid(top_nm: {top}, bottom_nm: {bottom}, depth_nm: {depth})", pitch, depth, corners)


def polyline(pitch: float, *points: tuple[float, float]) -> Profile:
    """The points must start at x = 0, and the lowest must be at height 0."""
    return Profile(f"Polyline({list(points)})", pitch, max(z for _, z in points), (*points, (pitch, points[0][1])))


@dataclass(frozen=True)
class Case:
    name: str
    profile: Profile
    ior: complex
    wavelength: float
    theta: float
    phi: float = 0
    n_in: float = 1.0
    support: float | None = None  # This is the half space under free-standing ridges.
    coating: tuple[float, float] | None = None  # These are its index and its vertical thickness.

    @property
    def behind(self) -> complex:
        return complex(self.support or self.ior)

    @property
    def sides(self) -> dict[str, float]:
        return {"R": self.n_in} | ({} if self.behind.imag else {"T": self.behind.real})

    @property
    def beta(self) -> float:
        """Gives the wave number along y. All wave numbers are in units of that in vacuum."""
        return float(self.n_in * np.sin(np.radians(self.theta)) * np.sin(np.radians(self.phi)))

    def alpha(self, order: Any) -> Any:
        along = self.n_in * np.sin(np.radians(self.theta)) * np.cos(np.radians(self.phi))
        return along + order * self.wavelength / self.profile.pitch

    def gamma(self, n: float, order: int) -> float:
        """Gives the wave number along z, or zero for an evanescent order."""
        return float(np.sqrt(max(n**2 - self.beta**2 - self.alpha(order) ** 2, 0)))

    def orders(self) -> list[tuple[str, int]]:
        return [(side, m) for side, n in self.sides.items() for m in range(-9, 10) if self.gamma(n, m) > 0]

    def efficiencies(self, amplitudes: Complexes) -> Floats:
        """The axes of amplitudes are the order, the outgoing (E_y, H_y / n), and the incident (E_y, H_y / n)."""

        def flux(side: str, order: int) -> float:
            n = self.sides[side]
            return n**2 * self.gamma(n, order) / (n**2 - self.beta**2)

        weights = np.array([[flux(*order)] for order in self.orders()]) / flux("R", 0)
        return np.asarray(weights * np.sum(np.abs(amplitudes) ** 2, axis=1))

    def ron(self) -> str:
        ior = f"Complex(n: {self.ior.real}, k: {self.ior.imag})" if self.ior.imag else self.ior.real
        text = f"pitch_nm: {self.profile.pitch}, ior: {ior}, profile: {self.profile.text}"
        if self.coating:
            text += f", coating: [(ior: {self.coating[0]}, thickness_nm: {self.coating[1]})]"
        return text + (", transmits: true" if self.support else "")


def c_method(case: Case, reach: int) -> Complexes:
    """Expands E_y and H_y, and their normal derivatives G per unit of the parameter, along the surface."""
    profile, beta, k0, lean = case.profile, case.beta, 2 * np.pi / case.wavelength, case.profile.lean
    u = (np.arange(SAMPLES) + 0.5) * profile.pitch / SAMPLES
    x, z, dx, dz = profile.curve(u)
    orders = np.arange(-reach, reach + 1)
    size, alpha = len(orders), case.alpha(orders)
    basis = np.exp(1j * k0 * np.outer(u, alpha))
    analyse = basis.conj().T / SAMPLES
    du, one, zero = np.diag(1j * alpha), np.eye(size), np.zeros((size, size))

    # The products follow Li's rules of factorisation. The generator moves (field, G) along (lean, 1).
    jacobian, shear = (analyse * (dx - lean * dz)) @ basis, (analyse * (lean * dx + dz)) @ basis
    inverse, stretch = np.linalg.inv(jacobian), 1 + lean**2
    rate = stretch * np.linalg.inv(jacobian + shear @ inverse @ shear)
    field_row = np.hstack([rate @ shear @ inverse @ du, rate])
    across = inverse @ (np.hstack([stretch * du, zero]) - shear @ field_row)

    def modes(n: complex, upwards: bool, distance: float = 0) -> tuple[Complexes, Complexes]:
        """Gives a basis of the waves that go one way, and their change over a distance that way."""
        # A trace of loss sorts the propagating waves by their direction.
        kappa2 = n**2 - beta**2 + 1e-6j
        generator = np.vstack([field_row, -du @ across - np.hstack([kappa2 * jacobian, zero])])
        triangle, vectors, count = schur(generator, output="complex", sort="lhp" if upwards else "rhp")
        assert count == size
        change = expm(triangle[:size, :size] * k0 * (distance if upwards else -distance))
        return block_diag(*[vectors[:, :size]] * 2), block_diag(change, change)

    def tangential(n: complex) -> Complexes:
        """Turns (E_y, its G, H_y, its G) into the four field components that are continuous."""
        c = 1 / (n**2 - beta**2)
        return np.block(
            [
                [one, zero, zero, zero],
                [zero, zero, one, zero],
                [c * beta * du, zero, zero, -c * one],
                [zero, c * n**2 * one, c * beta * du, zero],
            ]
        )

    def plane_wave(a: float, g: float) -> tuple[Complexes, Complexes]:
        field = np.exp(1j * k0 * (a * x + g * z))
        return field, 1j * (g * dx - a * dz) * field

    down = modes(case.behind, False)[0]
    below = tangential(case.behind) @ down
    if case.coating:
        assert lean == 0
        n, thickness = case.coating
        (rising, rise), (falling, fall) = modes(n, True, thickness), modes(n, False, thickness)
        rising, falling = tangential(n) @ rising, tangential(n) @ falling
        reflected, passed = np.split(np.linalg.solve(np.hstack([-rising, below]), falling @ fall), 2)
        below, down = falling + rising @ rise @ reflected, down @ passed
    wave = np.concatenate([analyse @ part for part in plane_wave(case.alpha(0), -case.gamma(case.n_in, 0))])
    incident = np.kron(np.diag([1, case.n_in]), wave[:, None])
    up, above = modes(case.n_in, True)[0], tangential(case.n_in)
    reflected, passed = np.split(np.linalg.solve(np.hstack([-above @ up, below]), above @ incident), 2)
    fields = {"R": up @ reflected, "T": down @ passed}

    # Green's identity picks each outgoing plane wave out of the fields on the surface.
    amplitudes = []
    for side, order in case.orders():
        n = case.sides[side]
        g = case.gamma(n, order) * (1 if side == "R" else -1)
        field, normal = plane_wave(-case.alpha(order), -g)
        pick = np.concatenate([-normal @ basis, field @ basis]) / (2j * g * SAMPLES)
        amplitudes.append(np.kron(np.diag([1, 1 / n]), pick) @ fields[side])
    return np.array(amplitudes)


def te_angle(case: Case) -> float:
    """Gives the angle of the TE field from p towards s, in degrees."""
    theta, phi = np.radians([case.theta, case.phi])
    return float(np.degrees(np.arctan2(np.cos(phi), np.cos(theta) * np.sin(phi))))


def by_nannos(case: Case, reach: int, slices: int) -> Complexes:
    profile = case.profile
    height = profile.height((np.arange(SAMPLES) + 0.5) * profile.pitch / SAMPLES)
    lattice = nannos.Lattice(float(profile.pitch), discretization=SAMPLES)
    film, thickness = case.coating or (case.n_in, 0)
    layers = [lattice.Layer("above", epsilon=case.n_in**2)]
    for top, bottom in pairwise(np.linspace(profile.depth + thickness, 0, slices + 1)):
        z = (top + bottom) / 2
        index = np.select([z < height, z < height + thickness], [case.ior, film], case.n_in)
        layers.append(lattice.Layer(str(z), thickness=top - bottom))
        layers[-1].epsilon = index.astype(complex)[:, None] ** 2
    layers.append(lattice.Layer("behind", epsilon=case.behind**2))
    waves = [nannos.PlaneWave(case.wavelength, (case.theta, case.phi, te_angle(case) + turn)) for turn in (0, 90)]
    solvers = [nannos.Simulation(layers, wave, nh=2 * reach + 1, formulation="tangent") for wave in waves]
    solver, scale = solvers[0], case.n_in / np.sqrt(1 - (case.beta / case.n_in) ** 2)
    amplitudes = np.zeros((len(case.orders()), 2, 2), complex)
    for incident, source in enumerate([each.a0 for each in solvers]):
        solver.a0 = source  # Both polarisations share one scattering matrix.
        fields = {"R": solver.get_field_fourier(0), "T": solver.get_field_fourier(len(layers) - 1)}
        for row, (side, order) in enumerate(case.orders()):
            e, h = fields[side][0, :, 1, solver.harmidx_dict[order][0]]
            # Its z points down, and that mirror reverses H_y.
            amplitudes[row, :, incident] = scale * e, -scale * h / case.sides[side]
    amplitudes[case.orders().index(("R", 0))] -= np.eye(2)
    return amplitudes


def by_scatmech(case: Case, reach: int) -> Floats:
    """Gives the efficiencies of a lamellar grating by NIST's RCW code."""
    profile = case.profile
    ridge = (profile.pitch - profile.trench) / 1000
    media = {"medium_i": case.n_in, "space": case.n_in, "material": case.ior, "medium_t": case.behind}
    grating = {None: "Single_Line_Grating", "period": profile.pitch / 1000, "height": profile.depth / 1000}
    grating |= {"topwidth": ridge, "bottomwidth": ridge, "nlevels": 1}
    grating |= {name: f"({n.real},{n.imag})" for name, n in media.items()}
    settings = {"lambda": case.wavelength / 1000, "thetai": case.theta, "rotation": case.phi, "order": reach}
    models = {side: RCW_Model({**settings, "type": "RT".index(side), "grating": grating}) for side in case.sides}
    # Its Stokes vectors start from s, and it counts the orders the other way.
    twice = np.radians(2 * te_angle(case))
    linear = np.array([0, -np.cos(twice), -np.sin(twice), 0])
    rows = [np.array(models[side].DiffractionEfficiency(-order))[0] for side, order in case.orders()]
    return np.array([[row[0] + row @ linear, row[0] - row @ linear] for row in rows])


def gap(a: Floats, b: Floats) -> Floats:
    return np.asarray(np.abs(a - b).max(axis=1))


def solve(case: Case) -> tuple[Complexes, Floats, str]:
    """Gives the amplitudes, the uncertainty of each order's efficiencies, and the source."""
    power = case.efficiencies
    if case.profile.trench:
        coarse, best = (by_nannos(case, reach, 1) for reach in (100, 200))
        check = gap(power(best), by_scatmech(case, 150))
        # The error on metal falls only about as fast as the number of harmonics grows.
        error, source = np.maximum(2 * gap(power(best), power(coarse)), check), "nannos"
    else:
        coarse, best = (c_method(case, reach) for reach in ((48, 72) if case.profile.corners else (16, 24)))
        error, source = gap(power(best), power(coarse)), "C-method"
        if case.ior.imag:
            # Staircases on metal are only good in TE and in the plane.
            flat = replace(case, phi=0)
            smooth = c_method(flat, 48 if case.profile.corners else 24)
            check = np.abs(flat.efficiencies(smooth) - flat.efficiencies(by_nannos(flat, 30, 80)))[:, 0]
        else:
            stairs = by_nannos(case, 40, 80)
            check = gap(power(stairs), power(best))
            best, error, source = stairs, error + check, "nannos"
    print(f"{case.name}: uncertainty {error.max():.5f}, second solver {check.max():.5f}, sums {power(best).sum(0)}")
    assert max(error.max(), check.max()) < WORST
    return best, error, source


def cases() -> list[Case]:
    ruled, holographic, shallow = right_angled(833.333, 17.45), sinusoidal(833.333, 200), sinusoidal(800, 40)
    clear = {
        "sinusoid": sinusoidal(1000, 500),
        "sawtooth": sawtooth(1200, 25),
        "trapezoid": trapezoid(800, 200, 300, 250),
        "polyline": polyline(900, (0, 0), (300, 200), (500, 150)),
    }
    return [
        # The first order of each of these two leaves along the other's incident beam.
        Case("czerny_turner_near", ruled, ALUMINIUM, 589, -9.18),
        Case("czerny_turner_far", ruled, ALUMINIUM, 589, -33.18),
        Case("czerny_turner_conical", ruled, ALUMINIUM, 589, -35, 50),
        Case("aluminium_sinusoid", holographic, ALUMINIUM, 589, 10),
        Case("aluminium_sinusoid_conical", holographic, ALUMINIUM, 589, 40, 55),
        Case("gold_below_plasmon", shallow, GOLD, 633, 13.5),
        Case("gold_at_plasmon", shallow, GOLD, 633, 14.9),
        Case("gold_above_plasmon", shallow, GOLD, 633, 16.5),
        Case("coated_sinusoid", holographic, ALUMINIUM, 589, 10, coating=(1.38, 40)),
        Case("coated_sinusoid_conical", holographic, ALUMINIUM, 589, 40, 55, coating=(1.38, 40)),
        Case("aluminium_lamellar_conical", lamellar(1000, 300, 110), ALUMINIUM, 589, 30, 50),
        *(Case(f"clear_{name}", profile, 1.5, 550, 12) for name, profile in clear.items()),
        *(Case(f"clear_{name}_conical", profile, 1.5, 550, 35, 50) for name, profile in clear.items()),
        Case("beyond_critical", sinusoidal(700, 250), 1.0, 550, 50, n_in=1.5),
        Case("beyond_critical_conical", sinusoidal(700, 250), 1.0, 550, 50, 30, n_in=1.5),
        Case("wire_grid", lamellar(150, 80, 140), ALUMINIUM, 589, 0, support=1.46),
        Case("wire_grid_conical", lamellar(150, 80, 140), ALUMINIUM, 589, 40, 50, support=1.46),
        Case("retarder", lamellar(250, 125, 900), 1.6, 633, 0),
    ]


def print_polarisation(case: Case, amplitudes: Complexes) -> None:
    for (side, order), jones in zip(case.orders(), amplitudes, strict=True):
        if case.name == "retarder" and side == "T":
            print(f"  TE lags TM by {np.degrees(np.angle(jones[0, 0] / jones[1, 1])):.3f} degrees.")
        if case.name == "aluminium_lamellar_conical":
            # The ray's x axis is the projection of the grooves, and (x, y, heading) is right-handed.
            ex, ey = np.array([1, -1]) * jones[:, 0] / np.linalg.norm(jones[:, 0])
            cross = 2 * ex * np.conj(ey)
            stokes = np.round([abs(ex) ** 2 - abs(ey) ** 2, cross.real, cross.imag], 4)
            print(f"  For TE, order {order} has the Stokes vector {stokes}.")


def main() -> None:
    header = "case,grating,n_in,n_behind,wavelength_nm,theta_deg,phi_deg,side,order,te,tm,uncertainty,source"
    rows = []
    for case in cases():
        amplitudes, errors, source = solve(case)
        print_polarisation(case, amplitudes)
        setting = [case.name, case.ron(), case.n_in, case.sides.get("T", ""), case.wavelength, case.theta, case.phi]
        for order, (te, tm), error in zip(case.orders(), case.efficiencies(amplitudes), errors, strict=True):
            rows.append([*setting, *order, f"{te:.6f}", f"{tm:.6f}", f"{np.ceil(error * 1e4) / 1e4:.4f}", source])
    with (Path(__file__).parent / "reference" / "grating_profiles.csv").open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header.split(","), *rows])


if __name__ == "__main__":
    main()
