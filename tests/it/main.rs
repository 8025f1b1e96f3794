//! Tests through whole renders and through the command. They share one program, which links once.

mod animation;
mod bad_input;
mod cameras;
mod caustics;
mod checks;
mod colour;
mod command;
mod darkroom;
mod detectors;
mod dielectrics;
mod eye;
mod films;
mod formats;
mod gratings;
mod inspection;
mod integrators;
mod lab;
mod layers;
mod lights;
mod media;
mod meshes;
mod parts;
mod textures;
mod tonemap;
mod transport;
mod validate;
