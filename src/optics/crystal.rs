//! Plane waves in uniaxial crystals, and at a flat face between two clear media of which either may be one.
//!
//! Wave 0 is the ordinary one, whose field lies along the optic axis crossed with the ray. Wave 1 is the extraordinary
//! one, whose field is square to that and to the ray. An isotropic medium is a crystal whose axis lies along s.

use crate::math::{Complex, DVec2, DVec3, Real};

type Number = Complex<f64>;

#[derive(Clone, Copy, Debug)]
pub struct Uniaxial {
    /// The squares of the ordinary and the extraordinary index.
    pub permittivities: [f64; 2],
    /// Of unit length. `None` if the medium is isotropic.
    pub axis: Option<DVec3>,
}

/// The étendue of extraordinary rays per unit of area and solid angle, at this cosine to the axis. It takes the place
/// of n² in the law of radiance, and is the inverse of the Gaussian curvature of the surface of wave vectors.
#[inline(always)]
pub fn ray_density<R: Real>([ordinary, extraordinary]: [R; 2], cos: f64) -> R {
    ordinary * (extraordinary / (extraordinary + (ordinary - extraordinary) * (cos * cos))).squared()
}

/// Its mean over both waves and over all rays that leave a surface whose normal has this cosine to the axis.
#[inline(always)]
pub fn mean_ray_density<R: Real>([ordinary, extraordinary]: [R; 2], cos: f64) -> R {
    (ordinary + (extraordinary * (ordinary + (extraordinary - ordinary) * (cos * cos))).sqrt()) * 0.5
}

#[derive(Clone, Copy, Debug)]
pub struct Wave {
    /// The way that its power goes. `None` if it is evanescent.
    pub ray: Option<DVec3>,
    /// Along the x axis of its Stokes vectors, where an ordinary field would lie.
    pub across: DVec3,
    /// Ex, Ey, Hx and Hy.
    fields: [Number; 4],
}

/// A matrix by its rows and columns.
#[inline(always)]
pub fn square(entry: impl Fn(usize, usize) -> Number) -> [[Number; 2]; 2] {
    [[entry(0, 0), entry(0, 1)], [entry(1, 0), entry(1, 1)]]
}

impl Wave {
    /// Of a wave with itself, this is its flow of power along z. Of two waves of one medium it is zero.
    fn overlap(&self, other: &Self) -> Number {
        let ([ex, ey, hx, hy], [fx, fy, gx, gy]) = (self.fields, other.fields);
        ex * gy - ey * gx + fx * hy - fy * hx
    }
}

impl Uniaxial {
    fn permittivity(&self, number: usize) -> f64 {
        self.permittivities[number]
    }

    /// In units of the wave number in empty space, so that its length is the index.
    pub fn wave_vector(&self, ray: DVec3, number: usize) -> DVec3 {
        let (own, axis) = (self.permittivity(number), self.axis.unwrap_or_default());
        let unscaled = ray * own + axis * ((self.permittivity(0) - own) * ray.dot(axis));
        unscaled / unscaled.dot(ray).sqrt()
    }

    /// [`ray_density`] of either wave, over that of the ordinary one.
    pub fn crowding(&self, ray: DVec3, number: usize) -> f64 {
        let both = [self.permittivity(0), self.permittivity(number)];
        ray_density(both, ray.dot(self.axis.unwrap_or_default())) / both[0]
    }

    /// The two whose wave vectors have this `slant` along the face, and that go or fade towards `sign` times z.
    fn waves(&self, slant: DVec2, sign: f64) -> [Wave; 2] {
        let axis = self.axis.unwrap_or_else(|| slant.try_normalize().unwrap_or(DVec2::X).perp().extend(0.0));
        [self.wave(slant, sign, axis, 0), self.wave(slant, sign, axis, 1)]
    }

    #[inline(always)]
    fn wave(&self, slant: DVec2, sign: f64, axis: DVec3, number: usize) -> Wave {
        // Wave vectors lie on the ellipsoid k² / ε + excess (k · axis)² = 1, and rays are square to it.
        let (inverse, along) = (1.0 / self.permittivity(number), slant.dot(axis.truncate()));
        let excess = 1.0 / self.permittivity(0) - inverse;
        let (a, b) = (inverse + excess * axis.z * axis.z, excess * along * axis.z);
        let room = b * b - a * (slant.length_squared() * inverse + excess * along * along - 1.0);
        let root = sign * room.abs().sqrt() / a;
        // Vectors are given by their real and imaginary parts.
        let (k, fade) = if room > 0.0 {
            (slant.extend(root - b / a), DVec3::ZERO)
        } else {
            (slant.extend(-b / a), DVec3::Z * root)
        };
        let (projected, lag) = (k.dot(axis), fade.dot(axis));
        let (re, im) = match number {
            0 => (axis.cross(k), axis.cross(fade)),
            _ => (axis * self.permittivity(0) - k * projected + fade * lag, -k * lag - fade * projected),
        };
        let scale = 1.0 / (re.length_squared() + im.length_squared()).sqrt().max(1e-100);
        let (re, im) = (re * scale, im * scale);
        let magnetic = (k.cross(re) - fade.cross(im), k.cross(im) + fade.cross(re));
        let part = |(re, im): (DVec3, DVec3), at: usize| Number { re: re[at], im: im[at] };
        let ray = (k * inverse + axis * (excess * projected)).normalize();
        Wave {
            ray: (room > 0.0).then_some(ray),
            across: axis.cross(ray),
            fields: [part((re, im), 0), part((re, im), 1), part(magnetic, 0), part(magnetic, 1)],
        }
    }
}

/// What the face z = 0 does to light that comes down to it.
pub struct Face {
    pub arriving: [Wave; 2],
    /// Those that are reflected, and those that are transmitted.
    pub leaving: [[Wave; 2]; 2],
    /// For each of those, its amplitude from each arriving wave. Their squares are fractions of power.
    pub amplitudes: [[[Number; 2]; 2]; 2],
}

impl Face {
    /// For light that arrives as wave `number` along `ray`.
    pub fn new([near, far]: [Uniaxial; 2], ray: DVec3, number: usize) -> Self {
        let slant = near.wave_vector(ray, number).truncate();
        let (arriving, reflected, transmitted) =
            (near.waves(slant, -1.0), near.waves(slant, 1.0), far.waves(slant, -1.0));
        // The fields along the face are continuous. Their overlaps with the arriving waves leave out the reflected ones.
        let [[a, b], [c, d]] = square(|from, to| arriving[from].overlap(&transmitted[to]));
        let (flows, zero) = ([arriving[0].overlap(&arriving[0]), arriving[1].overlap(&arriving[1])], Number::real(0.0));
        let (adjugate, inverse) = ([[d, zero - b], [zero - c, a]], Number::real(1.0) / (a * d - b * c));
        let through = square(|to, from| adjugate[to][from] * flows[from] * inverse);
        let shares =
            square(|to, other| reflected[to].overlap(&transmitted[other]) / reflected[to].overlap(&reflected[to]));
        let back = square(|to, from| shares[to][0] * through[0][from] + shares[to][1] * through[1][from]);
        let in_powers = |waves: &[Wave; 2], fields: [[Number; 2]; 2]| {
            square(|to, from| match waves[to].ray.and(arriving[from].ray) {
                Some(_) => fields[to][from].scaled((waves[to].overlap(&waves[to]).re / flows[from].re).abs().sqrt()),
                None => zero,
            })
        };
        let amplitudes = [in_powers(&reflected, back), in_powers(&transmitted, through)];
        Self { arriving, leaving: [reflected, transmitted], amplitudes }
    }
}
