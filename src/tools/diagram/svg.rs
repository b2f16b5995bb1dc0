//! All of a scene's diagrams as one picture.

use std::fmt::Write;

use glam::{DVec2, dvec2};
use quick_xml::escape::escape;

use super::layout::{MOST_PIECES, place};
use super::outline::Outliner;
use super::{Arrow, Diagram, HEAD, Kind, LINE, Node, Rect, SMALL, TITLE};
use crate::diagnostic::Message;
use crate::program::Program;

/// Diagrams stand side by side up to this width.
const WIDTH: f64 = 760.0;
const GAP: f64 = 20.0;

const INK: &str = "#1f2937";
const FAINT: &str = "#64748b";
const PAPER: &str = "#f8fafc";
const BLUE: &str = "#3563c9";

pub fn svg(program: &Program) -> Result<String, Message> {
    let outliner = Outliner::new(program, |_| true);
    let (mut page, mut at) = (Diagram::default(), DVec2::splat(GAP));
    for &part in &program.chart.parts {
        let shape = outliner.part(part);
        let too_large = || Message::new("too-large_diagram").arg("name", &*shape.title).arg("most", MOST_PIECES);
        let diagram = place(&shape).ok_or_else(too_large)?;
        if at.x > GAP && at.x + diagram.size.x > WIDTH {
            at = dvec2(GAP, page.size.y + GAP);
        }
        let next = at + dvec2(diagram.size.x + GAP, 0.0);
        page.add(diagram, std::mem::replace(&mut at, next));
    }

    let mut out = String::new();
    page.nodes.iter().for_each(|node| draw_node(node, &mut out));
    page.arrows.iter().for_each(|arrow| draw_line(arrow, &mut out));
    page.arrows.iter().for_each(|arrow| draw_words(arrow, &mut out));
    if page.nodes.is_empty() {
        page.size = dvec2(400.0, 40.0);
        text(&Message::new("diagram_none").text(), dvec2(210.0, 30.0), TITLE, FAINT, &mut out);
    }
    let DVec2 { x: width, y: height } = (page.size + GAP).ceil();
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" text-anchor="middle">
<defs><marker id="head" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="7" markerHeight="7" orient="auto"><path d="M0 1L10 5L0 9z" fill="{FAINT}"/></marker></defs>
<rect width="100%" height="100%" fill="#fff"/>
{out}</svg>"##
    ))
}

fn draw_node(node: &Node, out: &mut String) {
    let Rect { min, size } = node.rect;
    let (radius, fill, stroke, dashes) = match node.kind {
        Kind::Part => (10.0, PAPER, "#cbd5e1", "none"),
        Kind::Machine => (8.0, PAPER, FAINT, "5 4"),
        Kind::State | Kind::FinalState => (9.0, if node.is_outer { PAPER } else { "#e4edff" }, BLUE, "none"),
        Kind::Start => (6.0, INK, INK, "none"),
        Kind::Marker => (13.0, "#fff", FAINT, "3 3"),
    };
    rect(node.rect, radius, &format!(r#"fill="{fill}" stroke="{stroke}" stroke-dasharray="{dashes}""#), out);
    if node.kind == Kind::FinalState {
        rect(
            Rect { min: min + 3.0, size: size - 6.0 },
            radius - 3.0,
            &format!(r#"fill="none" stroke="{stroke}""#),
            out,
        );
    }
    let middle = node.rect.middle();
    match node.kind {
        Kind::Start => {}
        Kind::Marker => text(&node.title, middle, SMALL, FAINT, out),
        _ => text(&node.title, dvec2(middle.x, min.y + HEAD / 2.0), TITLE, INK, out),
    }
    for (index, note) in node.notes.iter().enumerate() {
        text(note, dvec2(middle.x, min.y + HEAD + (index as f64 + 0.3) * LINE), SMALL, FAINT, out);
    }
}

fn draw_line(arrow: &Arrow, out: &mut String) {
    let xy = |point: DVec2| format!("{:.1} {:.1}", point.x, point.y);
    let mut path = format!("M{}", xy(arrow.points[0]));
    for corner in arrow.points.windows(3) {
        let (before, after) = (corner[0].midpoint(corner[1]), corner[1].midpoint(corner[2]));
        path += &format!("L{}Q{} {}", xy(before), xy(corner[1]), xy(after));
    }
    let end = xy(arrow.points[arrow.points.len() - 1]);
    _ = writeln!(
        out,
        r#"<path d="{path}L{end}" fill="none" stroke="{FAINT}" stroke-width="1.3" marker-end="url(#head)"/>"#
    );
}

fn draw_words(Arrow { lines, label, .. }: &Arrow, out: &mut String) {
    if !lines.is_empty() {
        rect(*label, 3.0, &format!(r#"fill="{PAPER}""#), out);
    }
    for (index, line) in lines.iter().enumerate() {
        text(line, dvec2(label.middle().x, label.min.y + (index as f64 + 0.5) * LINE), SMALL, INK, out);
    }
}

fn rect(Rect { min, size }: Rect, radius: f64, paint: &str, out: &mut String) {
    let [x, y, width, height] = [min.x, min.y, size.x, size.y];
    _ = writeln!(out, r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius}" {paint}/>"#);
}

fn text(words: &str, middle: DVec2, size: f64, fill: &str, out: &mut String) {
    let (x, y, weight) = (middle.x, middle.y + size * 0.35, if size == TITLE { "bold" } else { "normal" });
    let words = escape(words);
    _ = writeln!(
        out,
        r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" font-weight="{weight}" fill="{fill}">{words}</text>"#
    );
}
