//! Tests through whole renders and through the command. They share one program, which links once.

mod bad_input;
mod colour;
mod command;
mod dielectrics;
mod films;
mod formats;
mod gratings;
mod inspection;
mod lab;
mod lights;
mod media;
mod meshes;
mod parts;
mod transport;
