//! Tests that a description shares its parameters, and keeps them when it is changed and saved.

use brewster::describe::*;
use brewster::{Scene, Value};

use crate::test_dir::TestDir;

fn parse(dir: &TestDir, fields: &str) -> SceneDesc {
    let text = format!("Scene(camera: (position: (0, 0, 4)), environment: (luminance: 1), {fields})");
    SceneDesc::parse(&text, dir.path("own.ron")).unwrap()
}

/// Saves the description, and loads it with these values for its parameters.
fn saved_and_loaded(dir: &TestDir, desc: &SceneDesc, values: &[(&str, &str)]) -> SceneDesc {
    desc.save(dir.path("saved.ron")).unwrap();
    Scene::load_with(dir.path("saved.ron"), values).unwrap().description().clone()
}

#[test]
fn the_uses_of_a_parameter_share_its_value_until_one_is_changed() {
    let light = r#"Point(position: (0, 0, 0), emission: (spectrum: Parameter("s"), flux: 1))"#;
    let fields = format!(r#"parameters: {{"s": Table([(400, 1), (700, 2)])}}, lights: [{light}, {light}]"#);
    let mut desc = parse(&TestDir::new(), &fields);
    fn spectrum(desc: &SceneDesc, index: usize) -> &LightSpectrumDesc {
        let LightDesc::Point(point) = desc.lights.get().unwrap().0[index].get() else { panic!() };
        point.emission.get().unwrap().spectrum.get().unwrap()
    }
    assert!(std::ptr::eq(spectrum(&desc, 0), spectrum(&desc, 1)));
    assert!(Scene::new(desc.clone()).is_ok());

    let LightDesc::Point(point) = desc.lights.get_mut().unwrap().0[1].get_mut() else { panic!() };
    *point.emission.get_mut().unwrap().spectrum.get_mut().unwrap() = "unknown".into();
    assert_eq!(format!("{:?}", spectrum(&desc, 0)), "Table([(400, 1), (700, 2)])");
    assert!(Scene::new(desc).unwrap_err().to_string().contains("no spectrum called \"unknown\""));
}

#[test]
fn parameters_cannot_multiply_each_other() {
    let doubling = |level| format!(r#""p{level}": Union([Parameter("p{0}"), Parameter("p{0}")]),"#, level + 1);
    let parameters: String = (0..60).map(doubling).collect();
    let text = format!(r#"Scene(parameters: {{{parameters} "p60": Sphere()}}, objects: [(shape: Parameter("p0"))])"#);
    assert!(SceneDesc::parse(&text, "a.ron").unwrap_err().to_string().contains("use each other only by `Expr`"));
}

#[test]
fn a_parameter_that_is_none_can_be_set_and_saved() {
    let dir = TestDir::new();
    let mut desc = parse(&dir, r#"parameters: {"r": None}, objects: [(shape: Sphere(radius: Parameter("r")))]"#);
    let objects = |desc: &SceneDesc| format!("{:?}", desc.objects.get().unwrap().0[0].get());
    assert_eq!(objects(&saved_and_loaded(&dir, &desc, &[("r", "3")])), "(shape: Sphere(radius: 3))");
    assert!(Scene::new(desc.clone()).is_ok());
    desc.set_parameter("r", Value::kind("None")).unwrap();
    desc.set_parameter("r", 2).unwrap();
    assert_eq!(objects(&desc), "(shape: Sphere(radius: 2))");
}

#[test]
fn a_parameter_for_a_section_that_is_merged_with_an_include_can_be_set_and_saved() {
    let dir = TestDir::new();
    dir.write("more.ron", r#"Scene(objects: [(shape: Disc())], materials: {"a": Diffuse()}, render: (spp: 7))"#);
    let mut desc = parse(
        &dir,
        r#"include: "more.ron", parameters: {"o": [(shape: Sphere())], "m": {"a": Dielectric()}, "r": None},
        objects: Parameter("o"), materials: Parameter("m"), render: Parameter("r")"#,
    );
    let summary = |desc: &SceneDesc| {
        let material = desc.materials.get().unwrap().get("a").unwrap();
        format!("{} {material:?} {:?}", desc.objects.get().unwrap().0.len(), desc.render.get().unwrap())
    };
    assert_eq!(summary(&saved_and_loaded(&dir, &desc, &[])), "2 Dielectric (spp: 7)");
    let values = [("o", "[]"), ("m", "{}"), ("r", "(spp: 9)")];
    assert_eq!(summary(&saved_and_loaded(&dir, &desc, &values)), "1 Diffuse (spp: 9)");

    let ball = Value::fields().with("shape", Value::kind("Sphere"));
    desc.set_parameter("o", Value::list([ball.clone(), ball])).unwrap();
    desc.set_parameter("r", Value::fields().with("spp", 5)).unwrap();
    assert_eq!(summary(&desc), "3 Dielectric (spp: 5)");
    desc.objects.get_or_default().push(ObjectDesc::new().shape(SphereDesc::new()));
    assert_eq!(summary(&saved_and_loaded(&dir, &desc, &[])), "4 Dielectric (spp: 5)");
}

#[test]
fn a_parameter_that_is_read_in_several_ways_is_saved_whole_or_not_at_all() {
    let (dir, elsewhere) = (TestDir::new(), TestDir::new());
    let desc = parse(
        &dir,
        r#"parameters: {"f": "./a.obj", "v": (1, 2, 3)},
        materials: {"a": Dielectric(ior: Sellmeier(b: Parameter("v"), c: (0, 0, 0)))},
        objects: [(name: Parameter("f"), shape: Mesh(file: Parameter("f"))), (shape: Sphere(center: Parameter("v")))]"#,
    );
    desc.save(dir.path("saved.ron")).unwrap();
    let text = String::from_utf8(dir.read("saved.ron")).unwrap();
    let counts = ["Parameter(\"f\")", "Parameter(\"v\")", "\"./a.obj\""].map(|part| text.matches(part).count());
    assert_eq!(counts, [2, 2, 1], "{text}");
    assert!(SceneDesc::load(dir.path("saved.ron")).is_ok());
    let error = desc.save(elsewhere.path("saved.ron")).unwrap_err().to_string();
    assert!(error.contains("\"f\" is both plain text and the name of"), "{error}");
}
