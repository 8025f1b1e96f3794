//! Tests of every shape under every kind of transform, against brute force and closed forms.

use std::f64::consts::PI;
use std::sync::Arc;

use glam::{DAffine3, DMat3, Vec3};

use super::mesh::{Mesh, MeshData};
use super::profile::{ConicArc, curves};
use super::shape::{
    Cone, Csg, CsgOperation, Cuboid, Disc, Dish, ElementMount, Extruded, Lens, Polygon, Prism, Quad, Revolved,
    SagElement, SagFace, SagLayout, Sphere, Surface,
};
use super::*;
use crate::math::{Bounds, DVec2, DVec3, Frame, Ray, Transform};
use crate::sampling::warp;
use crate::simd::{InstructionSet, Kernel, Simd, test_simd};

fn random(index: usize) -> [f64; 8] {
    crate::sampling::random(99, index as u64)
}

/// A closed, bumpy ball that is star-shaped about the origin.
fn bumpy_ball(rings: u32) -> MeshData {
    let columns = 2 * rings;
    let position = |ring: u32, column: u32| {
        if ring.is_multiple_of(rings) {
            return if ring == 0 { Vec3::Z } else { Vec3::NEG_Z };
        }
        let (polar, azimuth) = (PI * f64::from(ring) / f64::from(rings), PI * f64::from(column) / f64::from(rings));
        let unit = DVec3::new(polar.sin() * azimuth.cos(), polar.sin() * azimuth.sin(), polar.cos());
        (unit * (1.0 + 0.1 * (5.0 * unit.x).sin())).as_vec3()
    };
    let cells = |rings: u32| (0..rings).flat_map(move |ring| (0..columns).map(move |column| (ring, column)));
    let at = |ring: u32, column: u32| ring * columns + column % columns;
    let faces =
        |(r, c): (u32, u32)| [[at(r, c), at(r + 1, c), at(r + 1, c + 1)], [at(r, c), at(r + 1, c + 1), at(r, c + 1)]];
    MeshData {
        positions: cells(rings + 1).map(|(ring, column)| position(ring, column)).collect(),
        triangles: cells(rings).flat_map(faces).collect(),
        ..MeshData::default()
    }
}

fn mesh(data: MeshData) -> Shape {
    Shape::Mesh(Arc::new(Mesh::new(data).unwrap()))
}

fn single_instance_world(shape: &Shape, map: DAffine3) -> World {
    World::new(vec![Instance::new(Arc::new(shape.clone()), Transform::new(map).unwrap())])
}

fn hits(world: &World, ray: &Ray) -> Vec<WorldHit> {
    let mut found = Vec::new();
    world.all_hits(test_simd(), ray, f64::INFINITY, &mut TraversalStack::default(), &mut found);
    found.sort_by(|a, b| a.hit.distance.total_cmp(&b.hit.distance));
    found
}

fn direction(index: usize) -> DVec3 {
    warp::spherical_cap(DVec2::from_slice(&random(index)), 2.0)
}

fn ball(radius: f64) -> Shape {
    Shape::Sphere(Sphere { center: DVec3::ZERO, radius })
}

fn mount() -> ElementMount {
    ElementMount {
        vertex: DVec3::new(0.0, -0.18, -0.24),
        frame: Frame::upright(DVec3::new(0.0, 0.6, 0.8)),
        radius: 0.7,
    }
}

fn lens(surfaces: [(f64, f64); 2]) -> Shape {
    Shape::Lens(Lens {
        mount: mount(),
        surfaces: surfaces.map(|(curvature, conic_constant)| Conic { curvature, conic_constant }),
        centre_thickness: 0.7,
        cemented: None,
    })
}

fn sag_element(outline: Outline, faces: &[(f64, Option<f64>, SagLayout)]) -> Shape {
    let face = |(number, &(curvature, sweep_curvature, layout)): (usize, &(f64, Option<f64>, SagLayout))| {
        let sag =
            Sag { conic: Conic { curvature, conic_constant: -0.5 }, even_terms: vec![0.0, -0.4, 0.3], sweep_curvature };
        SagFace::new(sag, layout, 0.7 * number as f64, outline).unwrap()
    };
    Shape::SagElement(Box::new(SagElement {
        mount: mount(),
        outline,
        faces: faces.iter().enumerate().map(face).collect(),
    }))
}

/// A profile with a line, an arc and a spline that is not convex, from the axis to the axis.
fn profile(is_joined: bool) -> Profile {
    let [a, b, c, d, e, f] =
        [(0.0, -0.1), (0.5, -0.1), (0.7, 0.2), (0.5, 0.5), (0.25, 0.45), (0.0, 0.7)].map(DVec2::from);
    let mut arcs =
        [vec![ConicArc::line(a, b)], curves::circular_arc([b, c, d]).unwrap(), curves::spline(&[d, e, f])].concat();
    let corner = DVec2::new(-0.4, 0.2);
    arcs.extend([ConicArc::line(f, corner), ConicArc::line(corner, a)].into_iter().filter(|_| is_joined));
    Profile::new(arcs.into_iter().map(|arc| (arc, "side".into())).collect(), true)
}

/// A CSG solid whose operands are each translated along x by the distance that is paired with them.
fn csg_of(operation: CsgOperation, operands: [(Shape, f64); 2]) -> Shape {
    let placed =
        |(shape, x)| Instance::new(Arc::new(shape), Transform::new(DAffine3::from_translation(DVec3::X * x)).unwrap());
    Shape::Csg(Csg::new(operation, operands.map(placed).into()).unwrap())
}

/// Closed shapes, each of which contains the origin.
fn solids() -> Vec<Shape> {
    let (low, high) = (DVec3::new(-0.2, -0.5, 0.1), DVec3::new(0.1, 0.7, -0.2));
    let (centred, rectangle) =
        (SagLayout::Decentred(DVec2::ZERO), Outline::Rectangle { half_size: DVec2::new(0.6, 0.4) });
    let lattice = Lattice { origin: DVec2::ZERO, pitch: DVec2::new(1.0, 0.75_f64.sqrt()) * 0.3, is_hexagonal: true };
    vec![
        Shape::Sphere(Sphere { center: DVec3::splat(0.1), radius: 0.8 }),
        Shape::Cuboid(Cuboid::new(Bounds { min: DVec3::new(-0.5, -0.2, -0.3), max: DVec3::new(0.4, 0.6, 0.9) })),
        Shape::Cone(Cone::new(low, high, [0.5, 0.5], true)),
        Shape::Cone(Cone::new(low, high, [0.9, 0.2], true)),
        Shape::Cone(Cone::new(low, high, [0.0, 1.0], true)),
        mesh(bumpy_ball(12)),
        lens([(0.9, 0.0), (-1.1, -2.5)]),
        lens([(-0.7, -1.0), (0.4, 0.5)]),
        sag_element(Outline::Round { radius: 0.7 }, &[(0.9, None, centred), (-0.5, None, SagLayout::Flanged(0.5))]),
        sag_element(rectangle, &[(0.5, Some(-0.4), centred), (-2.0, None, SagLayout::Array(lattice))]),
        Shape::Revolved(Box::new(Revolved::new(mount().vertex, mount().frame, profile(false)))),
        Shape::Extruded(Box::new(Extruded::new(mount().vertex, mount().frame, profile(true), 1.2))),
        csg_of(CsgOperation::Union, [(ball(0.5), 0.0), (mesh(bumpy_ball(6)), 0.3)]),
        csg_of(CsgOperation::Intersection, [(ball(1.0), -0.5), (ball(1.0), 0.5)]),
        csg_of(
            CsgOperation::Difference,
            [(ball(1.0), 0.0), (csg_of(CsgOperation::Union, [(ball(0.3), 0.0), (ball(0.4), 0.4)]), 0.5)],
        ),
    ]
}

fn sheets() -> Vec<Shape> {
    let l_shape =
        [(1., 0.), (1., 0.5), (0.5, 0.5), (0.5, 1.), (0., 1.), (0., 0.)].map(|(x, y)| DVec3::new(x, y, 0.3 * x));
    vec![
        Shape::Quad(Quad::new(DVec3::splat(-0.5), DVec3::new(1.0, 0.2, 0.0), DVec3::new(0.3, 1.0, 0.5)).unwrap()),
        Shape::Disc(Disc::new(DVec3::splat(0.1), DVec3::new(0.6, 0.0, 0.8), 0.9, 0.4)),
        Shape::Polygon(Polygon::new(&l_shape).unwrap()),
        Shape::Dish(Dish { mount: mount(), conic: Conic { curvature: 1.2, conic_constant: -1.0 }, hole_radius: 0.2 }),
        sag_element(Outline::Round { radius: 0.5 }, &[(0.8, None, SagLayout::Decentred(DVec2::new(0.1, 0.4)))]),
        // The prism is closed, but does not contain the origin.
        Shape::Prism(Prism::new(1.2, 1.1, 0.8).unwrap()),
        Shape::Cone(Cone::new(DVec3::NEG_Y, DVec3::Y, [0.6, 0.3], false)),
    ]
}

fn transforms() -> [DAffine3; 4] {
    let shear = DMat3::from_cols_array(&[1.0, 0.0, 0.0, 0.6, 0.7, 0.0, 0.0, -0.3, 1.2]);
    [
        DAffine3::IDENTITY,
        DAffine3::from_scale(DVec3::new(-1.0, 1.0, 1.0)) * DAffine3::from_rotation_y(0.7),
        DAffine3::from_mat3(shear),
        DAffine3::from_translation(DVec3::new(3e3, -1e3, 2e3)) * DAffine3::from_mat3(shear * -1e-5),
    ]
}

#[test]
fn a_ray_inside_any_solid_stays_inside_for_a_hundred_bounces() {
    for (shape, map) in solids().iter().flat_map(|shape| transforms().map(|map| (shape, map))) {
        let world = single_instance_world(shape, map);
        for path in 0..30 {
            let mut ray = Ray { origin: map.translation, direction: direction(path) };
            for _ in 0..100 {
                let found = hits(&world, &ray);
                let surface = world.surface_point(&ray, found.first().expect("the ray leaked"));
                assert!(!found[0].hit.entering && ray.direction.dot(surface.normal) > 0.0, "{map}");
                let origin = surface.point - surface.normal * world.instance(0).error_bound;
                ray = Ray { origin, direction: ray.direction.reflect(surface.normal) };
            }
        }
    }
}

/// By Crofton's formula, a uniformly distributed chord of a sphere crosses a surface of area A inside it 2 A / A_sphere
/// times on average.
#[test]
fn areas_and_samples_agree_with_the_hits_of_random_lines() {
    const LINES: usize = 60_000;
    for (shape, map) in
        [solids(), sheets()].concat().iter().flat_map(|shape| [0, 2].map(|map| (shape, transforms()[map])))
    {
        let (world, radius) = (single_instance_world(shape, map), 2.0);
        let (mut crossings, mut hit_sum) = (0.0, DVec3::ZERO);
        for line in 0..LINES {
            let (from, to) = (direction(2 * line) * radius, direction(2 * line + 1) * radius);
            let ray = Ray { origin: from, direction: (to - from).normalize() };
            for found in hits(&world, &ray) {
                let surface = world.surface_point(&ray, &found);
                assert!(surface.point.distance(ray.at(found.hit.distance)) < 1e-9);
                assert!(
                    world.instance(0).bounds().union(Bounds::around([surface.point])) == world.instance(0).bounds()
                );
                assert_eq!(found.hit.entering, ray.direction.dot(surface.normal) < 0.0);
                assert!(
                    (world.instance(0).shape.uv(surface.object_point, surface.part) - 0.5).abs().max_element()
                        < 0.500_001
                );
                (crossings, hit_sum) = (crossings + 1.0, hit_sum + surface.point * surface.point);
            }
        }
        let area = world.instance(0).area();
        let expected = LINES as f64 * 2.0 * area / (4.0 * PI * radius * radius);
        assert!((crossings - expected).abs() < 5.0 * (2.0 * expected).sqrt(), "{crossings} against {expected}");

        if map == DAffine3::IDENTITY {
            let samples = (0..LINES).filter_map(|index| shape.sample(DVec2::from_slice(&random(index))));
            let moment = |(point, part)| point * shape.project(point, part).0 / (area * shape.pdf_area(point, part));
            let sample_sum: DVec3 = samples.map(moment).sum();
            assert!((sample_sum / LINES as f64).abs_diff_eq(hit_sum / crossings, 5.0 * 0.35 / crossings.sqrt()));
        }
    }
}

#[test]
fn a_stretched_sphere_has_the_area_of_a_spheroid() {
    let shape = Shape::Sphere(Sphere { center: DVec3::ZERO, radius: 1.0 });
    let eccentricity = 0.75_f64.sqrt();
    let expected = 2.0 * PI * (1.0 + 2.0 * eccentricity.asin() / eccentricity);
    let area = single_instance_world(&shape, DAffine3::from_scale(DVec3::new(2.0, 1.0, 1.0))).instance(0).area();
    assert!((area / expected - 1.0).abs() < 1e-5);
}

#[test]
fn combined_solids_and_conics_have_the_areas_of_their_closed_forms() {
    use CsgOperation::{Difference, Intersection, Union};
    let cuboid = |min: [f64; 3], max: [f64; 3]| Shape::Cuboid(Cuboid::new(Bounds { min: min.into(), max: max.into() }));
    let cube = || cuboid([0.0; 3], [1.0; 3]);
    let rod = |axis: DVec3, radius| Shape::Cone(Cone::new(-2.0 * axis, 2.0 * axis, [radius; 2], true));
    let half_space = || cuboid([0.0, -1e5, -1e5], [1e5; 3]);
    let stretched = Transform::new(DAffine3::from_scale(DVec3::new(2.0, 1.0, 1.0))).unwrap();
    let operands =
        vec![Instance::new(Arc::new(ball(1.0)), stretched), Instance::new(Arc::new(half_space()), Transform::IDENTITY)];
    let eccentricity = 0.75_f64.sqrt();
    let paraboloid = Dish { mount: mount(), conic: Conic { curvature: 3.0, conic_constant: -1.0 }, hole_radius: 0.2 };
    let within = |radius: f64| 2.0 * PI / 27.0 * (1.0 + 9.0 * radius * radius).powf(1.5);
    let cases = [
        (csg_of(Intersection, [(ball(0.01), 0.0), (half_space(), 0.0)]), 3e-4 * PI),
        (csg_of(Intersection, [(ball(1.0), 0.0), (ball(1.0), 1.999)]), 4.0 * PI * 0.0005),
        (csg_of(Union, [(ball(1.0), 0.0), (ball(1.0), 2.0)]), 8.0 * PI),
        (csg_of(Union, [(ball(1.0), 0.0), (ball(1.0), 0.0)]), 4.0 * PI),
        (csg_of(Union, [(cube(), 0.0), (cube(), 0.3)]), 7.2),
        (csg_of(Union, [(cube(), 0.0), (cube(), 1.0)]), 10.0),
        (csg_of(Difference, [(cube(), 0.0), (cube(), 0.01)]), 2.04),
        (csg_of(Difference, [(rod(DVec3::Y, 1.0), 0.0), (rod(DVec3::Y, 0.999), 0.0)]), 2.0 * PI * 1.999 * 4.001),
        (csg_of(Difference, [(ball(1.0), 0.0), (ball(2.0), 0.0)]), 0.0),
        // Steinmetz's solid.
        (csg_of(Intersection, [(rod(DVec3::Y, 1.0), 0.0), (rod(DVec3::Z, 1.0), 0.0)]), 16.0),
        (Shape::Csg(Csg::new(Intersection, operands).unwrap()), PI * (2.0 + 2.0 * eccentricity.asin() / eccentricity)),
        (Shape::Dish(paraboloid), within(0.7) - within(0.2)),
    ];
    for (number, (shape, expected)) in cases.into_iter().enumerate() {
        assert!((shape.area() - expected).abs() <= 6e-4 * expected, "{number}: {} for {expected}", shape.area());
        let found = (0..1000).filter_map(|index| shape.sample(DVec2::from_slice(&random(index)))).count();
        assert!(if expected > 0.0 { found > 150 } else { found == 0 }, "{number}: {found} points of 1000");
    }
}

struct CountLeaks<'a>(&'a World, &'a [Ray]);

impl Kernel for CountLeaks<'_> {
    type Output = usize;

    fn run<S: Simd>(self, simd: S) -> usize {
        let mut stack = TraversalStack::default();
        self.1.iter().filter(|ray| self.0.closest_hit(simd, ray, f64::INFINITY, &mut stack).is_none()).count()
    }
}

#[test]
fn no_ray_at_an_edge_or_vertex_leaks_out_of_a_mesh() {
    let data = bumpy_ball(100);
    let mut rays = Vec::new();
    for (index, triangle) in data.triangles.iter().enumerate() {
        let [a, b, _] = triangle.map(|vertex| data.positions[vertex as usize].as_dvec3());
        let origin = direction(index) * 0.3;
        rays.extend(
            [a, a.lerp(b, random(index)[2])].map(|target| Ray { origin, direction: (target - origin).normalize() }),
        );
        // Parallel to an axis, and exactly through a vertex.
        let axis = a.abs().max_position();
        rays.push(Ray { origin: a * (1.0 - DVec3::AXES[axis]), direction: DVec3::AXES[axis] * a[axis].signum() });
    }
    let world = single_instance_world(&mesh(data), DAffine3::IDENTITY);
    for level in InstructionSet::available() {
        assert_eq!(level.run(CountLeaks(&world, &rays)), 0, "{level}");
    }
}

#[test]
fn the_tree_finds_what_testing_every_instance_finds() {
    let shapes = [solids(), sheets()].concat();
    let maps: Vec<_> = (0..300)
        .map(|index| DAffine3::from_translation(direction(index) * 8.0 * random(index)[3]) * transforms()[index % 3])
        .collect();
    let singles: Vec<_> =
        shapes.iter().cycle().zip(maps).map(|(shape, map)| single_instance_world(shape, map)).collect();
    let world = World::new(singles.iter().map(|single| single.instance(0).clone()).collect());
    for index in 1000..1500 {
        let ray = Ray { origin: direction(2 * index) * 6.0, direction: direction(2 * index + 1) };
        let distances = singles.iter().flat_map(|single| hits(single, &ray)).map(|found| found.hit.distance);
        let nearest = world.closest_hit(test_simd(), &ray, f64::INFINITY, &mut TraversalStack::default());
        assert_eq!(nearest.map(|found| found.hit.distance), distances.reduce(f64::min));
    }
}

#[test]
fn heaps_of_coincident_or_ever_smaller_triangles_fit_the_stack() {
    let ray = Ray { origin: DVec3::new(1e-31, 1e-31, 1.0), direction: DVec3::NEG_Z };
    for shrink in [1.0_f32, 0.998] {
        let corners = |index: i32| [Vec3::ZERO, Vec3::X, Vec3::Y].map(|corner| corner * shrink.powi(index));
        let positions = (0..30_000).flat_map(corners).collect();
        let triangles = (0..30_000).map(|face| [3 * face, 3 * face + 1, 3 * face + 2]).collect();
        let world =
            single_instance_world(&mesh(MeshData { positions, triangles, ..MeshData::default() }), DAffine3::IDENTITY);
        assert_eq!(hits(&world, &ray).len(), 30_000);
    }
}

#[test]
fn topology_tells_closed_from_open_inside_out_and_pieced() {
    let topology = |data: MeshData| *Mesh::new(data).unwrap().topology();
    let whole = topology(bumpy_ball(6).smoothed(60.0));
    assert!(whole.open_edges == 0 && !whole.is_inside_out && !whole.may_touch_itself);
    assert!(Mesh::new(bumpy_ball(6)).unwrap().reversed().unwrap().topology().is_inside_out);

    let mut holed = bumpy_ball(6);
    holed.triangles.remove(60);
    assert_eq!(topology(holed).open_edges, 3);

    let mut pair = bumpy_ball(6);
    let count = pair.positions.len() as u32;
    pair.positions.extend(bumpy_ball(6).positions.iter().map(|&position| position + 5.0));
    pair.triangles.extend(bumpy_ball(6).triangles.iter().map(|triangle| triangle.map(|vertex| vertex + count)));
    assert!(topology(pair).may_touch_itself);
}

/// Counts the rays that hit, and asserts that intersecting them as a batch finds the same hits as one at a time.
struct IntersectBatch<'a>(&'a World, &'a [Ray]);

impl Kernel for IntersectBatch<'_> {
    type Output = usize;

    fn run<S: Simd>(self, simd: S) -> usize {
        let (mut stack, mut rays, limit) =
            (TraversalStack::default(), RayBatch::default(), |at: usize| [f64::INFINITY, 2.5][at % 2]);
        self.1.iter().enumerate().for_each(|(at, ray)| rays.push(ray, limit(at)));
        self.0.closest_hits(simd, &mut rays, None, (&mut stack, &mut Vec::new()), |_| false);
        let plain = |found: WorldHit| (found.instance, found.hit.part, found.hit.entering, found.hit.distance);
        for (at, ray) in self.1.iter().enumerate() {
            assert_eq!(rays.hit(at).map(plain), self.0.closest_hit(simd, ray, limit(at), &mut stack).map(plain));
        }
        (0..rays.len()).filter_map(|at| rays.hit(at)).count()
    }
}

#[test]
fn packets_of_rays_hit_exactly_what_single_rays_do() {
    let placed = |(at, shape): (usize, Shape)| {
        let map = DAffine3::from_translation(direction(at) * 2.0 * (at % 3).min(1) as f64) * transforms()[at % 3];
        Instance::new(Arc::new(shape), Transform::new(map).unwrap())
    };
    let world = World::new(
        [solids(), sheets(), vec![mesh(bumpy_ball(130))]].concat().into_iter().enumerate().map(placed).collect(),
    );
    let heading = |at: usize| if at.is_multiple_of(5) { DVec3::AXES[at % 3] } else { direction(at + 9000) };
    let rays: Vec<Ray> =
        (0..4001).map(|at| Ray { origin: direction(at) * 3.0 * random(at)[2], direction: heading(at) }).collect();
    for level in InstructionSet::available() {
        assert!(level.run(IntersectBatch(&world, &rays)) > 1000);
    }
}

#[test]
fn no_ray_leaks_through_the_corners_or_edges_of_a_small_mesh() {
    let data = bumpy_ball(7);
    let corners =
        data.triangles.iter().map(|triangle| triangle.map(|vertex| data.positions[vertex as usize].as_dvec3()));
    let targets: Vec<DVec3> = corners.flat_map(|[a, b, _]| [a, a.lerp(b, 0.5), a.lerp(b, 0.125)]).collect();
    let world = single_instance_world(&mesh(data), DAffine3::IDENTITY);
    let towards = |(at, target): (usize, &DVec3)| Ray {
        origin: direction(at) * 0.3,
        direction: (target - direction(at) * 0.3).normalize(),
    };
    let rays: Vec<Ray> = targets.iter().cycle().take(50_000).enumerate().map(towards).collect();
    assert!(InstructionSet::available().iter().all(|level| level.run(CountLeaks(&world, &rays)) == 0));
}

#[test]
fn only_convex_solids_with_flat_faces_have_hulls() {
    let has_hull =
        |shape: &Shape| transforms().map(|map| ConvexHull::of(single_instance_world(shape, map).instance(0)).is_some());
    assert_eq!(has_hull(&Shape::Prism(Prism::new(1.2, 1.1, 0.8).unwrap())), [true; 4]);
    let (mut round, mut dented) = (bumpy_ball(5), bumpy_ball(5));
    round.positions.iter_mut().for_each(|position| *position = position.normalize());
    dented.positions.clone_from(&round.positions);
    dented.positions[25] *= 0.6;
    assert_eq!([round, dented].map(|data| has_hull(&mesh(data))), [[true; 4], [false; 4]]);
    assert_eq!(has_hull(&ball(1.0)), [false; 4]);
}
