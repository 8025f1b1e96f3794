//! Operations on long lists that use every thread, and give the same result on any number of them.
//!
//! Each of rayon's iterators is much code to compile, so the work goes through a few that call it by reference.

use std::ops::Range;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock};

use rayon::prelude::*;

/// The fewest cheap items that are worth a task of their own. A shorter list stays on the thread that has it.
pub const GRAIN: usize = 4096;

fn run_tasks(count: usize, task: &(dyn Fn(usize) + Sync)) {
    (0..count).into_par_iter().with_max_len(1).for_each(task);
}

/// The result of `work` on each of the `items`, in order. Each is a task of its own, so it should be costly.
pub fn map<T: Send, U: Send>(items: impl IntoIterator<Item = T>, work: impl Fn(T) -> U + Sync) -> Vec<U> {
    let mut slots = Vec::new();
    for item in items {
        slots.push(Mutex::new((Some(item), None)));
    }
    run_tasks(slots.len(), &|index| {
        let mut slot = slots[index].lock().expect("only one task has this slot");
        slot.1 = slot.0.take().map(&work);
    });
    let mut results = Vec::with_capacity(slots.len());
    for slot in slots {
        results.push(slot.into_inner().ok().and_then(|slot| slot.1).expect("every task has ended"));
    }
    results
}

/// Does `work` on each of the `items`, as a task of its own.
pub fn for_each<T: Send>(items: impl IntoIterator<Item = T>, work: impl Fn(T) + Sync) {
    map(items, work);
}

/// The result of `work` on each run of indices of a list of `count` cheap items, in order.
pub fn map_runs<U: Send>(count: usize, work: impl Fn(Range<usize>) -> U + Sync) -> Vec<U> {
    map(0..count.div_ceil(GRAIN), |run| work(run * GRAIN..count.min((run + 1) * GRAIN)))
}

/// The first of the indices of `count` cheap items that passes a `test`.
pub fn position(count: usize, test: impl Fn(usize) -> bool + Sync) -> Option<usize> {
    map_runs(count, |mut run| run.find(|&index| test(index))).into_iter().flatten().next()
}

/// The sum of `term(0)` to `term(count - 1)`.
pub fn sum(count: usize, term: impl Fn(usize) -> f64 + Sync) -> f64 {
    map_runs(count, |run| run.map(&term).sum::<f64>()).iter().sum()
}

/// Makes a `change` to each cheap item of a `list`, which is given its index.
pub fn update<T: Send>(list: &mut [T], change: impl Fn(usize, &mut T) + Sync) {
    for_each(list.chunks_mut(GRAIN).enumerate(), |(run, items)| {
        for (index, item) in items.iter_mut().enumerate() {
            change(run * GRAIN + index, item);
        }
    });
}

/// The list of the cheap items `item(0)` to `item(count - 1)`.
pub fn from_fn<T: Send>(count: usize, item: impl Fn(usize) -> T + Sync) -> Vec<T> {
    collect(count, &item)
}

fn collect<T: Send>(count: usize, item: &(dyn Fn(usize) -> T + Sync)) -> Vec<T> {
    let mut list = Vec::new();
    (0..count).into_par_iter().with_min_len(GRAIN).map(item).collect_into_vec(&mut list);
    list
}

/// Sorts a long list of keys.
pub fn sort(keys: &mut [u64]) {
    keys.par_sort_unstable();
}

/// The running totals of `counts`, from 0 to their sum.
pub fn offsets(counts: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut offsets = vec![0];
    counts.into_iter().for_each(|count| offsets.push(offsets[offsets.len() - 1] + count));
    offsets
}

/// Joins `parts` into one list.
pub fn concat<'a, T: Copy + Send + Sync + 'a>(parts: impl IntoIterator<Item = &'a Vec<T>>) -> Vec<T> {
    let parts: Vec<&Vec<T>> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    let [first, _, ..] = parts[..] else { return parts.first().map_or(Vec::new(), |only| only.to_vec()) };
    // The first write to a page of memory costs more than the copy, so that is shared among the threads too.
    let mut all = from_fn(parts.iter().map(|part| part.len()).sum(), |_| first[0]);
    let mut rest = &mut all[..];
    let copies = parts.into_iter().filter_map(|part| Some((rest.split_off_mut(..part.len())?, part)));
    for_each(copies, |(place, part)| place.copy_from_slice(part));
    all
}

/// Like [`OnceLock::get_or_init`], for a `make` that is itself parallel. A thread that waits within `make` takes up
/// other tasks, which may ask for the same value, so no lock is held and the value may be made more than once.
pub fn get_or_init<T>(cell: &OnceLock<T>, make: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let made = make();
        cell.get_or_init(|| made)
    })
}

/// The distinct keys of a list, numbered in the order in which they first occur.
pub struct Distinct {
    /// For each number, the index at which its key first occurs.
    pub firsts: Vec<u32>,
    /// For each index, the number of its key.
    pub numbers: Vec<u32>,
}

impl Distinct {
    /// Numbers the keys `key(0)` to `key(count - 1)`, of which there must be fewer than 2³¹.
    ///
    /// All threads fill one hash table, by open addressing. Which slot a key gets depends on their timing, but the
    /// least index that is left in it does not.
    pub fn of(count: usize, key: impl Fn(usize) -> [u32; 3] + Sync) -> Self {
        const VACANT: u32 = u32::MAX;
        let table = from_fn(count + count / 2 + 1, |_| AtomicU32::new(VACANT));
        let insert = |index: usize| {
            let own = key(index);
            let mix =
                |hash: u64, word: u32| (hash ^ (hash >> 29) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let hash = mix(own.into_iter().fold(0, mix), 0);
            let mut slot = (((hash >> 32) * table.len() as u64) >> 32) as usize;
            loop {
                let mut held = table[slot].load(Relaxed);
                if held == VACANT {
                    let Err(other) = table[slot].compare_exchange(VACANT, index as u32, Relaxed, Relaxed) else {
                        return slot as u32;
                    };
                    held = other;
                }
                if key(held as usize) == own {
                    if held as usize > index {
                        table[slot].fetch_min(index as u32, Relaxed);
                    }
                    return slot as u32;
                }
                slot = if slot + 1 == table.len() { 0 } else { slot + 1 };
            }
        };
        let mut slots = from_fn(count, insert);
        let held = |slot: u32| &table[slot as usize];
        let is_first = |&index: &u32| held(slots[index as usize]).load(Relaxed) == index;
        let mut firsts = concat(&map_runs(count, |run| (run.start as u32..run.end as u32).filter(is_first).collect()));
        update(&mut firsts, |number, first| held(slots[*first as usize]).store(number as u32, Relaxed));
        update(&mut slots, |_, slot| *slot = held(*slot).load(Relaxed));
        Self { firsts, numbers: slots }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn keys_are_numbered_as_one_thread_would_number_them() {
        let key = |index: usize| [(index * index % 9973) as u32, 0, (index % 3) as u32];
        let (mut seen, mut firsts) = (HashMap::new(), Vec::new());
        let mut number = |index: usize| {
            *seen.entry(key(index)).or_insert_with(|| {
                firsts.push(index as u32);
                firsts.len() as u32 - 1
            })
        };
        let numbers: Vec<u32> = (0..100_000).map(&mut number).collect();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(7).build().unwrap();
        let found = pool.install(|| Distinct::of(numbers.len(), key));
        assert!(found.numbers == numbers && found.firsts == firsts);
    }
}
