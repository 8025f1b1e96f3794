//! The multifrontal method (Duff and Reid, 1983): neighbouring parts of a mesh are joined in a tree, and an unknown is
//! eliminated as soon as all the triangles that touch it are in one part.

use crate::math::Matrix;

/// A symmetric system in some of the unknowns.
pub struct Front {
    /// The number of each unknown, in rising order, and how many of the triangles that touch it are missing.
    pub unknowns: Vec<Unknown>,
    pub matrix: Matrix,
}

#[derive(Clone, Copy)]
pub struct Unknown {
    pub number: usize,
    /// The triangles that touch it: those in this front, and all. One that must be kept counts more than it has.
    pub triangles: [u32; 2],
}

impl Front {
    /// The sum of `parts`, without the unknowns that are then complete.
    pub fn join(parts: &[Self]) -> Self {
        let mut all: Vec<Unknown> = parts.iter().flat_map(|part| &part.unknowns).copied().collect();
        all.sort_by_key(|unknown| unknown.number);
        all.dedup_by(|later, earlier| {
            let is_same = later.number == earlier.number;
            earlier.triangles[0] += if is_same { later.triangles[0] } else { 0 };
            is_same
        });
        let is_complete = |unknown: &Unknown| unknown.triangles[0] == unknown.triangles[1];
        let count = all.iter().filter(|unknown| is_complete(unknown)).count();
        let mut next = [count, 0];
        let place = |unknown: &Unknown| {
            next[usize::from(is_complete(unknown))] += 1;
            next[usize::from(is_complete(unknown))] - 1
        };
        let (places, mut matrix): (Vec<usize>, _) =
            (all.iter().map(place).collect(), Matrix::zeros(all.len(), all.len()));
        for part in parts {
            let place = |unknown: &Unknown| places[all.partition_point(|other| other.number < unknown.number)];
            matrix.scatter_add(&part.unknowns.iter().map(place).collect::<Vec<_>>(), &part.matrix);
        }
        all.retain(|unknown| !is_complete(unknown));
        Self { unknowns: all, matrix: matrix.symmetric_schur_complement(count) }
    }

    /// Joins a row of parts, in which each borders on the next, by halves.
    pub fn join_row(mut parts: Vec<Self>) -> Self {
        if parts.len() > 3 {
            let second = parts.split_off(parts.len() / 2);
            parts = vec![Self::join_row(parts), Self::join_row(second)];
        }
        Self::join(&parts)
    }
}
