//! The diagrams in the languages of Mermaid and Graphviz. Their ids are numbers, so that no name can pass for syntax.

use super::outline::{Kind, Outliner, Shape};
use crate::program::Program;

#[derive(Default)]
struct Writer {
    lines: Vec<String>,
    ids: usize,
}

pub fn mermaid(program: &Program) -> String {
    let (outliner, mut writer) = (Outliner::new(program, |_| true), Writer::default());
    writer.line(0, "stateDiagram-v2".into());
    program.chart.parts.iter().for_each(|&part| drop(writer.mermaid(&outliner.part(part), 1)));
    writer.lines.join("\n")
}

pub fn dot(program: &Program) -> String {
    let (outliner, mut writer) = (Outliner::new(program, |_| true), Writer::default());
    writer.line(0, "digraph {".into());
    writer.line(1, "compound=true; node [shape=box, style=rounded]".into());
    program.chart.parts.iter().for_each(|&part| drop(writer.dot(&outliner.part(part), 1)));
    writer.line(0, "}".into());
    writer.lines.join("\n")
}

impl Writer {
    /// Gives the shape's id.
    fn mermaid(&mut self, shape: &Shape, depth: usize) -> String {
        if shape.kind == Kind::Start {
            return "[*]".into();
        }
        let (id, title) = (self.id(), mermaid_text(&shape.title));
        let brace = if shape.regions.is_empty() { "" } else { " {" };
        self.line(depth, format!("state \"{title}\" as {id}{brace}"));
        for (index, region) in shape.regions.iter().enumerate() {
            if index > 0 {
                self.line(depth + 1, "--".into());
            }
            let ids: Vec<_> = region.shapes.iter().map(|inner| self.mermaid(inner, depth + 1)).collect();
            for link in &region.links {
                let words: Vec<_> = link.lines.iter().map(|line| mermaid_text(line)).collect();
                let colon = if words.is_empty() { "" } else { " : " };
                self.line(depth + 1, format!("{} --> {}{colon}{}", ids[link.from], ids[link.to], words.join("<br>")));
            }
            for (_, id) in region.shapes.iter().zip(&ids).filter(|(inner, _)| inner.kind == Kind::FinalState) {
                self.line(depth + 1, format!("{id} --> [*]"));
            }
        }
        if !shape.regions.is_empty() {
            self.line(depth, "}".into());
        }
        id
    }

    /// Gives the node that arrows join, and the cluster at whose border they stop, if there is one.
    fn dot(&mut self, shape: &Shape, depth: usize) -> (String, Option<String>) {
        let (id, label) = (self.id(), dot_text(std::slice::from_ref(&shape.title)));
        let look = match shape.kind {
            Kind::Start => ", shape=point, width=0.12",
            Kind::FinalState => ", peripheries=2",
            Kind::Marker => ", style=\"rounded,dashed\"",
            _ => "",
        };
        if shape.regions.is_empty() {
            self.line(depth, format!("{id} [label={label}{look}]"));
            return (id, None);
        }
        self.line(depth, format!("subgraph cluster_{id} {{"));
        let dashes = if shape.kind == Kind::Machine { ",dashed" } else { "" };
        self.line(depth + 1, format!("label={label}; style=\"rounded{dashes}\""));
        let mut first = None;
        for region in &shape.regions {
            let ends: Vec<_> = region.shapes.iter().map(|inner| self.dot(inner, depth + 1)).collect();
            for link in &region.links {
                let ((from, tail), (to, head)) = (&ends[link.from], &ends[link.to]);
                let clips = [("ltail", tail), ("lhead", head)].into_iter().filter(|_| from != to);
                let clips: String = clips.filter_map(|(key, it)| Some(format!(", {key}={}", it.as_ref()?))).collect();
                self.line(depth + 1, format!("{from} -> {to} [label={}{clips}]", dot_text(&link.lines)));
            }
            first = first.or(ends.into_iter().next());
        }
        self.line(depth, "}".into());
        (first.unwrap_or_default().0, Some(format!("cluster_{id}")))
    }

    fn id(&mut self) -> String {
        self.ids += 1;
        format!("s{}", self.ids)
    }

    fn line(&mut self, depth: usize, line: String) {
        self.lines.push("  ".repeat(depth) + &line);
    }
}

/// Mermaid reads Markdown, HTML and its own commands in a label, even `direction TB`.
fn mermaid_text(text: &str) -> String {
    let is_plain = |letter: char| !letter.is_ascii_punctuation() || ".,()=+/".contains(letter);
    let code = |letter: char| if is_plain(letter) { letter.into() } else { format!("#{};", u32::from(letter)) };
    text.chars().map(code).collect::<String>().replace("direction ", "direction#32;")
}

fn dot_text(lines: &[String]) -> String {
    let escaped = lines.iter().map(|line| line.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;"));
    format!("\"{}\"", escaped.collect::<Vec<_>>().join("\\n"))
}
