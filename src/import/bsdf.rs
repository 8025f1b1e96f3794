//! Reads a measured BSDF: a Zemax `.bsdf` file, or a table of scans in the plane of incidence.

use std::f64::consts::PI;
use std::path::Path;

use super::table::number_rows;
use crate::limits;
use crate::optics::scatter_table::{ByAngle, ScatterCoordinates, ScatterTable, on_spoke};

/// The most angles of incidence.
const MAX_INCIDENCES: usize = 180;

pub fn read_bsdf(path: &Path) -> Result<ScatterTable, String> {
    let text = super::read_text(path, limits::TABLE_BYTES)?;
    let table = if super::extension(path) == "bsdf" { zemax(&text) } else { scans(&text) }?;
    (table.0.len() <= MAX_INCIDENCES).then_some(table).ok_or_else(too_many_incidences)
}

fn too_many_incidences() -> String {
    format!("it has more than {MAX_INCIDENCES} angles of incidence")
}

/// Sorts values by their angles, and merges those of one angle.
fn grouped<T, U>(mut values: ByAngle<T>, merge: impl Fn(Vec<&T>) -> U) -> ByAngle<U> {
    values.sort_by(|a, b| a.0.total_cmp(&b.0));
    values
        .chunk_by(|a, b| a.0 == b.0)
        .map(|run| (run[0].0, merge(run.iter().map(|entry| &entry.1).collect())))
        .collect()
}

fn mean(values: Vec<&f64>) -> f64 {
    values.iter().copied().sum::<f64>() / values.len() as f64
}

/// The columns of the angle of incidence, the scatter angle and the BSDF. They are in that order unless their headings differ.
fn scan_columns(headings: &[String]) -> [usize; 3] {
    let column = |words: &[&str]| {
        headings.iter().take(3).position(|heading| words.iter().any(|word| heading.to_lowercase().contains(word)))
    };
    let bsdf = column(&["bsdf", "brdf", "btdf"]).unwrap_or(2);
    let [first, second] = [usize::from(bsdf == 0), 2 - usize::from(bsdf == 2)];
    if column(&["incid", "aoi"]) == Some(second) { [second, first, bsdf] } else { [first, second, bsdf] }
}

/// Continues one side of a scan with the shape of the `other`. The horizon ends the forward side early, but directions
/// beside the plane of incidence lie further off.
fn extend_like(side: &mut ByAngle<f64>, other: &ByAngle<f64>) {
    let (end, value) = side[side.len() - 1];
    let scale = Some(value / on_spoke(other, end)).filter(|scale| scale.is_finite()).unwrap_or(1.0);
    side.extend(other.iter().filter(|point| point.0 > end).map(|point| (point.0, point.1 * scale)));
}

/// Reads rows of an angle of incidence, a scatter angle and a BSDF. The angles are degrees from the normal, and the scatter
/// angle is positive on the side of the specular direction.
fn scans(text: &str) -> Result<ScatterTable, String> {
    let (headings, rows) = number_rows(text);
    let (columns, mut points) = (scan_columns(&headings), Vec::new());
    for (line, numbers) in rows {
        let Some([incidence, scatter, bsdf]) = (numbers.len() == 3).then(|| columns.map(|column| numbers[column]))
        else {
            return Err(format!(
                "line {line} should have three numbers: the angle of incidence, the scatter angle and the BSDF"
            ));
        };
        if !((0.0..90.0).contains(&incidence) && scatter.abs() <= 90.0) {
            return Err(format!(
                "line {line} should have an angle of incidence from 0° to 90°, and a scatter angle within ±90°"
            ));
        }
        // A value below zero is noise.
        points
            .push((incidence.to_radians(), (scatter.to_radians().sin() - incidence.to_radians().sin(), bsdf.max(0.0))));
    }
    let spokes = |scan: Vec<&(f64, f64)>| {
        let spoke = |(azimuth, sign): (f64, f64)| {
            let own: ByAngle<f64> =
                scan.iter().filter(|point| point.0 * sign >= 0.0).map(|own| (own.0.abs(), own.1)).collect();
            own.iter().any(|point| point.0 > 0.0).then(|| (azimuth, grouped(own, mean)))
        };
        let mut spokes = Vec::from_iter([(0.0, -1.0), (PI, 1.0)].into_iter().filter_map(spoke));
        if let [(_, backward), (_, forward)] = &mut spokes[..] {
            extend_like(forward, backward);
            extend_like(backward, forward);
        }
        spokes
    };
    let table = grouped(points, spokes);
    match table.is_empty() || table.iter().any(|scan| scan.1.is_empty()) {
        true => Err("each angle of incidence needs a BSDF away from the specular direction".into()),
        false => Ok(ScatterTable(table, ScatterCoordinates::DirectionCosines)),
    }
}

fn number(word: &str) -> Result<f64, String> {
    let parsed = word.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
    parsed.ok_or_else(|| format!("it has \"{word:.20}\" where a number should be"))
}

/// Reads the BSDF Data Interchange format. Of tristimulus data it takes Y, and the two halves of the azimuths are averaged.
fn zemax(text: &str) -> Result<ScatterTable, String> {
    let words: Vec<&str> =
        text.lines().flat_map(|line| line.split('#').next().unwrap_or_default().split_whitespace()).collect();
    let find = |from: usize, key: &str| {
        words[from..].iter().position(|word| word.eq_ignore_ascii_case(key)).map(|at| from + at + 1)
    };
    let after = |from: usize, key: &str| find(from, key).ok_or_else(|| format!("it has no line {key}"));
    let angles = |key: &str, highest: f64| {
        let at = after(0, key)?;
        let count = number(words.get(at).unwrap_or(&""))? as usize;
        let listed = words.get(at + 1..).and_then(|rest| rest.get(..count)).filter(|_| count > 0);
        let listed = listed.ok_or_else(|| format!("it does not list {count} angles after {key}"))?;
        let radians = |word: &&str| match number(word)? {
            degrees if (0.0..=highest).contains(&degrees) => Ok(degrees.to_radians()),
            degrees => Err(format!("it has {degrees} among the angles of {key}, which should be from 0 to {highest}")),
        };
        listed.iter().map(radians).collect::<Result<Vec<f64>, String>>()
    };
    if angles("SampleRotation", 360.0)?.len() > 1 {
        return Err("it has several sample rotations, but only isotropic surfaces are supported".into());
    }
    let (incidences, azimuths, radials) =
        (angles("AngleOfIncidence", 90.0)?, angles("ScatterAzimuth", 360.0)?, angles("ScatterRadial", 180.0)?);
    let block = azimuths.len() * radials.len();
    if incidences.len() > MAX_INCIDENCES {
        return Err(too_many_incidences());
    }
    if block * incidences.len() > limits::ANGULAR_VALUES {
        return Err(format!("it has more than {} values", limits::ANGULAR_VALUES));
    }
    let (mut at, mut table) = (after(find(0, "TristimulusY").unwrap_or(0), "DataBegin")?, Vec::new());
    for incidence in incidences {
        let has_total = words.get(at).is_some_and(|word| word.eq_ignore_ascii_case("TIS"));
        at += usize::from(has_total);
        let end = at + usize::from(has_total) + block;
        let numbers = words.get(at..end).ok_or("it ends before its data do")?.iter().map(|word| number(word));
        let numbers = numbers.collect::<Result<Vec<f64>, String>>()?;
        let (total, values) = numbers.split_at(usize::from(has_total));
        let folded = azimuths.iter().map(|azimuth| ((PI - (azimuth - PI).abs()) * 1e9).round() / 1e9);
        let spoke = |rows: Vec<&&[f64]>| {
            let points = rows
                .iter()
                .flat_map(|row| radials.iter().zip(row.iter()).map(|(&angle, value)| (angle, value.max(0.0))));
            grouped(points.collect(), mean)
        };
        let mut own = ScatterTable(
            vec![(incidence, grouped(folded.zip(values.chunks(radials.len())).collect(), spoke))],
            ScatterCoordinates::Sphere,
        );
        match total {
            [total] if !(0.0..=1.0).contains(total) => {
                return Err(format!("it has a TIS of {total}, which should be from 0 to 1"));
            }
            [total] => own.normalise(0, *total),
            _ => {}
        }
        table.extend(own.0);
        at = end;
    }
    if !words.get(at).is_some_and(|word| word.eq_ignore_ascii_case("DataEnd")) {
        return Err("its data are not followed by DataEnd where its lists of angles say that they end".into());
    }
    table.sort_by(|a, b| a.0.total_cmp(&b.0));
    Ok(ScatterTable(table, ScatterCoordinates::Sphere))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::DVec2;
    use crate::optics::scatter::{ScatterFunction, ScatterModel};

    #[test]
    fn scans_of_a_shift_invariant_surface_give_its_bsdf_beside_their_plane_and_between_them() {
        let abg = |distance: f64| 1e-3 / (1e-2 + distance * distance);
        let sin = |degrees: i32| f64::from(degrees).to_radians().sin();
        let scan =
            |incidence: i32| (-89..90).map(move |at| format!("{incidence},{at},{}\n", abg(sin(at) - sin(incidence))));
        let text: String = [0, 30, 60].into_iter().flat_map(scan).collect();
        let model = ScatterModel::new(ScatterFunction::Table(scans(&text).unwrap()));
        for specular in [30, 37, 60].map(|degrees| DVec2::X * sin(degrees)) {
            for outgoing in [(0.5, 0.3), (0.6, 0.7), (-0.2, 0.5), (0.8, 0.0)].map(DVec2::from) {
                let ratio = model.eval(specular, outgoing)[0] / abg(specular.distance(outgoing));
                assert!((ratio - 1.0).abs() < 0.01, "{ratio} from {specular} to {outgoing}");
            }
        }
    }

    #[test]
    fn headings_give_the_order_of_the_columns() {
        let offset = |degrees: f64| degrees.to_radians().sin() - 30_f64.to_radians().sin();
        let expected = vec![(30_f64.to_radians(), vec![(PI, vec![(offset(40.0), 0.5), (offset(50.0), 0.25)])])];
        for text in [
            "30,40,0.5\n30,50,0.25\n",
            "Scatter angle,AOI,BRDF\n40,30,0.5\n50,30,0.25\n",
            "A black paint\nBSDF (1/sr),scatter,incidence\n0.5,40,30\n0.25,50,30\n",
        ] {
            assert_eq!(scans(text).unwrap().0, expected, "{text}");
        }
    }
}
