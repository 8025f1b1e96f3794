//! Builds a scene in code: a row of glass balls whose index rises from left to right.
//!
//! `cargo run --release --example lens_row` writes `lens_row.exr` and `lens_row.png`.

use brewster::{Error, Options, Scene, Value};

const INDICES: [f64; 5] = [1.1, 1.3, 1.5, 1.8, 2.4];

fn main() -> Result<(), Error> {
    let name = |index: f64| format!("n = {index}");
    let glasses = INDICES.map(|index| (name(index), Value::kind("Dielectric").with("ior", index)));
    let squares = Value::kind("Checker").with("a", 0.7).with("b", 0.1).with("count", [80, 80]);
    let materials = glasses.into_iter().chain([("floor".into(), Value::kind("Diffuse").with("reflectance", squares))]);

    let object = |shape: Value, material: String| Value::fields().with("shape", shape).with("material", material);
    let balls = (-2..).zip(INDICES).map(|(place, index)| {
        let centre = [2.4 * f64::from(place), 1.01, 0.0];
        object(Value::kind("Sphere").with("center", centre).with("radius", 1), name(index))
    });
    let floor = object(Value::kind("Disc").with("radius", 40), "floor".into());

    let scene = Scene::build(
        &Value::kind("Scene")
            .with("camera", Value::fields().with("position", [0, 7, 14]).with("look_at", [0, 1, 0]).with("fov", 16))
            .with("environment", Value::fields().with("spectrum", "D65").with("luminance", 1000))
            .with("materials", Value::map(materials))
            .with("objects", Value::list(balls.chain([floor]))),
    )?;
    let film = scene.render(&Options::default().size(720, 240).samples(64))?.film;
    println!("The middle ball shows {:.0} cd/m²", film.xyz(360, 120)[1]);
    brewster::write_exr(&film, "lens_row.exr")?;
    brewster::write_png(&film, "lens_row.png")
}
