//! Tests through whole renders and through the command. They share one program, which links once.

mod bad_input;
mod caustics;
mod colour;
mod command;
mod detectors;
mod dielectrics;
mod films;
mod formats;
mod gratings;
mod inspection;
mod integrators;
mod lab;
mod lights;
mod media;
mod meshes;
mod parts;
mod transport;
