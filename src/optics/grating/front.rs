//! Sparse direct elimination by the multifrontal method (Duff and Reid, 1983). Neighbouring parts of a mesh are merged
//! in a tree, and an unknown is eliminated as soon as all the triangles that touch it are in one part.

use super::matrix::ComplexMatrix;

use crate::sort;

/// A frontal matrix: the symmetric system in those unknowns of one part of the mesh that are not yet eliminated.
pub struct FrontalMatrix {
    /// The unknown of each row and column. After [`Self::join`] they are in rising order of number.
    pub unknowns: Vec<FemUnknown>,
    pub matrix: ComplexMatrix,
}

/// A degree of freedom, and how much of it has been assembled.
#[derive(Clone, Copy)]
pub struct FemUnknown {
    pub number: usize,
    /// How many triangles touch this unknown: in this front, and in the whole mesh. For an unknown that must never be
    /// eliminated, the second count is too high to be reached.
    pub triangles: [u32; 2],
}

impl FrontalMatrix {
    /// Sums `parts`, and eliminates the unknowns that are then fully assembled.
    pub fn merge(parts: &[Self]) -> Self {
        let mut all: Vec<FemUnknown> = parts.iter().flat_map(|part| &part.unknowns).copied().collect();
        sort::by_key(&mut all, |unknown| unknown.number);
        all.dedup_by(|later, earlier| {
            let is_same = later.number == earlier.number;
            earlier.triangles[0] += if is_same { later.triangles[0] } else { 0 };
            is_same
        });
        let is_complete = |unknown: &FemUnknown| unknown.triangles[0] == unknown.triangles[1];
        let count = all.iter().filter(|unknown| is_complete(unknown)).count();
        let mut next = [count, 0];
        let place = |unknown: &FemUnknown| {
            next[usize::from(is_complete(unknown))] += 1;
            next[usize::from(is_complete(unknown))] - 1
        };
        let (places, mut matrix): (Vec<usize>, _) =
            (all.iter().map(place).collect(), ComplexMatrix::zeros(all.len(), all.len()));
        for part in parts {
            let place = |unknown: &FemUnknown| places[all.partition_point(|other| other.number < unknown.number)];
            matrix.scatter_add(&part.unknowns.iter().map(place).collect::<Vec<_>>(), &part.matrix);
        }
        all.retain(|unknown| !is_complete(unknown));
        Self { unknowns: all, matrix: matrix.symmetric_schur_complement(count) }
    }

    /// Merges a row of parts, each of which borders on the next, by recursive bisection.
    pub fn merge_row(mut parts: Vec<Self>) -> Self {
        if parts.len() > 3 {
            let second = parts.split_off(parts.len() / 2);
            parts = vec![Self::merge_row(parts), Self::merge_row(second)];
        }
        Self::merge(&parts)
    }
}
