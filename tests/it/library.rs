//! Tests that do what the commands do, through the library alone.

use std::f64::consts::PI;
use std::path::Path;
use std::time::Duration;

use brewster::analysis::{FilmStack, Incidence, OpticalConstants, RayEnd, RayStart, StackFilm, TraceSettings};
use brewster::image::{HdrFile, ImageDifference, Picture, ReadSettings, Region, ToneMapOperator, ToneMapSettings};
use brewster::job::farm::Farm;
use brewster::job::{self, Event, RenderJob, Stage, ToneMapJob};
use brewster::{Aov, CancelToken, ErrorKind, Integrator, Options, Scene, Setting};

use crate::lab::scene;
use crate::survival::{CAUSTIC_SCENE, dir_with_scenes};
use crate::test_dir::TestDir;

/// A wall of 200 cd/m², two units in front of the camera.
const WALL: &str = r#"camera: (position: (0, 2, 0), look_at: (0, 0, 0), up: (0, 0, -1), fov: 10), film: (size: (4, 3)),
    environment: (spectrum: "D65", luminance: 400),
    materials: {"grey": Diffuse(reflectance: 0.5)}, objects: [(shape: Disc(radius: 50), material: "grey")]"#;
const METER: &str =
    r#"detectors: [Irradiance(name: "m", position: (0, 1, 0), facing: (0, 1, 0), size: (1, 1), pixels: (1, 1))]"#;

fn vcm(samples: u32) -> Options {
    Options::default().integrator(Integrator::Vcm).samples(samples).progress_interval(Duration::ZERO)
}

/// Runs a still that is cancelled at the first event that `is_moment` picks, and returns the kind of its error.
fn cancelled_still(scene: &Scene, output: &Path, is_moment: fn(&Event) -> bool) -> ErrorKind {
    let token = CancelToken::default();
    let mut job = RenderJob::new(output, vcm(6).cancel_token(&token));
    job.resume = true;
    let outcome = job.render_still(scene, &mut |event| {
        if is_moment(&event) {
            std::thread::scope(|scope| _ = scope.spawn(|| token.cancel()));
        }
    });
    outcome.unwrap_err().kind()
}

#[test]
fn a_job_cancelled_in_either_pilot_or_between_samples_resumes_to_the_bits_of_an_unbroken_one() {
    let dir = dir_with_scenes();
    dir.write("a.ron", CAUSTIC_SCENE.replace("detectors: []", METER));
    let load = || Scene::load(dir.path("a.ron")).unwrap();
    let (scene, part) = (&load(), &dir.path("part.exr"));
    let whole = RenderJob::new(dir.path("whole.exr"), vcm(6)).render_still(&load(), &mut |_| ()).unwrap();

    let moments: [fn(&Event) -> bool; 3] = [
        |event| matches!(event, Event::StageStarted(Stage::Image)),
        |event| matches!(event, Event::Progress { progress, .. } if progress.samples == 2),
        |event| matches!(event, Event::StageStarted(Stage::Detectors)),
    ];
    for (is_moment, samples) in moments.into_iter().zip([None, Some(2), Some(6)]) {
        assert_eq!(cancelled_still(scene, part, is_moment), ErrorKind::Cancelled);
        let saved = exr::meta::MetaData::read_from_file(part, false).ok().map(|file| {
            file.headers[0].own_attributes.other[&exr::prelude::Text::from("brewster/samples")].to_i32().unwrap()
        });
        assert!(saved == samples && !dir.path("part.m.csv").exists(), "{saved:?}");
    }
    // With no goal of its own, the job goes on to the one that it had.
    let mut job = RenderJob::new(part, Options::default());
    job.resume = true;
    let resumed = job.render_still(scene, &mut |_| ()).unwrap();
    assert!(dir.read("part.exr") == dir.read("whole.exr") && resumed.image_files[0] == *part);
    assert_eq!(resumed.measurement.unwrap().readings, whole.measurement.unwrap().readings);
}

#[test]
fn a_token_stops_a_render_in_memory_and_a_measurement() {
    let (scene, token) = (scene(&format!("{WALL}, {METER}")), CancelToken::default());
    let endless = Options::default().samples(1 << 30).cancel_token(&token);
    assert_eq!(scene.render_with_progress(&endless, |_| token.cancel()).unwrap_err().kind(), ErrorKind::Cancelled);
    assert_eq!(scene.measure(&endless).unwrap_err().kind(), ErrorKind::Cancelled);
    let so_far = scene.render_progressively(&endless, &mut |_, _| std::ops::ControlFlow::Continue(())).unwrap();
    assert_eq!(so_far.film.samples(), 1);
}

#[test]
fn a_film_and_its_file_give_the_same_layers_probes_and_tones() {
    let (dir, options) = (TestDir::new(), Options::default().samples(256).bands(5).aovs(&[Aov::Normal, Aov::Depth]));
    let film = &scene(WALL).render(&options).unwrap().film;
    brewster::write_exr(film, dir.path("a.exr")).unwrap();
    let file = &HdrFile::open(dir.path("a.exr"), &ReadSettings::default()).unwrap();
    assert_eq!(film.spectral_layer().pixel(3, 1), film.bands(3, 1));
    for picture in [Picture::from(film), file.into()] {
        assert_eq!(picture.layer_names(), ["picture", "alpha", "depth", "normal"]);
        assert_eq!(picture.layer("depth").unwrap().values(), [2.0; 12]);
        let five = picture.channels(&["normal.Z", "Z", "normal.X", "A", "normal.Y"]).unwrap();
        assert_eq!(five.values(), [0.0, 2.0, 0.0, 1.0, 1.0].repeat(12));
        let colour = picture.layer("picture").unwrap();
        assert!(
            colour.values().len() == 36 && (f64::from(colour.pixel(3, 1)[2]) / film.rgb(3, 1)[2] - 1.0).abs() < 1e-6
        );
        assert_eq!(picture.layer("albedo").unwrap_err().kind(), ErrorKind::UnknownName);

        let probe = picture.probe(None).unwrap();
        let [x, y] = probe.xy().unwrap();
        assert!(
            (probe.xyz[1] - 200.0).abs() < 2.0 && (x - 0.3127).abs() < 2e-3 && (y - 0.3290).abs() < 2e-3,
            "{probe:?}"
        );
        let spectrum = picture.probe(Some(Region::pixel(3, 1))).unwrap().spectrum;
        assert!(spectrum.iter().map(|band| band.1 as f32).eq(film.bands(3, 1).iter().copied()));
        assert_eq!(picture.probe(Some(Region::pixel(4, 0))).unwrap_err().kind(), ErrorKind::InvalidSetting);

        // An exposure for 400 cd/m² shows that as mid grey, 0.18.
        let mut settings = ToneMapSettings::of(ToneMapOperator::Exposure);
        settings.adaptation = Some(400.0);
        let shown = picture.tone_map("picture", &settings).unwrap().linear_rgb();
        assert!((shown.iter().map(|rgb| rgb[1]).sum::<f32>() / 12.0 - 0.09).abs() < 1e-3, "{shown:?}");
    }
    assert!(ImageDifference::new(film.into(), file.into()).unwrap().metrics().rms < 1e-3);
}

#[test]
fn an_input_is_protected_only_while_its_job_runs() {
    let (dir, wall) = (TestDir::new(), &scene(WALL));
    let render = RenderJob::new(dir.path("a.exr"), Options::default().samples(64));
    render.render_still(wall, &mut |_| ()).unwrap();
    let summary = ToneMapJob::new(vec![dir.path("a.exr")], dir.path("b.png")).run(&mut |_| ()).unwrap();
    assert!((summary.adaptation / 200.0 - 1.0).abs() < 0.05 && dir.read_image("b.png").width == 4, "{summary:?}");
    render.render_still(wall, &mut |_| ()).unwrap();

    dir.write("c.png", dir.read("a.exr"));
    let error = ToneMapJob::new(vec![dir.path("c.png")], dir.path("c.png")).run(&mut |_| ()).unwrap_err();
    assert_eq!((error.kind(), error.path()), (ErrorKind::Write, Some(&*dir.path("c.png"))));
}

#[test]
fn shards_merge_and_keep_the_frame_of_a_long_sequence_that_they_replace() {
    let (dir, wall) = (TestDir::new(), &scene(&format!("{WALL}, {METER}")));
    let job = |name: &str, samples: u32| RenderJob::new(dir.path(name), Options::default().samples(samples));
    job("a.exr", 3).render_sequence(wall, 1..=1, &mut |_| ()).unwrap();
    assert_eq!(job::recorded_flags(&dir.path("a.exr"), None).unwrap(), ["--spp=3"]);
    // A leading 100 makes any time long.
    let record = String::from_utf8(dir.read("a.sequence")).unwrap();
    let at = record.rfind("\"seconds\":").unwrap() + "\"seconds\":".len();
    dir.write("a.sequence", format!("{}100{}", &record[..at], &record[at..]));
    let frame = dir.read("a.0001.exr");

    let shard = |index: u32| job(&format!("{index}.exr"), 2).render_shard(wall, index, 2, &mut |_| ()).unwrap();
    let shards = [shard(1).image_files, shard(0).image_files].concat();
    let merge = |shards| job::merge(shards, &dir.path("a.####.exr"), false, &mut |_| ());
    assert_eq!(merge(&shards[..1]).unwrap_err().kind(), ErrorKind::CannotMerge);
    assert!(merge(&shards[..0]).unwrap_err().to_string().contains("no shards"));
    let merged = merge(&shards).unwrap().output;
    let flux = merged.measurement.unwrap().readings[0].flux.value;
    assert!(merged.rendering.unwrap().film.samples() == 2 && (flux / (400.0 * PI) - 1.0).abs() < 0.02, "{flux}");
    assert!(dir.read("a.0001.exr.old") == frame && dir.read("a.0001.exr") != frame);
}

#[test]
fn a_sequence_with_an_invalid_goal_leaves_the_record_alone() {
    let dir = TestDir::new();
    let meter = &scene(&format!("environment: (luminance: 1), {METER}"));
    let render =
        |options: Options| RenderJob::new(dir.path("a.exr"), options).render_sequence(meter, 1..=1, &mut |_| ());
    render(Options::default().samples(1)).unwrap();
    for options in [Options::default().samples(0), Options::default().noise(f64::NAN)] {
        assert_eq!(render(options).unwrap_err().kind(), ErrorKind::InvalidSetting);
        assert_eq!(job::recorded_flags(&dir.path("a.exr"), None).unwrap(), ["--spp=1"]);
    }
}

#[test]
fn a_farm_refuses_a_scene_that_differs_from_its_file_and_tasks_with_no_threads() {
    let (dir, text, mut farm) = (TestDir::new(), format!("Scene({WALL})"), Farm::default());
    dir.write("a.ron", text.clone());
    let job = RenderJob::new(dir.path("a.exr"), Options::default().samples(2));
    let changed = Scene::parse(&text.replace("400", "800"), dir.path("a.ron")).unwrap();
    assert!(farm.plan(&job, &changed, &mut |_| ()).unwrap_err().to_string().contains("differs from"));
    let loaded = Scene::load(dir.path("a.ron")).unwrap();
    farm.plan(&job, &loaded, &mut |_| ()).unwrap();
    farm.threads = Some(0);
    assert_eq!(farm.plan(&job, &loaded, &mut |_| ()).unwrap_err().kind(), ErrorKind::InvalidSetting);
}

#[test]
fn a_traced_ray_obeys_snell_and_a_quarter_wave_film_cancels_the_reflection() {
    let ball = scene(
        r#"camera: (position: (0, 0, 9)), environment: (luminance: 1),
        materials: {"glass": Dielectric(ior: 1.5)}, objects: [(name: "ball", shape: Sphere(radius: 1), material: "glass")]"#,
    );
    let mut settings = TraceSettings::new(RayStart::Point { origin: [0.0, 0.5, 5.0], direction: [0.0, 0.0, -2.0] });
    let trace = ball.trace(&settings).unwrap();
    let (path, refracted) = (&trace.paths()[0], (0.5_f64 / 1.5).asin().to_degrees());
    assert!(path.hits.len() == 2 && path.hits[0].object == "ball" && matches!(path.end, RayEnd::Escaped(_)));
    assert!((path.hits[0].incidence_degrees - 30.0).abs() < 1e-9);
    assert!((path.hits[0].taken.unwrap().angle_degrees - refracted).abs() < 1e-5);
    settings.wavelengths_nm.clear();
    assert_eq!(ball.trace(&settings).unwrap_err().kind(), ErrorKind::InvalidSetting);

    let (mut stack, mut incidence) = (FilmStack::of_material(&ball, "glass").unwrap(), Incidence::default());
    incidence.wavelengths_nm = vec![550.0, 275.0];
    let constants = OpticalConstants::constant(1.5_f64.sqrt()).unwrap();
    stack.films.push(StackFilm { constants, thickness_nm: 550.0 / 4.0 / 1.5_f64.sqrt(), is_incoherent: false });
    let table = stack.tabulate(&incidence).unwrap();
    assert!(table.rows()[0].reflectance[0] < 1e-12 && (table.rows()[1].reflectance[0] - 0.04).abs() < 1e-9);
}

#[test]
fn an_error_has_a_kind_and_lets_a_front_name_its_settings() {
    let dir = TestDir::new();
    let job = RenderJob::new(dir.path("a.exr"), Options::default().max_samples(9));
    let error = job.render_still(&scene(WALL), &mut |_| ()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidSetting);
    assert_eq!(error.message().settings(), [Setting::MaxSamples, Setting::Noise, Setting::Samples]);
    assert_eq!(error.to_string(), "`max_samples` goes with a noise target: give `noise`, or use `samples`");
    let spelled = error.message().spelled(&|setting| format!("{}=", setting.name()));
    assert_eq!(spelled, "max_samples= goes with a noise target: give noise=, or use samples=");

    assert_eq!(Scene::parse("Scene(camra: ())", "a.ron").unwrap_err().kind(), ErrorKind::Scene);
    assert_eq!(HdrFile::open(dir.path("none.exr"), &ReadSettings::default()).unwrap_err().kind(), ErrorKind::Read);
    dir.write("two.csv", "nm,n_o,n_e\n400,1.6,1.5\n700,1.6,1.5\n");
    assert_eq!(OpticalConstants::read(&dir.path("two.csv"), None).unwrap_err().kind(), ErrorKind::ChoiceNeeded);
}

/// A farm's scripts and a sequence's record hold command lines, and one message quotes another program's.
#[test]
fn the_library_names_no_flag_and_prints_nothing() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut count, mut found) = (0, Vec::new());
    for entry in walkdir::WalkDir::new(&source).into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(&source).unwrap();
        if path.starts_with("bin") || path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let writes_commands = path.starts_with("job/farm") || path == Path::new("job/command_line.rs");
        let text = std::fs::read_to_string(entry.path()).unwrap();
        count += 1;
        for line in text.lines().take_while(|line| *line != "mod tests {").filter(|line| !line.trim().starts_with("//"))
        {
            let names_flag = line.split("--").skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
            let prints =
                ["print!(", "println!(", "dbg!(", "stdout()", "stderr()"].iter().any(|call| line.contains(call));
            if prints || (names_flag && !writes_commands && !line.contains("oiiotool") && !line.contains("`pbrt --")) {
                found.push(format!("{}: {line}", path.display()));
            }
        }
    }
    assert!(count > 100 && found.is_empty(), "{found:#?}");
}
