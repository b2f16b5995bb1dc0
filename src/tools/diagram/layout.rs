//! Gives each box and arrow its place: dagre lays out one machine at a time, from the inside out.

use dagre::graph::{Graph, GraphOptions};
use dagre::layout::types::LabelPos;
use dagre::{EdgeLabel, LayoutOptions, NodeLabel};
use glam::{DVec2, dvec2};
use textwrap::core::display_width;

use super::outline::{Kind, Link, Outliner, Region, Shape};
use crate::program::{BodyId, PartId, Program};
use crate::source::Span;

/// The most states and arrows of one machine. More take long to place, and nobody could follow them.
pub const MOST_PIECES: usize = 500;

// The sizes of text, and the height of a line of the smaller. The places allow for a monospaced font.
pub const TITLE: f64 = 14.0;
pub const SMALL: f64 = 12.0;
pub const LINE: f64 = 16.0;
/// The height of a box's title, with the room around it. Its notes follow.
pub const HEAD: f64 = 34.0;
const MARGIN: f64 = 14.0;
/// How far an arrow from a state to itself reaches out.
const LOOP: f64 = 26.0;

/// Y points down.
#[derive(Clone, Debug, Default)]
pub struct Diagram {
    pub size: DVec2,
    /// Outer ones first.
    pub nodes: Vec<Node>,
    pub arrows: Vec<Arrow>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Rect {
    pub min: DVec2,
    pub size: DVec2,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub kind: Kind,
    pub body: Option<BodyId>,
    pub rect: Rect,
    pub title: String,
    /// Handlers that change no state.
    pub notes: Vec<String>,
    /// Whether there are boxes inside.
    pub is_outer: bool,
}

#[derive(Clone, Debug)]
pub struct Arrow {
    /// Missing at a dot or a marker.
    pub ends: [Option<BodyId>; 2],
    /// From border to border. It is meant to be drawn with rounded corners.
    pub points: Vec<DVec2>,
    pub lines: Vec<String>,
    pub label: Rect,
    /// Of each `->` that it stands for.
    pub spans: Vec<Span>,
}

impl Diagram {
    /// Nothing if a machine has more than [`MOST_PIECES`].
    pub fn of(program: &Program, part: PartId) -> Option<Self> {
        place(&Outliner::new(program, |other| other == part).part(part))
    }

    pub(super) fn add(&mut self, mut inner: Self, at: DVec2) {
        inner.nodes.iter_mut().for_each(|node| node.rect.min += at);
        for arrow in &mut inner.arrows {
            arrow.label.min += at;
            arrow.points.iter_mut().for_each(|point| *point += at);
        }
        self.size = self.size.max(at + inner.size);
        self.nodes.append(&mut inner.nodes);
        self.arrows.append(&mut inner.arrows);
    }
}

impl Rect {
    pub fn middle(self) -> DVec2 {
        self.min + self.size / 2.0
    }

    /// Where the line from the middle towards a point leaves it.
    fn border(self, towards: DVec2) -> DVec2 {
        let way = towards - self.middle();
        self.middle() + way / (way.abs() * 2.0 / self.size).max_element().max(1e-9)
    }
}

pub(super) fn place(shape: &Shape) -> Option<Diagram> {
    let notes = text_size(&shape.notes);
    let top = HEAD + if shape.notes.is_empty() { 0.0 } else { notes.y + 6.0 };
    let mut inside = Diagram::default();
    for region in &shape.regions {
        let gap = if inside.nodes.is_empty() { 0.0 } else { 2.0 * MARGIN };
        inside.add(place_region(region)?, dvec2(inside.size.x + gap, 0.0));
    }
    let is_outer = !shape.regions.is_empty();
    let size = match shape.kind {
        Kind::Start => DVec2::splat(12.0),
        Kind::Marker => dvec2(width(&shape.title, SMALL) + 2.0 * MARGIN, 26.0),
        _ => dvec2(
            width(&shape.title, TITLE).max(notes.x).max(inside.size.x).max(48.0) + 2.0 * MARGIN,
            top + if is_outer { inside.size.y + MARGIN + 4.0 } else { 0.0 },
        ),
    };
    let Shape { kind, body, .. } = *shape;
    let (rect, title, notes) = (Rect { min: DVec2::ZERO, size }, shape.title.clone(), shape.notes.clone());
    let mut diagram =
        Diagram { size, nodes: vec![Node { kind, body, rect, title, notes, is_outer }], arrows: Vec::new() };
    if is_outer {
        let at = dvec2((size.x - inside.size.x) / 2.0, top + 4.0);
        diagram.add(inside, at);
    }
    Some(diagram)
}

fn place_region(region: &Region) -> Option<Diagram> {
    if region.shapes.len() + region.links.len() > MOST_PIECES {
        return None;
    }
    let inner: Vec<_> = region.shapes.iter().map(place).collect::<Option<_>>()?;
    let mut graph = Graph::with_options(GraphOptions { directed: true, multigraph: true, compound: true });
    for (index, shape) in inner.iter().enumerate() {
        // A loop gets its room on both sides, which keeps its box in line with the others.
        let own = region.links.iter().find(|link| link.from == index && link.to == index);
        let room = own.map_or(DVec2::ZERO, |link| text_size(&link.lines) + dvec2(LOOP + 8.0, 0.0));
        let (width, height) = (shape.size.x + 2.0 * room.x, shape.size.y.max(room.y));
        graph.set_node(index.to_string(), Some(NodeLabel { width, height, ..Default::default() }));
    }
    for link in region.links.iter().filter(|link| link.from != link.to) {
        let DVec2 { x: width, y: height } = text_size(&link.lines);
        let label = EdgeLabel { width, height, labelpos: LabelPos::Center, ..Default::default() };
        graph.set_edge(link.from.to_string(), link.to.to_string(), Some(label), None);
    }
    let options = LayoutOptions { nodesep: 30.0, edgesep: 22.0, ranksep: 36.0, ..Default::default() };
    // It recurses along each chain of states.
    stacker::maybe_grow(8 << 20, 16 << 20, || dagre::layout(&mut graph, Some(options)));

    let (mut placed, mut rects) = (Diagram::default(), Vec::new());
    for (index, shape) in inner.into_iter().enumerate() {
        let node = graph.node(&index.to_string())?;
        let min = dvec2(node.x?, node.y?) - shape.size / 2.0;
        rects.push(Rect { min, size: shape.size });
        placed.add(shape, min);
    }
    for link in &region.links {
        let edge = graph.edge(&link.from.to_string(), &link.to.to_string(), None);
        let (points, middle) = route(link, &rects, edge);
        let (size, ends) = (text_size(&link.lines), [link.from, link.to].map(|end| region.shapes[end].body));
        let label = Rect { min: middle - size / 2.0, size };
        placed.arrows.push(Arrow { ends, points, lines: link.lines.clone(), label, spans: link.spans.clone() });
    }

    let labels = placed.arrows.iter().map(|arrow| arrow.label);
    let corners = rects.iter().copied().chain(labels).flat_map(|rect| [rect.min, rect.min + rect.size]);
    let corners: Vec<_> = corners.chain(placed.arrows.iter().flat_map(|arrow| arrow.points.iter().copied())).collect();
    let [min, max] = [DVec2::min, DVec2::max].map(|pick| corners.iter().copied().reduce(pick).unwrap_or_default());
    let mut tight = Diagram::default();
    tight.add(placed, -min);
    Some(Diagram { size: max - min, ..tight })
}

/// An arrow's points, and the middle of its words. A loop has no edge.
fn route(link: &Link, rects: &[Rect], edge: Option<&EdgeLabel>) -> (Vec<DVec2>, DVec2) {
    let (from, to) = (rects[link.from], rects[link.to]);
    let Some(edge) = edge.filter(|edge| edge.points.len() > 2) else {
        let side = from.middle() + dvec2(from.size.x / 2.0, 0.0);
        let steps = [dvec2(0.0, -7.0), dvec2(LOOP, -13.0), dvec2(LOOP, 13.0), dvec2(0.0, 7.0)];
        return (steps.map(|step| side + step).into(), side + dvec2(LOOP + 4.0 + text_size(&link.lines).x / 2.0, 0.0));
    };
    let mut points: Vec<_> = edge.points.iter().map(|point| dvec2(point.x, point.y)).collect();
    let last = points.len() - 1;
    (points[0], points[last]) = (from.border(points[1]), to.border(points[last - 1]));
    let middle = edge.x.zip(edge.y).map_or(points[last / 2], DVec2::from);
    (points, middle)
}

fn text_size(lines: &[String]) -> DVec2 {
    dvec2(lines.iter().map(|line| width(line, SMALL) + 6.0).fold(0.0, f64::max), lines.len() as f64 * LINE)
}

fn width(text: &str, size: f64) -> f64 {
    (display_width(text) as f64 * size * 0.61).ceil()
}
