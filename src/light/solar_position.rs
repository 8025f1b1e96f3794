//! The sun's place in the sky at a time and a place, by the formulas of the Astronomical Almanac. They hold to 0.01° from
//! 1950 to 2050 (Michalsky, Solar Energy 40, 1988), and worsen only slowly beyond.

use crate::math::DVec2;

pub struct SolarPosition {
    /// The apparent elevation, which includes refraction, and the azimuth from north towards east, in degrees.
    pub elevation: f64,
    pub azimuth: f64,
    /// The distance in astronomical units.
    pub distance: f64,
}

/// The days from the start of the year 2000 to that of a Gregorian date.
pub fn days_since_2000(year: i64, month: i64, day: i64) -> i64 {
    // A year that starts in March ends with its leap day.
    let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
    365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 730_426
}

impl SolarPosition {
    /// The position at these `days` of universal time since the start of 2000. The angles are in degrees, north and east.
    pub fn at(days: f64, latitude: f64, longitude: f64) -> Self {
        let days = days - 0.5;
        let anomaly = (357.528 + 0.985_600_3 * days).to_radians();
        let ecliptic =
            (280.460 + 0.985_647_4 * days + 1.915 * anomaly.sin() + 0.020 * (2.0 * anomaly).sin()).to_radians();
        let obliquity = (23.439 - 4e-7 * days).to_radians();
        let sidereal = (280.460_618 + 360.985_647_366 * days + longitude).to_radians();
        let equatorial = DVec2::new(ecliptic.cos(), obliquity.cos() * ecliptic.sin());
        let [meridian, east] = DVec2::from_angle(-sidereal).rotate(equatorial).to_array();
        let [up, north] = DVec2::from_angle(-latitude.to_radians())
            .rotate(DVec2::new(meridian, obliquity.sin() * ecliptic.sin()))
            .to_array();
        let elevation = up.clamp(-1.0, 1.0).asin().to_degrees();
        // Sæmundsson's refraction, which is held at its value for a sun that has just set.
        let refraction = |degrees: f64| 0.017 / (degrees + 10.3 / (degrees + 5.11)).to_radians().tan();
        Self {
            elevation: elevation + refraction(elevation.max(-1.0)),
            azimuth: east.atan2(north).to_degrees().rem_euclid(360.0),
            distance: 1.000_14 - 0.016_71 * anomaly.cos() - 0.000_14 * (2.0 * anomaly).cos(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The worked example of Reda and Andreas, "Solar position algorithm for solar radiation applications" (2008).
    #[test]
    fn the_sun_over_golden_on_17_october_2003() {
        assert_eq!([days_since_2000(2000, 1, 1), days_since_2000(2001, 3, 1)], [0, 425]);
        let days = days_since_2000(2003, 10, 17) as f64 + (12.0 + 30.5 / 60.0 + 7.0) / 24.0;
        let SolarPosition { elevation, azimuth, distance } = SolarPosition::at(days, 39.742_476, -105.1786);
        assert!((90.0 - elevation - 50.111_62).abs() < 0.015, "{elevation}");
        assert!((azimuth - 194.340_24).abs() < 0.015, "{azimuth}");
        assert!((distance - 0.996_542).abs() < 1e-4, "{distance}");
    }
}
