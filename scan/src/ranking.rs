//! Putting measurements in order.

use itertools::Itertools;

/// The value that `share` of `values` lie below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

/// The `items` by their `score`. Equals keep their order.
pub fn highest_first<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Vec<T> {
    let mut items = items.into_iter().map(Some).collect_vec();
    let scores = items.iter().flatten().map(score).collect_vec();
    descending(&scores).into_iter().filter_map(|index| items[index].take()).collect()
}

/// Not generic, because each copy of a sort adds a tenth of a second to the build.
fn descending(scores: &[f32]) -> Vec<usize> {
    (0..scores.len()).sorted_by(|&a, &b| scores[b].total_cmp(&scores[a])).collect()
}
