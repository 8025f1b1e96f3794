//! The two-bounce ghosts of a lens with no mirrors.

use super::system::LensSystem;

/// Light that one surface reflects back, and an earlier one forward again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ghost {
    pub first_reflection: usize,
    pub second_reflection: usize,
}

impl Ghost {
    /// The surfaces that its light meets on the way to surface `last`, each with the flags of [`LensSystem::step`].
    pub fn steps(self, last: usize) -> impl Iterator<Item = (usize, [bool; 2])> {
        let Self { first_reflection: far, second_reflection: near } = self;
        let inwards = (1..=far).map(move |number| (number, [false, number == far]));
        let back = (near..far).rev().map(move |number| (number, [true, number == near]));
        inwards.chain(back).chain((near + 1..=last).map(|number| (number, [false; 2])))
    }
}

impl LensSystem {
    pub fn ghosts(&self) -> Vec<Ghost> {
        let with_earlier = |first_reflection: usize| {
            let earlier = self.optical_surfaces().take_while(move |&number| number < first_reflection);
            earlier.map(move |second_reflection| Ghost { first_reflection, second_reflection })
        };
        self.optical_surfaces().flat_map(with_earlier).collect()
    }
}
