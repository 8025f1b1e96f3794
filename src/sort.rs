//! Stable sorts that share one compiled copy of the standard library's. That is 8 kB of code for each closure that it is
//! given, which adds up in the build. An inner loop should call it directly.

use std::cmp::Ordering;

/// Sorts `items` by `compare`, and keeps the order of equal ones.
pub fn by<T>(items: &mut [T], mut compare: impl FnMut(&T, &T) -> Ordering) {
    let order = sorted_indices(items.len(), &mut |a, b| compare(&items[a], &items[b]));
    permute(order, &mut |a, b| items.swap(a, b));
}

/// Sorts `items` by rising `key`, and keeps the order of equal ones.
pub fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |a, b| key(a).cmp(&key(b)));
}

/// Sorts `items` by a rising `number`, and keeps the order of equal ones.
pub fn by_number<T>(items: &mut [T], number: impl Fn(&T) -> f64) {
    let numbers: Vec<f64> = items.iter().map(number).collect();
    let order = sorted_indices(items.len(), &mut |a, b| numbers[a].total_cmp(&numbers[b]));
    permute(order, &mut |a, b| items.swap(a, b));
}

fn sorted_indices(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

/// Brings the item at `order[index]` to each `index`, by following the cycles of the permutation.
fn permute(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut index = start;
        while order[index] != start {
            let source = std::mem::replace(&mut order[index], index);
            swap(index, source);
            index = source;
        }
        order[index] = index;
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_order_is_that_of_the_standard_library() {
        for count in [0, 1, 2, 7, 500] {
            let items: Vec<(i32, i32)> = (0..count).map(|at| ((at * at + 3 * count) % 23 - 9, at)).collect();
            let [mut expected, mut by_key, mut by_number] = [items.clone(), items.clone(), items];
            expected.sort_by_key(|item| item.0);
            super::by_key(&mut by_key, |item| item.0);
            super::by_number(&mut by_number, |item| f64::from(item.0));
            assert!(by_key == expected && by_number == expected);
        }
    }
}
