//! What is drawn, and in how many calls. None of these needs a GPU.

use super::*;
use crate::render::cascade::MOST_CASCADES;

fn planned(items: impl Into<Vec<Item>>, savings: Savings) -> Plan {
    let (items, view) = (stage(items).items, View::new(FRONT, SIZE));
    let outlook = Outlook { view, sun: Some(DVec3::NEG_Y), map_side: 1024, sheets: Vec::new(), savings };
    Plan::new(&Roster::of(&items), &items, &outlook)
}

fn plan(items: impl Into<Vec<Item>>) -> Plan {
    planned(items, Savings::ALL)
}

fn ground(depth: f64) -> Item {
    item(Shape::Plane { size: DVec2::splat(1e4) }, [0.0, -depth, 0.0], RED)
}

#[test]
fn shapes_that_differ_only_in_size_and_color_share_a_call() {
    let sized =
        |size| Shape::samples(size, size * 3.0).map(|shape| item(shape, [0.0; 3], [size as f32, 0.0, 0.0, 1.0]));
    let counts = plan([1.0, 0.5, 0.25].map(sized).concat()).counts;
    assert_eq!((counts.draw_calls, counts.levels), (7, [21, 0, 0]));
}

#[test]
fn counts_follow_levels_culling_and_instancing() {
    let low = Item { level: Level::Low, detail: Level::Low, ..ball([0.0; 3], RED) };
    let [fine, coarse] = [Level::High, Level::Low].map(|level| low.model.triangle_count(level));
    let unseen = [moved(low.clone(), DAffine3::from_scale(DVec3::ZERO)), ball([0.0; 3], [0.0; 4])];
    let items = [&unseen[..], &[ball([1.0; 3], RED), low.clone(), low, ball([0.0, 0.0, 9.0], RED)]].concat();
    let saving = Counts { draw_calls: 2, triangles: fine + 2 * coarse, culled: 1, levels: [1, 0, 2] };
    assert_eq!([plan(items.clone()).counts, count(&stage(items.clone()), SIZE)], [saving; 2]);
    let wasteful = planned(items, Savings { levels: false, culling: false, instancing: false }).counts;
    assert_eq!((wasteful.draw_calls, wasteful.triangles, wasteful.culled), (4, 4 * fine, 0));
}

#[test]
fn only_what_reaches_into_the_view_is_drawn() {
    let seen = |position| plan([ball(position, RED)]).counts.draw_calls == 1;
    assert!(seen([0.0, 0.0, -1000.0]) && seen([5.5, 0.0, 0.0]) && seen([0.0, -5.5, 0.0]));
    assert!(!seen([0.0, 0.0, 7.0]) && !seen([7.5, 0.0, 0.0]) && !seen([0.0, -7.5, 0.0]));
    assert!(!seen([0.0, 0.0, -1e300]) && !seen([f64::NAN; 3]));
    assert_eq!(plan([ball([0.0; 3], RED), ball([0.0, 0.0, 1e20], RED)]).counts.levels, [1, 0, 0]);
}

#[test]
fn a_row_is_culled_as_its_items_would_be_one_by_one() {
    let row: Vec<_> = (0..500).map(|index| ball([f64::from(index) - 250.0, 0.0, -60.0], RED)).collect();
    let alone: usize = row.iter().map(|item| plan([item.clone()]).counts.culled).sum();
    assert_eq!((plan(row).counts.culled, alone), (365, 365));
}

#[test]
fn clear_neighbours_in_depth_share_a_call() {
    let glass = |z: f64| ball([0.0, 0.0, z], [1.0, 1.0, 1.0, 0.5]);
    let pane = item(Shape::Box { size: DVec3::ONE }, [0.0, 0.0, -2.5], [1.0, 1.0, 1.0, 0.5]);
    let plan = plan([glass(-1.0), glass(-4.0), pane, glass(-2.0), glass(-3.0)]);
    assert_eq!((&plan.slots[..5], plan.counts.draw_calls), (&[1, 4, 2, 3, 0][..], 3));
}

#[test]
fn a_small_scene_gets_one_tight_shadow_map() {
    let squares = plan([ball([0.0; 3], RED)]).cascades.squares;
    assert!(squares.len() == 1 && (2.0..3.0).contains(&squares[0].side));
    assert!(plan([]).cascades.squares.is_empty());
}

#[test]
fn a_vast_ground_leaves_near_shadows_sharp_and_gets_them_however_far_below() {
    let squares = plan([ground(1.0)]).cascades.squares;
    assert!(squares.len() == MOST_CASCADES && squares[0].side < 24.0);
    assert!(plan([ground(500.0)]).cascades.squares[0].end > 500.0);
}

#[test]
fn what_is_out_of_view_casts_only_if_its_shadow_may_be_seen() {
    assert_eq!(plan([ball([0.0; 3], RED), ball([0.0, 50.0, 0.0], RED), ball([50.0, 0.0, 0.0], RED)]).slots, [0, 1, 0]);
}

#[test]
fn a_coarse_shadow_map_gets_a_coarse_level() {
    let level = |items: Vec<Item>| plan(items).casters.last().unwrap().iter().map(|draw| draw.batch.level).max();
    assert_eq!(level(vec![ball([0.0; 3], RED)]), Some(Level::High));
    assert_eq!(level(vec![ground(1.0), ball([0.0, 0.0, -90.0], RED)]), Some(Level::Low));
}

#[test]
fn what_is_large_is_drawn_last_and_what_was_made_later_first() {
    let plan = plan([super::wall(RED), ball([0.0; 3], RED), ball([2.0, 0.0, 0.0], RED)]);
    assert_eq!(plan.slots[..3], [2, 1, 0]);
}
