//! Finds the cycles in a graph, without recursion, since a scene may hold chains of any length.

use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

/// Groups the nodes that can reach each other (Tarjan's algorithm). A group comes after all that it leads to, and the
/// node by which it was entered is its last.
pub fn groups<N: Copy + Eq + Hash>(roots: impl IntoIterator<Item = N>, edges: impl Fn(N) -> Vec<N>) -> Vec<Vec<N>> {
    const GROUPED: usize = usize::MAX;
    struct Visit<N> {
        /// Its place in `open`, and the lowest such place that it reaches.
        place: usize,
        lowest: usize,
        rest: std::vec::IntoIter<N>,
    }

    let (mut groups, mut open) = (Vec::new(), Vec::new());
    let mut places = FxHashMap::default();
    let roots = roots.into_iter().collect::<Vec<_>>().into_iter();
    let mut visits = vec![Visit { place: GROUPED, lowest: GROUPED, rest: roots }];
    while let Some(visit) = visits.last_mut() {
        if let Some(node) = visit.rest.next() {
            if let Some(&place) = places.get(&node) {
                visit.lowest = visit.lowest.min(place);
            } else {
                places.insert(node, open.len());
                visits.push(Visit { place: open.len(), lowest: open.len(), rest: edges(node).into_iter() });
                open.push(node);
            }
            continue;
        }
        let Visit { place, lowest, .. } = *visit;
        visits.pop();
        let Some(caller) = visits.last_mut() else { break };
        if lowest == place {
            let group: Vec<N> = open.drain(place..).rev().collect();
            places.extend(group.iter().map(|&node| (node, GROUPED)));
            groups.push(group);
        } else {
            caller.lowest = caller.lowest.min(lowest);
        }
    }
    groups
}

/// The least label among the edges that stay inside a group. Each of those lies on a cycle.
pub fn inner_edge<N: Copy + Eq + Hash, L: Ord>(group: &[N], edges: impl Fn(N) -> Vec<(N, L)>) -> Option<L> {
    let inside: FxHashSet<N> = group.iter().copied().collect();
    group.iter().flat_map(|&node| edges(node)).filter(|(to, _)| inside.contains(to)).map(|(_, label)| label).min()
}

/// The nodes that labelled edges lead to.
pub fn ends<N, L>(edges: Vec<(N, L)>) -> Vec<N> {
    edges.into_iter().map(|(to, _)| to).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_come_after_what_they_lead_to() {
        let edges = [vec![1, 4], vec![2], vec![1, 3], vec![], vec![3, 0]];
        assert_eq!(groups([0], |node| edges[node].clone()), [vec![3], vec![2, 1], vec![4, 0]]);
    }
}
