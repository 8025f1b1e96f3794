//! Tables and plots of the TE and TM diffraction efficiencies of a grating's orders.

use std::path::{Path, PathBuf};

use super::constants::OpticalConstants;
use super::grating::{MountedGrating, OrderEfficiency};
use super::incidence::{Incidence, material_index, stepping};
use crate::error::check_range;
use crate::material::{GratingProfile, Material};
use crate::math::DVec3;
use crate::message::message;
use crate::output::{self, Plot};
use crate::parallel;
use crate::sort;
use crate::{Error, Message, Scene, Setting, limits};

/// The most pairs of wavelength and angle in a table. Each is a solution of Maxwell's equations, which takes from
/// milliseconds to a second.
const MAX_POINTS: usize = 20_000;
/// The number of orders whose TE and TM curves fit in a plot.
const PLOTTED_ORDERS: usize = 3;
/// The greatest change in an efficiency, between two polynomial degrees of the finite elements, for which the result is
/// reliable.
const MAX_RELIABLE_CHANGE: f64 = 0.02;

/// How a grating is held in the light, and which of its orders are wanted.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GratingMount {
    /// The medium behind a grating that transmits. The default is the one that the light comes from.
    pub behind: Option<OpticalConstants>,
    /// The azimuth of the plane of incidence, from the way that positive orders lean.
    pub azimuth_degrees: f64,
    /// Turns the grating at each wavelength, in place of any angles and azimuth, so that this order goes back the way
    /// that the light came.
    pub littrow_order: Option<i32>,
    /// Sends the `littrow_order` back at this angle to the light, as in a Czerny-Turner monochromator.
    pub deviation_degrees: f64,
    /// The orders to give. If there are none, the table has all, and its plot the three strongest.
    pub orders: Vec<i32>,
}

/// The efficiencies of a grating at one wavelength and one angle of incidence.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EfficiencyPoint {
    /// The wavelength.
    pub wavelength_nm: f64,
    /// The angle of incidence.
    pub angle_degrees: f64,
    /// The orders that can travel, with the reflected ones first.
    pub orders: Vec<DiffractedOrder>,
}

/// The light in one order of a grating.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct DiffractedOrder {
    /// Whether it goes through the grating.
    pub is_transmitted: bool,
    /// The number of the order.
    pub order: i32,
    /// Its angle from the normal, which is positive the way that positive orders lean.
    pub angle_degrees: f64,
    /// The fraction of the incident power, for an electric field along the grooves.
    pub te: f64,
    /// The fraction of the incident power, for an electric field across the grooves.
    pub tm: f64,
    /// How much finer elements changed the efficiencies, or `None` if they were not solved from Maxwell's equations.
    pub change: Option<f64>,
}

/// The result of [`Scene::grating_efficiencies`].
#[derive(Clone, Debug)]
pub struct EfficiencyTable {
    points: Vec<EfficiencyPoint>,
    notes: Vec<Message>,
    warnings: Vec<Message>,
    mount: GratingMount,
    inputs: Vec<PathBuf>,
}

impl DiffractedOrder {
    fn of(OrderEfficiency { order, direction, powers: [te, tm], convergence_error }: OrderEfficiency) -> Self {
        let angle_degrees = direction.truncate().length().min(1.0).asin().to_degrees().copysign(direction.x);
        Self {
            is_transmitted: order.is_transmitted,
            order: order.number,
            angle_degrees,
            te,
            tm,
            change: convergence_error,
        }
    }
}

impl GratingMount {
    fn check(&self) -> Result<(), Error> {
        if !(0.0..180.0).contains(&self.deviation_degrees) {
            return Err(Error::invalid(message![Setting::Deviation, " must be from 0 to 180 degrees"]));
        }
        check_range(Setting::Littrow, self.littrow_order.map(f64::from).as_slice(), -10_000.0..=10_000.0)?;
        check_range(Setting::Azimuth, &[self.azimuth_degrees], limits::SIGNED)
    }

    fn points(&self, mounted: &MountedGrating, wavelengths: &[f64], angles: &[f64]) -> Vec<EfficiencyPoint> {
        let mounts: Vec<(f64, f64)> = match self.littrow_order {
            Some(order) => wavelengths
                .iter()
                .filter_map(|&nm| Some((nm, mounted.incidence_degrees_for(nm, order, self.deviation_degrees)?)))
                .collect(),
            None => wavelengths.iter().flat_map(|&nm| angles.iter().map(move |&degrees| (nm, degrees))).collect(),
        };
        let (y, x) = if self.littrow_order.is_some() { 0.0 } else { self.azimuth_degrees }.to_radians().sin_cos();
        let point = |(wavelength_nm, angle_degrees): (f64, f64)| {
            let (sin, cos) = angle_degrees.min(89.999).to_radians().sin_cos();
            let mut orders = mounted.efficiencies(wavelength_nm, DVec3::new(sin * x, sin * y, -cos));
            orders.retain(|one| self.orders.is_empty() || self.orders.contains(&one.order.number));
            EfficiencyPoint {
                wavelength_nm,
                angle_degrees,
                orders: orders.into_iter().map(DiffractedOrder::of).collect(),
            }
        };
        parallel::map(mounts, point).into_iter().collect()
    }
}

impl Scene {
    /// Whether the scene has a `Grating` material with this `name`.
    pub fn has_grating(&self, name: &str) -> bool {
        material_index(self, name).is_ok_and(|index| matches!(self.compiled.material(index), Material::Grating(_)))
    }

    /// Solves the scene's `Grating` material with this `name`, for each wavelength and then each angle.
    pub fn grating_efficiencies(
        &self,
        name: &str,
        incidence: &Incidence,
        mount: &GratingMount,
    ) -> Result<EfficiencyTable, Error> {
        mount.check()?;
        let media = [&incidence.medium, mount.behind.as_ref().unwrap_or(&incidence.medium)];
        let indices = media.map(|medium| medium.index.n.clone());
        let mounted = MountedGrating::of_material(&self.compiled, material_index(self, name)?, indices)
            .ok_or_else(|| Error::invalid(format!("\"{name}\" is not a `Grating`")))?;
        let [wavelengths, angles] =
            incidence.grid(&|has_angles| if has_angles { vec![550.0] } else { stepping(380.0, 780.0, 2.0) })?;
        if wavelengths.len() * angles.len() > MAX_POINTS {
            return Err(Error::invalid(format!(
                "a grating's table can have at most {MAX_POINTS} wavelengths times angles"
            )));
        }
        let points = mount.points(&mounted, &wavelengths, &angles);
        if points.iter().all(|point| point.orders.is_empty()) {
            return Err(Error::invalid("no such order can travel at these wavelengths and angles"));
        }

        let (mut notes, mut warnings) =
            (Vec::new(), Vec::from_iter(incidence.scene_warning(self.compiled.settings.range)));
        if points.len() < wavelengths.len() {
            notes.push("the wavelengths at which that order cannot come back are left out".into());
        }
        let changes = || points.iter().flat_map(|point| &point.orders).map(|one| one.change);
        if let Some(most) = changes().flatten().reduce(f64::max) {
            let list = if most > MAX_RELIABLE_CHANGE { &mut warnings } else { &mut notes };
            list.push(format!("finer elements changed these efficiencies by at most {most:.1e}").into());
        }
        let is_relief = matches!(mounted.grating().profile, GratingProfile::Relief(_));
        if is_relief && changes().any(|change| change.is_none()) {
            warnings.push(
                "where `change` is empty, the grooves are too large to solve, and an approximation is used".into(),
            );
        } else if is_relief && !mounted.is_rigorous(None) {
            notes
                .push("in white light these grooves are too large to solve, and a render uses an approximation".into());
        }
        let inputs = [&self.inputs[..], &media[0].inputs, &media[1].inputs].concat();
        Ok(EfficiencyTable { points, notes, warnings, mount: mount.clone(), inputs })
    }
}

impl EfficiencyTable {
    /// The points, with all the angles of the first wavelength first. A Littrow mount leaves out the wavelengths at
    /// which its order cannot come back.
    pub fn points(&self) -> &[EfficiencyPoint] {
        &self.points
    }

    /// Notes on how the table was made, such as how well it has converged.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// Warnings that the efficiencies may be inaccurate.
    pub fn warnings(&self) -> &[Message] {
        &self.warnings
    }

    /// The orders to plot, each as whether it is transmitted and its number.
    fn strongest_orders(&self) -> Vec<(bool, i32)> {
        let mut strongest: Vec<((bool, i32), f64)> = Vec::new();
        for one in self.points.iter().flat_map(|point| &point.orders) {
            // A catalogue shows the order that the grating is turned for.
            let weight = one.te + one.tm + 2.0 * f64::from(Some(one.order) == self.mount.littrow_order);
            match strongest.iter_mut().find(|entry| entry.0 == (one.is_transmitted, one.order)) {
                Some(entry) => entry.1 += weight,
                None => strongest.push(((one.is_transmitted, one.order), weight)),
            }
        }
        sort::by_number(&mut strongest, |item| -item.1);
        strongest.into_iter().take(PLOTTED_ORDERS.max(2 * self.mount.orders.len())).map(|entry| entry.0).collect()
    }

    /// Plots the efficiencies as an SVG file. The table must not have both several wavelengths and several angles.
    pub fn write_plot(&self, path: &Path, title: &str) -> Result<(), Error> {
        let (points, first) = (&self.points, &self.points[0]);
        let is_by_angle = points.iter().all(|point| point.wavelength_nm == first.wavelength_nm);
        let has_angles = points.iter().any(|point| point.angle_degrees != first.angle_degrees);
        if !is_by_angle && has_angles && self.mount.littrow_order.is_none() {
            return Err(Error::invalid("a plot takes several wavelengths or several angles, but not both"));
        }
        let curve = |(is_transmitted, order): (bool, i32), field: usize| {
            let place = |point: &EfficiencyPoint| {
                let own = point.orders.iter().find(|one| (one.is_transmitted, one.order) == (is_transmitted, order));
                let x = if is_by_angle { point.angle_degrees } else { point.wavelength_nm };
                (x, own.map_or(0.0, |one| [one.te, one.tm][field]))
            };
            let name = format!("{}{order} {}", if is_transmitted { "T" } else { "R" }, ["TE", "TM"][field]);
            (name, points.iter().map(place).collect::<Vec<_>>())
        };
        let curves: Vec<_> =
            self.strongest_orders().into_iter().flat_map(|order| [0, 1].map(|field| curve(order, field))).collect();
        let x_label = if is_by_angle { "Angle of incidence (degrees)" } else { "Wavelength (nm)" };
        let curves = curves.iter().map(|(name, places)| (name.as_str(), places.clone())).collect();
        let _protected = output::protect(&self.inputs, &[]);
        Plot { title, x_label, y_label: "Absolute efficiency", includes_zero: false, curves }.write(path)
    }
}
