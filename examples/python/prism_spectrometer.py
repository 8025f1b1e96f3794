"""A prism spectrometer: the lines of a mercury lamp on a plate, and a scale of wavelengths from traced rays.

Writes prism_spectrometer.ron, and the plate as prism_spectrometer.plate.png and .csv.
"""

import numpy as np

import brewster as bw

FOCAL_LENGTH = 300

# Each part stands on the beam that leaves the one before, so there are no coordinates to work out.
scene = bw.Scene(
    unit="Millimetre",
    wavelengths_nm=(400, 620),
    materials={"flint": bw.Dielectric(ior="N-SF11"), "paint": bw.Diffuse(reflectance=0.02)},
    lights=[
        bw.Beam(
            name="lamp",
            position=(0, 0, 0),
            direction=(0, 0, 1),
            slit=(1, 24),
            emission=bw.Emission(spectrum="mercury", power=1),
        )
    ],
    objects=[
        bw.Object(
            name="prism",
            shape=bw.Prism(apex_angle=60, side=30),
            material="flint",
            # A polished base would send a white ghost to the middle of the plate.
            faces={"base": "paint"},
            place=bw.Place(after="lamp", distance=50, wavelength_nm=480, deviation="Minimum"),
        ),
        bw.Object(
            name="mirror",
            shape=bw.Mirror(radius=-2 * FOCAL_LENGTH, diameter=60),
            place=bw.Place(after="prism", distance=FOCAL_LENGTH, deviation=155),
        ),
    ],
    detectors=[
        bw.Irradiance(
            name="plate",
            size=(56, 4),
            pixels=(1400, 100),
            # The mirror's astigmatism draws each colour out into a line, which is sharp at this distance.
            place=bw.Place(after="mirror", distance=FOCAL_LENGTH * np.cos(np.radians(12.5))),
        )
    ],
)
scene.save("prism_spectrometer.ron")
print(f"The prism turns 480 nm by {abs(scene.check()[0].deviation or 0):.3f}°.")

wavelengths = np.linspace(400, 620, 221)
places = scene.trace((0, 0, 0), (0, 0, 1), wavelengths, detector="plate").xy
assert places is not None
order = np.argsort(places[:, 0])

result = scene.render(spp=16)
result.save("prism_spectrometer.exr")
plate = result.detectors["plate"]
profile = plate.irradiance.sum(axis=0)
lit = np.flatnonzero(profile > 0.01 * profile.max())
for columns in np.split(lit, np.flatnonzero(np.diff(lit) > 1) + 1):
    x = np.average(plate.x[columns], weights=profile[columns])
    print(f"A line at {x:7.2f} mm has {np.interp(x, places[order, 0], wavelengths[order]):.1f} nm.")
