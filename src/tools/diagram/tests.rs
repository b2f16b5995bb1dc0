use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::testing::program;

const DOOR: &str = r#"
event reset
kind Door {
  var tries = 0
  on reset -> shut
  state shut {
    on click(point) if tries < 3 -> open.wide
    on hover { tries += 1 }
    after 5s -> shut
  }
  state open {
    state ajar { ui { button("More") { if tries > 0 { -> wide } else { -> back } } } }
    state wide { on click -> gone }
  }
  final state gone
  machine lamp {
    state 亮 { on hover -> 暗 }
    state 暗 { after 1s -> recall 亮 }
  }
}
object gate: Door { state own { on gaze -> gone } }"#;

#[test]
fn each_format_shows_the_same_machines() {
    let program = program(DOOR);
    insta::assert_snapshot!([table(&program), mermaid(&program), dot(&program)].join("\n\n"));
}

#[test]
fn names_and_guards_stay_text() {
    let text = r#""</text>&\\\"|#%%;`""#;
    let program = program(&format!("var t = \"\"\nstate a {{ when t == {text} -> b }}\nstate b"));
    let (svg, mut words) = (svg(&program).unwrap(), Vec::new());
    let mut reader = quick_xml::Reader::from_str(&svg);
    loop {
        match reader.read_event().unwrap() {
            quick_xml::events::Event::Start(tag) if tag.name().as_ref() == b"text" => {
                let raw = reader.read_to_end(tag.name()).unwrap();
                words.push(quick_xml::escape::unescape(&svg[raw.start as usize..raw.end as usize]).unwrap());
            }
            quick_xml::events::Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(words, ["scene (main.vrflow)", "a", "b", &format!("when t == {text}")]);
    assert!(
        mermaid(&program).contains(": when t == #34;#60;/text#62;#38;#92;#92;#92;#34;#124;#35;#37;#37;#59;#96;#34;\n")
    );
    assert!(dot(&program).contains(r#"[label="when t == \"</text>&amp;\\\\\\\"|#%%;`\""]"#));
    assert!(table(&program).contains(r#"| when t == "\</text>\&\\\\\\"\|#%%;\`" |"#));
}

#[test]
fn a_huge_machine_is_refused_as_a_picture_only() {
    let ring = |count: usize| {
        let state = |at: usize| format!("state s{at} {{ after 1s -> s{} }}\n", (at + 1) % count);
        program(&(0..count).map(state).collect::<String>())
    };
    assert!(svg(&ring(100)).is_ok());
    assert_eq!(svg(&ring(300)).unwrap_err().id, "too-large_diagram");
    assert!(dot(&ring(300)).contains("s299"));
}

fn overlap(a: Rect, b: Rect) -> bool {
    ((a.middle() - b.middle()).abs() + 0.01).cmplt((a.size + b.size) / 2.0).all()
}

fn holds(outer: Rect, inner: Rect) -> bool {
    (outer.min - 0.01).cmple(inner.min).all() && (inner.min + inner.size).cmple(outer.min + outer.size + 0.01).all()
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn nothing_overlaps_and_every_move_has_its_arrow(moves in prop::collection::vec((0..9_usize, 0..8_usize), 0..16)) {
        let paths = ["a", "b", "c", "d", "d.e", "d.f", "d.f.g", "h"];
        let [a, b, c, d, e, f, g, h, root] = std::array::from_fn(|body| {
            let own = moves.iter().enumerate().filter(|(_, (from, _))| *from == body);
            own.map(|(at, (_, to))| format!("after {at}s -> {}\n", paths[*to])).collect::<String>()
        });
        let program = program(&format!(
            "{root} state a {{ {a} }}; state b {{ {b} }}; state c {{ {c} }}
            state d {{ {d} state e {{ {e} }}; state f {{ {f} state g {{ {g} }} }} }}; state h {{ {h} }}"
        ));
        let Diagram { nodes, arrows, .. } = Diagram::of(&program, program.chart.parts[0]).unwrap();
        prop_assert_eq!(arrows.iter().map(|arrow| arrow.spans.len()).sum::<usize>(), moves.len());
        let labels = arrows.iter().filter(|arrow| !arrow.lines.is_empty()).map(|arrow| (arrow.label, false));
        let rects: Vec<_> = nodes.iter().map(|node| (node.rect, node.is_outer)).chain(labels).collect();
        for (index, &(first, is_outer)) in rects.iter().enumerate() {
            for &(later, _) in &rects[index + 1..] {
                prop_assert!(!overlap(first, later) || is_outer && holds(first, later), "{first:?} {later:?}");
            }
        }
        for arrow in &arrows {
            for (body, point) in arrow.ends.into_iter().zip([arrow.points[0], *arrow.points.last().unwrap()]) {
                let node = nodes.iter().find(|node| body.is_some() && node.body == body);
                let tip = Rect { min: point, size: glam::DVec2::ZERO };
                prop_assert!(node.is_none_or(|node| holds(node.rect, tip) && !overlap(node.rect, tip)));
            }
        }
    }
}
