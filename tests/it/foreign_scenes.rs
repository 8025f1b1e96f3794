//! Tests the scenes of Mitsuba and pbrt, rendered as they are, included and imported. Their RGB 1 is 1 in the EXR.

use std::f64::consts::PI;
use std::io::Write;

use glam::DVec3;

use crate::test_dir::*;

/// Renders a file, and returns its pixels.
#[track_caller]
fn pixels(dir: &TestDir, arguments: &str) -> Vec<DVec3> {
    dir.run(&format!("render {arguments} -o out.exr --spp 256"));
    let [red, green, blue] = ["R", "G", "B"].map(|channel| dir.channel("out.exr", channel));
    (0..red.len()).map(|at| glam::Vec3::new(red[at], green[at], blue[at]).as_dvec3()).collect()
}

#[track_caller]
fn assert_pixels(found: &[DVec3], expected: &[DVec3]) {
    let is_near =
        |(found, expected): (&DVec3, &DVec3)| found.abs_diff_eq(*expected, 0.015 * expected.max_element() + 1e-4);
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(is_near),
        "{found:.3?} should be {expected:.3?}"
    );
}

/// A scene whose camera is at z = 4 and looks at the origin, with 2 × 2 pixels.
fn mitsuba(fov: f64, body: &str) -> String {
    format!(
        r#"<scene version="3.0.0"><sensor type="perspective"><float name="fov" value="{fov}"/>
        <transform name="to_world"><lookat origin="0, 0, 4" target="0, 0, 0" up="0, 1, 0"/></transform>
        <film type="hdrfilm"><integer name="width" value="2"/><integer name="height" value="2"/><rfilter type="box"/></film></sensor>{body}</scene>"#
    )
}

fn pbrt(fov: f64, body: &str) -> String {
    format!(
        r#"LookAt 0 0 4  0 0 0  0 1 0  Camera "perspective" "float fov" {fov}  PixelFilter "box"
        Film "rgb" "integer xresolution" [2] "integer yresolution" [2]  Integrator "volpath" "integer maxdepth" 50
        WorldBegin # The world.
        {body}"#
    )
}

/// The field of view in which the square from -1 to 1 fills the picture.
const SQUARE_FOV: f64 = 28.072_487;
const WHITE_SKY: &str = r#"<emitter type="constant"/>"#;
const PBRT_SQUARE: &str = r#"Shape "trianglemesh" "point3 P" [-1 -1 0 1 -1 0 1 1 0 -1 1 0] "integer indices" [0 1 2 0 2 3] "point2 uv" [0 0 1 0 1 1 0 1]"#;

/// A folder with an image whose quarters, row by row from the top, have the greys that are returned.
fn dir_with_quarters() -> (TestDir, [DVec3; 4]) {
    let (dir, greys) = (TestDir::new(), [0.2, 0.4, 0.6, 0.8].map(DVec3::splat));
    dir.write_exr("map.exr", (512, 512), |x, y| greys[y / 256 * 2 + x / 256]);
    (dir, greys)
}

#[test]
fn lights_have_the_units_of_their_renderers() {
    let (dir, square) = (TestDir::new(), r#"<shape type="rectangle"/>"#);
    let from_above =
        r#"<transform name="to_world"><lookat origin="0, 0, 2" target="0, 0, 0" up="0, 1, 0"/></transform>"#;
    for (own, other, irradiance) in [
        (r#"<emitter type="constant"><rgb name="radiance" value="3"/></emitter>"#.into(), r#""infinite" "rgb L" [3 3 3]"#, 3.0 * PI),
        (format!(r#"<emitter type="point">{from_above}<rgb name="intensity" value="8"/></emitter>"#), r#""point" "point3 from" [0 0 2] "float scale" 8"#, 2.0),
        (format!(r#"<emitter type="spot">{from_above}<rgb name="intensity" value="8"/></emitter>"#), r#""spot" "point3 from" [0 0 2] "point3 to" [0 0 0] "rgb I" [8 8 8]"#, 2.0),
        (r#"<emitter type="directional"><vector name="direction" x="3" y="0" z="-4"/><rgb name="irradiance" value="5"/></emitter>"#.into(), r#""distant" "point3 from" [-3 0 4] "point3 to" [0 0 0] "rgb L" [5 5 5]"#, 4.0),
    ] {
        dir.write("a.xml", mitsuba(0.1, &format!("{square}{own}")));
        dir.write("a.pbrt", pbrt(0.1, &format!("LightSource {other} {PBRT_SQUARE}")));
        for file in ["a.xml", "a.pbrt"] {
            assert_pixels(&pixels(&dir, file), &[DVec3::splat(0.5 * irradiance / PI); 4]);
        }
    }
}

/// pbrt's camera is left-handed, so +x is on the left of its picture.
#[test]
fn an_instance_of_a_lamp_is_where_each_renderer_shows_it() {
    let (dir, orange) = (TestDir::new(), DVec3::new(4.0, 2.0, 1.0));
    let lamp = r#"<shape type="shapegroup" id="lamp"><shape type="rectangle"><emitter type="area"><rgb name="radiance" value="4, 2, 1"/></emitter></shape></shape>
        <shape type="instance"><ref id="lamp"/><transform name="to_world"><translate x="2" y="2"/><scale value="0.5"/><translate x="-0.5" y="-0.5"/></transform></shape>"#;
    dir.write("a.xml", mitsuba(SQUARE_FOV, lamp));
    assert_pixels(&pixels(&dir, "a.xml"), &[DVec3::ZERO, orange, DVec3::ZERO, DVec3::ZERO]);
    let lamp = format!(
        r#"ObjectBegin "lamp" AreaLightSource "diffuse" "rgb L" [4 2 1] {PBRT_SQUARE} ObjectEnd
        Translate -0.5 -0.5 0 Scale 0.5 0.5 0.5 Translate 2 2 0 ObjectInstance "lamp""#
    );
    dir.write("a.pbrt", pbrt(SQUARE_FOV, &lamp));
    assert_pixels(&pixels(&dir, "a.pbrt"), &[orange, DVec3::ZERO, DVec3::ZERO, DVec3::ZERO]);
}

/// Mitsuba has v = 0 at the top of an image, and turns that of an OBJ file over. pbrt has it at the bottom.
#[test]
fn textures_lie_as_they_do_in_each_renderer() {
    let (dir, [a, b, c, d]) = dir_with_quarters();
    dir.write(
        "square.obj",
        "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n",
    );
    let obj = r#""obj"><string name="filename" value="square.obj"/>"#;
    let cube = r#""cube"><transform name="to_world"><translate z="-1"/></transform>"#;
    let swapped = r#"<transform name="to_uv"><matrix value="0 1 0 0  1 0 0 0  0 0 1 0  0 0 0 1"/></transform>"#;
    let shifted = r#"<transform name="to_uv"><translate x="0.5"/></transform>"#;
    for (shape, to_uv, expected) in [
        (r#""rectangle">"#, "", [c, d, a, b]),
        (obj, "", [a, b, c, d]),
        (obj, shifted, [b, a, d, c]),
        (obj, swapped, [a, c, b, d]),
        (cube, "", [b, d, a, c]),
    ] {
        let texture = format!(
            r#"<texture type="bitmap" name="reflectance"><string name="filename" value="map.exr"/>{to_uv}</texture>"#
        );
        dir.write(
            "a.xml",
            mitsuba(
                SQUARE_FOV,
                &format!(r#"{WHITE_SKY}<shape type={shape}<bsdf type="diffuse">{texture}</bsdf></shape>"#),
            ),
        );
        assert_pixels(&pixels(&dir, "a.xml"), &expected);
    }
    let material = r#"Texture "map" "spectrum" "imagemap" "string filename" "map.exr" Material "diffuse" "texture reflectance" "map""#;
    dir.write("a.pbrt", pbrt(SQUARE_FOV, &format!(r#"LightSource "infinite" {material} {PBRT_SQUARE}"#)));
    assert_pixels(&pixels(&dir, "a.pbrt"), &[b, a, d, c]);
}

/// In the middle u and v are 0.5. It has `color0` if, once they are transformed, both or neither have a fraction over 0.5.
#[test]
fn a_checkerboard_follows_its_transform() {
    let dir = TestDir::new();
    for (steps, expected) in [
        (r#"<scale value="0.5"/>"#, 0.8),
        (r#"<scale x="-0.5" y="0.5"/>"#, 0.1),
        (r#"<translate x="0.1" y="-0.1"/>"#, 0.1),
        (r#"<scale x="2" y="1"/><rotate z="1" angle="20"/>"#, 0.8),
        (r#"<scale x="1.5" y="0.5"/>"#, 0.1),
    ] {
        let colours = r#"<rgb name="color0" value="0.8"/><rgb name="color1" value="0.1"/>"#;
        let texture = format!(
            r#"<texture type="checkerboard" name="reflectance">{colours}<transform name="to_uv">{steps}</transform></texture>"#
        );
        dir.write(
            "a.xml",
            mitsuba(
                0.1,
                &format!(r#"{WHITE_SKY}<shape type="rectangle"><bsdf type="diffuse">{texture}</bsdf></shape>"#),
            ),
        );
        assert_pixels(&pixels(&dir, "a.xml"), &[DVec3::splat(expected); 4]);
    }
}

/// The normal leans 10° towards +y, so the mirror sees the lamp that is 20° that way. Its tint counts in full.
#[test]
fn a_normal_map_tilts_a_tinted_mirror_as_in_mitsuba() {
    let (dir, (sin, cos)) = (TestDir::new(), 10.0_f64.to_radians().sin_cos());
    dir.write_exr("normals.exr", (1, 1), |_, _| DVec3::new(0.0, sin, cos) / 2.0 + 0.5);
    let body = r#"<shape type="rectangle"><bsdf type="normalmap">
        <texture type="bitmap" name="normalmap"><string name="filename" value="normals.exr"/><boolean name="raw" value="true"/></texture>
        <bsdf type="conductor"><float name="specular_reflectance" value="0.5"/></bsdf></bsdf></shape>
        <shape type="sphere"><point name="center" x="0" y="3.42" z="9.4"/><emitter type="area"/></shape>"#;
    dir.write("a.xml", mitsuba(0.1, body));
    assert!(pixels(&dir, "a.xml").iter().all(|pixel| (pixel.y - 0.5).abs() < 0.05));
}

/// The left and right edges of Mitsuba's map are at -z, with +x after the left one.
#[test]
fn an_environment_map_is_turned_as_in_mitsuba() {
    let (dir, [a, b, c, d]) = dir_with_quarters();
    for (turn, expected) in [
        ("", [b, a, d, c]),
        (r#"<rotate y="1" angle="90"/>"#, [a, a, c, c]),
        (r#"<rotate z="1" angle="180"/>"#, [c, d, a, b]),
    ] {
        let map = r#"<string name="filename" value="map.exr"/><float name="scale" value="2"/>"#;
        dir.write(
            "a.xml",
            mitsuba(
                90.0,
                &format!(r#"<emitter type="envmap">{map}<transform name="to_world">{turn}</transform></emitter>"#),
            ),
        );
        assert_pixels(&pixels(&dir, "a.xml"), &expected.map(|grey| 2.0 * grey));
    }
}

/// A ball of radius 1 with an absorption of 0.5 passes 1/e. With an index of 1.5, 4% is also reflected at each face.
#[test]
fn media_fill_their_shapes() {
    let (dir, passed) = (TestDir::new(), (-1.0_f64).exp());
    let ink = r#"<medium type="homogeneous" name="interior"><float name="sigma_t" value="0.25"/><float name="albedo" value="0"/><float name="scale" value="2"/></medium>"#;
    dir.write("a.xml", mitsuba(0.1, &format!(r#"{WHITE_SKY}<shape type="sphere"><bsdf type="null"/>{ink}</shape>"#)));
    assert_pixels(&pixels(&dir, "a.xml"), &[DVec3::splat(passed); 4]);
    let ball = r#"LightSource "infinite" MakeNamedMedium "ink" "string type" "homogeneous" "rgb sigma_a" [0.5 0.5 0.5] "rgb sigma_s" [0 0 0]
        MediumInterface "ink" "" Material "dielectric" "float eta" 1.5 Shape "sphere""#;
    dir.write("a.pbrt", pbrt(0.1, ball));
    assert_pixels(&pixels(&dir, "a.pbrt"), &[DVec3::splat(0.04 + 0.96 * 0.96 * passed / (1.0 - 0.04 * passed)); 4]);
}

#[test]
fn the_older_spelling_includes_defaults_and_serialized_meshes_are_read() {
    let dir = TestDir::new();
    let mut mesh = flate2::write::ZlibEncoder::new(vec![0x1c, 0x04, 4, 0], flate2::Compression::fast());
    let corners = [-9.0_f32, -9.0, 0.0, 9.0, -9.0, 0.0, 0.0, 9.0, 0.0].map(f32::to_le_bytes);
    let counts = [3_u64, 1].map(u64::to_le_bytes);
    for part in [
        &0x1000_u32.to_le_bytes()[..],
        b"name\0",
        counts.as_flattened(),
        corners.as_flattened(),
        [0_u32, 1, 2].map(u32::to_le_bytes).as_flattened(),
    ] {
        mesh.write_all(part).unwrap();
    }
    dir.write("mesh.serialized", [mesh.finish().unwrap(), vec![0; 8], vec![1, 0, 0, 0]].concat());
    dir.write("scrap.obj", "v 0 0 0\nv 1 0 0\nv 1 0 0\nf 1 2 3\n");
    dir.write("parts/paint.xml", r#"<scene version="0.6.0"><bsdf type="diffuse" id="paint"><spectrum name="reflectance" value="$grey"/></bsdf></scene>"#);
    let body = r#"<default name="grey" value="0.3"/><include filename="parts/paint.xml"/><emitter type="constant"/>
        <shape type="obj"><string name="filename" value="scrap.obj"/></shape>
        <shape type="serialized"><string name="filename" value="mesh.serialized"/><integer name="shapeIndex" value="0"/><ref id="paint"/></shape>"#;
    dir.write(
        "a.xml",
        mitsuba(1.0, body)
            .replace("3.0.0", "0.6.0")
            .replace("to_world", "toWorld")
            .replace("lookat", "lookAt")
            .replace('\n', "\r\n"),
    );
    assert_pixels(&pixels(&dir, "a.xml"), &[DVec3::splat(0.3); 4]);
    assert_pixels(&pixels(&dir, "a.xml --set grey=0.7"), &[DVec3::splat(0.7); 4]);
    dir.assert_fails("check a.xml --set gray=0.7", "\"grey\"");
}

#[test]
fn a_scene_replaces_the_materials_of_what_it_includes_and_import_writes_the_same_scene() {
    let (dir, [a, b, c, d]) = dir_with_quarters();
    let material = r#"Texture "map" "spectrum" "imagemap" "string filename" "../map.exr"
        MakeNamedMaterial "wall \"A\"" "string type" "diffuse" "texture reflectance" "map" NamedMaterial "wall \"A\"""#;
    dir.write("from/a.pbrt", pbrt(SQUARE_FOV, &format!(r#"LightSource "infinite" {material} {PBRT_SQUARE}"#)));
    dir.write("b.ron", r#"Scene(include: ["from/a.pbrt"], materials: {"wall \"A\"": Diffuse(reflectance: 0.9)})"#);
    assert_pixels(&pixels(&dir, "b.ron"), &[DVec3::splat(0.9); 4]);
    dir.write("c.ron", r#"Scene(include: ["from/a.pbrt"], materials: {"wal": Diffuse(reflectance: 0.9)})"#);
    assert!(dir.run("check c.ron").contains("warning"));

    dir.run("import from/a.pbrt -o own.ron");
    assert!(String::from_utf8(dir.read("own.ron")).unwrap().contains("Diffuse("));
    dir.assert_fails("import from/a.pbrt -o own.ron", "is there already");
    std::fs::remove_file(dir.path("from/a.pbrt")).unwrap();
    assert_pixels(&pixels(&dir, "own.ron"), &[b, a, d, c]);
}

#[test]
fn what_has_no_equivalent_is_named_once_with_what_took_its_place() {
    let ball = r#"<shape type="sphere"><bsdf type="hair"/></shape>"#;
    let dir = TestDir::with(&[
        ("a.xml", &mitsuba(30.0, &format!("{WHITE_SKY}{ball}{ball}"))),
        ("a.pbrt", &pbrt(30.0, &r#"LightSource "point" Material "hair" Shape "sphere" "#.repeat(2))),
    ]);
    for file in ["a.xml", "a.pbrt"] {
        assert_eq!(dir.run(&format!("check {file}")).matches("`hair`: grey `Diffuse`").count(), 1);
    }
}

#[test]
fn bad_files_fail_with_their_causes() {
    let dir = TestDir::new();
    let own_part = r#"<bsdf type="twosided" id="a"><ref id="a"/></bsdf><shape type="cube"><ref id="a"/></shape>"#;
    for (name, text, words) in [
        ("a.xml", "<html></html>".into(), "scene"),
        ("a.xml", mitsuba(30.0, r#"<shape type="cube">"#), "a.xml"),
        ("a.xml", mitsuba(30.0, r#"<include filename="a.xml"/>"#), "includes itself"),
        ("a.xml", mitsuba(30.0, own_part), "contains itself"),
        ("a.xml", mitsuba(30.0, r#"<shape type="cube"><ref id="paint"/></shape>"#), "nothing has the id \"paint\""),
        ("a.xml", mitsuba(30.0, r#"<shape type="ply"><string name="filename" value="gone.ply"/></shape>"#), "gone.ply"),
        ("a.pbrt", r#"Include "a.pbrt""#.into(), "includes itself"),
        ("a.pbrt", pbrt(30.0, "AttributeEnd"), "line 4"),
        ("a.pbrt", pbrt(30.0, r#"Material "matte""#), "pbrt --upgrade"),
        ("a.pbrt", pbrt(30.0, &PBRT_SQUARE.replace("0 2 3]", "0 2 4]")), "`indices`"),
        (
            "a.pbrt",
            pbrt(30.0, &format!(r#"{} "integer levels" 30"#, PBRT_SQUARE.replace("trianglemesh", "loopsubdiv"))),
            "triangles",
        ),
    ] {
        dir.write(name, text);
        dir.assert_fails(&format!("check {name}"), words);
    }
}
