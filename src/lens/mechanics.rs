//! What a lens prescription says of the parts that it is built from: which surfaces are real, and how wide they are.

use super::surface::SurfaceAction;
use super::system::LensSystem;

impl LensSystem {
    /// Whether the surface with this `number` turns or blocks light. The others are dummy surfaces.
    pub fn is_physical(&self, number: usize) -> bool {
        let surface = &self.surfaces[number];
        let blocks = surface.aperture.is_some() && surface.action != SurfaceAction::CoordinateBreak;
        (1..self.image()).contains(&number) && (self.is_optical(number) || number == self.stop || blocks)
    }

    /// The number of the first physical surface.
    pub fn front(&self) -> usize {
        (1..self.stop).find(|&number| self.is_physical(number)).unwrap_or(self.stop)
    }

    /// Moves the image surface of a centred lens along the axis.
    pub fn move_image(&mut self, distance: f64) {
        let image = self.image();
        self.surfaces[image - 1].thickness += distance;
        self.surfaces[image].vertex.z += distance;
    }
}
