//! What a search has found, as plain data, and as a file of tests.

use std::path::Path;
use std::sync::Arc;

use super::outlook::rules_out;
use super::player::{Halt, Move, Stop};
use super::proof::{Proof, Verdict};
use super::script::{Script, builtin, quoted, script};
use super::search::{Search, Shown};
use super::shrink::{shrink, with_waits_joined};
use crate::diagnostic::{Diagnostic, Message, Severity};
use crate::program::Program;
use crate::source::{FileId, Span};
use crate::tools::coverage::{Coverage, coverage};

/// A place is shown once so many have been reached from it, with no way to the goal from any.
const SUSPECT: usize = 4;

pub struct Report {
    pub program: Arc<Program>,
    pub findings: Vec<Finding>,
    /// Each goal that isn't among the findings.
    pub goals: Vec<(Span, Standing)>,
    pub coverage: Coverage,
    pub progress: Progress,
}

pub struct Finding {
    pub diagnostic: Diagnostic,
    pub script: Script,
    /// Else it is a goal that is out of reach.
    pub is_fault: bool,
}

pub enum Standing {
    /// A way to it is known from every place that was seen.
    InReach,
    /// It was never reached, but not everything could be tried.
    NeverReached,
    /// No way to it is known from so many places. The script leads to the one that was searched from the most,
    /// unless that was too little to suspect anything.
    Undecided(usize, Option<Script>),
}

#[derive(Clone, Copy)]
pub struct Progress {
    pub places: usize,
    pub moves: u64,
    pub findings: usize,
}

impl Search {
    pub fn progress(&self) -> Progress {
        let findings = self.faults.len() + (0..self.dead_ends.len()).filter_map(|goal| self.dead_end(goal)).count();
        Progress { places: self.map.places.len(), moves: self.moves, findings }
    }

    /// The findings are shrunk until `stop` says otherwise.
    pub fn report(mut self, stop: Stop) -> Report {
        let (program, progress) = (self.program.clone(), self.progress());
        let mut findings: Vec<_> = self.faults.iter().map(|(moves, fault)| self.fault(moves, fault, stop)).collect();
        let mut goals = Vec::new();
        for (goal, &condition) in program.goals.iter().enumerate() {
            let span = program.functions[condition].span;
            let Some((place, shown)) = self.dead_end(goal) else {
                goals.push((span, self.standing(goal)));
                continue;
            };
            let moves = self.map.path(place);
            let moves =
                shrink(moves, &mut |moves| self.is_dead_end(moves, goal, shown, stop).then_some(moves.len()), stop);
            let id = if moves.is_empty() { "dead-end_start" } else { "dead-end" };
            let message = Message::new(id).arg("goal", program.sources.text(span));
            let diagnostic = Diagnostic::new(Severity::Fault, message, Some(span));
            findings.push(Finding { diagnostic, script: script(&program, &moves), is_fault: false });
        }
        let coverage = coverage(&program, std::slice::from_ref(&self.journal));
        Report { program, findings, goals, coverage, progress }
    }

    /// A way that the search has found from there would overrule the proof.
    fn dead_end(&self, goal: usize) -> Option<(usize, Shown)> {
        self.dead_ends[goal].filter(|&(place, _)| !self.map.places[place].is_safe[goal])
    }

    fn fault(&self, moves: &[Move], fault: &Diagnostic, stop: Stop) -> Finding {
        let mut diagnostic = fault.clone();
        let mut leads_there = |moves: &[Move]| {
            let mut player = self.map.player(0, stop)?;
            let mut outcomes = moves.iter().map(|steps| player.play(steps, stop)).enumerate();
            match outcomes.find_map(|(index, outcome)| Some((index, outcome.err()?)))? {
                (index, Halt::Fault(own)) if own.span == fault.span && own.message.id == fault.message.id => {
                    diagnostic = *own;
                    Some(index + 1)
                }
                _ => None,
            }
        };
        let moves = shrink(moves.to_vec(), &mut leads_there, stop);
        Finding { diagnostic, script: script(&self.program, &moves), is_fault: true }
    }

    fn is_dead_end(&mut self, moves: &[Move], goal: usize, shown: Shown, stop: Stop) -> bool {
        let Some(mut player) = self.map.player(0, stop) else { return false };
        if moves.iter().any(|steps| player.play(steps, stop).is_err()) || player.reached[goal] || player.has_jumped() {
            return false;
        }
        let Shown::ByProof(effort) = shown else { return rules_out(&player, self.program.goals[goal]) };
        let mut proof = Proof::new(player, goal, true, &self.lore);
        let Some(verdict) = proof.advance(2 * effort + 20_000, &self.lore, stop) else { return false };
        self.lore.verdicts.extend(proof.decided(verdict).into_iter().map(|place| (place, verdict)));
        verdict == Verdict::Unreachable
    }

    fn standing(&self, goal: usize) -> Standing {
        let places = &self.map.places;
        if !places[0].is_safe[goal] {
            return Standing::NeverReached;
        }
        let is_open = |&place: &usize| !places[place].is_safe[goal] && !places[place].has_jumped;
        // A place comes after its parent.
        let mut beyond = vec![1_usize; places.len()];
        (1..places.len()).rev().filter(is_open).for_each(|place| beyond[places[place].parent] += beyond[place]);
        match (0..places.len()).rev().filter(is_open).max_by_key(|&place| beyond[place]) {
            Some(place) => {
                let is_suspect = beyond[place] >= SUSPECT;
                let script = is_suspect.then(|| script(&self.program, &with_waits_joined(self.map.path(place))));
                Standing::Undecided((0..places.len()).filter(is_open).count(), script)
            }
            None => Standing::InReach,
        }
    }
}

impl Report {
    /// A file with a test for each finding. `path_to` gives the path from that file to one of the scene's.
    pub fn tests(&self, path_to: impl Fn(&Path) -> String) -> String {
        let (program, sources) = (&*self.program, &self.program.sources);
        let mut text = format!("// {}\n", Message::new("explored_file").text());
        let named = self.findings.iter().flat_map(|finding| finding.script.files.iter().copied());
        for file in named.chain([0]).collect::<std::collections::BTreeSet<_>>() {
            text += &format!("use {}\n", quoted(&path_to(&sources.file(FileId(file)).path)));
        }
        for (number, Finding { diagnostic, script, is_fault }) in (1..).zip(&self.findings) {
            let place = diagnostic.span.map(|span| format!(" ({})", sources.place(span))).unwrap_or_default();
            text += &format!("\ntest {} {{\n", quoted(&format!("{number}. {}{place}", diagnostic.title())));
            // Naming the rig makes one, as in the search. Each object's chance depends on how many came before it.
            let rig = program.needs_stand_in().then(|| format!("expect {} != none", builtin(program, "rig")));
            let remark = (!is_fault).then(|| format!("// {}", Message::new("explored_here").text()));
            for line in rig.iter().chain(&script.lines).chain(&remark) {
                text += &format!("  {line}\n");
            }
            text += "}\n";
        }
        text
    }
}
