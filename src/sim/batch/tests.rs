//! Holds batches to the interpreter: generated scenes must run the same both ways, bit for bit.

use std::fmt::Write;

use crate::program::next_random;
use crate::sim::{Options, Run};
use crate::testing::program;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Mode {
    #[default]
    Usual,
    /// However few the objects, and however many drop out.
    Always,
    Never,
}

impl Mode {
    pub fn overrule(self, batches: bool) -> bool {
        self == Self::Always || (self == Self::Usual && batches)
    }
}

#[test]
fn batches_give_the_same_world_as_the_interpreter() {
    let cases = 200;
    let (mut planned, mut faults) = (0, 0);
    for seed in 0..cases {
        let text = Writer { stream: seed, locals: 0 }.scene();
        let start = Run::start(program(&text), Options { seed, ..Options::default() });
        let mut runs = [Mode::Never, Mode::Always, Mode::Usual].map(|mode| {
            let mut run = start.clone();
            run.batches.mode = mode;
            run
        });
        for tick in 0..12 {
            let [slow, others @ ..] = runs.each_mut().map(|run| {
                run.tick();
                let words: Vec<Vec<u64>> = run
                    .world
                    .columns
                    .values()
                    .map(|it| it.values.iter().map(|word| word.to_bits()).collect())
                    .collect();
                (
                    words,
                    run.world.box_columns.values().cloned().collect::<Vec<_>>(),
                    run.take_effects().collect::<Vec<_>>(),
                )
            });
            assert!(others.iter().all(|other| *other == slow), "seed {seed}, tick {tick}:\n{text}");
            faults += slow.2.iter().filter(|effect| matches!(effect, crate::world::Effect::Fault(_))).count() as u64;
        }
        planned += runs[1].batches.plans.values().flatten().count() as u64;
    }
    assert!(planned > 3 * cases && faults > cases / 4, "the scenes must try both: {planned} plans, {faults} faults");
}

#[test]
fn what_the_manual_calls_batchable_has_no_lane_drop_out() {
    let blocks = [
        "position += normalize(leader.position - position) * speed * dt",
        "if n > 2 { if n < 5 { n = twice(n) } else { n = 0 } } else { n += random(0, 1) }",
        "for i in 0..<3 { n += weights[i] * sin(time + n) }",
        "if distance(self, leader) > 3 { rotation.y += 1; position += forward * dt }",
        "for weight in weights { n += weight * rules.gain + count(weights) }",
        "while n > 0 { n -= 1; hits += 1 }",
        "if leader is walking and key.space.down { send ping to leader }",
    ];
    for block in blocks {
        let mut run = Run::start(
            program(&format!(
                "record Rules {{ gain: number }}\nvar rules = Rules(gain: 2)\nvar hits = 0\nevent ping\nvar speed = 2\nvar weights = [1, 2, 3]\nfn twice(x: number): number {{ return 2 * x }}\n\
                 object leader {{ state walking }}\nkind Unit {{ var n = 0\nevery tick {{ {block} }} }}\n\
                 for i in 1..100 {{ object: Unit {{ n: i % 7 }} }}"
            )),
            Options::default(),
        );
        run.tick();
        let chunk = run.batches.chunk.expect(block);
        assert_eq!((chunk.active.count_ones(), chunk.dropped), (100, 0), "{block}");
    }
}

#[test]
fn a_steady_tick_of_agents_allocates_nothing() {
    let mut run = Run::start(program(include_str!("../../../benches/workloads/agents.vrflow")), Options::default());
    (0..200).for_each(|_| run.tick());
    // Stops short of tick 600, on which it prints.
    assert_eq!(allocation_counter::measure(|| (0..390).for_each(|_| run.tick())).count_total, 0);
}

/// Writes a random scene, full of the ways in which one object's block can affect another's.
struct Writer {
    stream: u64,
    locals: usize,
}

impl Writer {
    fn scene(&mut self) -> String {
        let mut text = String::from(
            "event ping(n: number)\nevent wave(k: number)\nrecord Rule { gain: number }\nvar rules = [Rule(gain: 2), Rule(gain: -1)]\nvar tally = 0\nvar total = 0\nvar pace = 1.5\nvar table = [1, 0, 2.5]\nvar chief: Unit = none\n\
             fn bend(x: number, y: number): number { if x > y { return x - y }; return y / (x + 2) }\n\
             behavior Extra { var e = 1 }\non ping(n) { total = (total * 3 + n) % 1000 }\n\
             kind Unit {\nwith Extra\nvar fired = 0\nevery tick { fired = 0 }\nvar a = 0\nvar b = 1\nvar v = (1, 0, 2)\nvar other: Unit = none\n\
             fn mine(): number { return a + e }\naction nudge(by: number) { b += by }\non ping(n) { a += n % 3 }\n",
        );
        writeln!(text, "every tick {{ {} }}", self.block(2)).unwrap();
        for state in ["one", "two"] {
            let (tick, enter, condition, fired) =
                (self.block(2), self.effect(false), self.condition(1, false), self.effect(true));
            writeln!(
                text,
                "state {state} {{\nevery tick {{ {tick} }}\nenter {{ {enter} }}\nwhen fired < 2 and {condition} {{ fired += 1; {fired} }}"
            )
            .unwrap();
            let (guard, taken, rest) = (self.condition(0, false), self.block(1), self.block(1));
            writeln!(text, "on wave(k) if {guard} {{ a += k; {taken} }}").unwrap();
            writeln!(text, "on wave(k) {{ if k > 0 {{ send wave(k - 1) to other }}; {rest} }}").unwrap();
            writeln!(text, "after 0.02s * (1 + abs(a) % 9) -> {}\n}}", self.pick(&["one", "two"])).unwrap();
        }
        let (rule, count, child) =
            (self.condition(0, false), self.pick(&["5", "40", "150", "300"]), self.pick(&["", "", "object { }"]));
        let (step, gap) = (self.pick(&["1", "7", "299", "0"]), self.pick(&["11", "1000"]));
        writeln!(text, "always a < 50 or {rule}\nafter 0.05s {{ if b > 1 {{ animate position.x to 3 over 1s }} }}\n}}")
            .unwrap();
        writeln!(
            text,
            "for i in 0..<{count} {{ object: Unit {{ a: i % 13; b: i % 5 - 1; position: (i, 0, 1); {child} }} }}"
        )
        .unwrap();
        writeln!(text, "every 0.05s {{ for unit in all(Unit) {{ send wave(2) to unit }} }}").unwrap();
        writeln!(text, "enter {{ let units = all(Unit); chief = units[3]").unwrap();
        writeln!(
            text,
            "for i in 0..<{count} {{ if i % {gap} != 10 {{ units[i].other = units[(i + {step}) % {count}] }} }} }}"
        )
        .unwrap();
        text
    }

    fn block(&mut self, depth: u32) -> String {
        let outer = self.locals;
        let statements: Vec<String> = (0..=self.below(3)).map(|_| self.statement(depth)).collect();
        self.locals = outer;
        statements.join("\n")
    }

    fn statement(&mut self, depth: u32) -> String {
        match self.below(if depth == 0 { 6 } else { 13 }) {
            0..=2 => format!(
                "{} {} {}",
                self.pick(&["a", "b", "e", "v.y", "position.x", "velocity.z", "rotation.x", "rotation.y"]),
                self.pick(&["=", "+=", "-="]),
                self.number(2, true)
            ),
            3 if self.below(2) == 0 => {
                format!("{} += {}", self.pick(&["tally", "tally", "total"]), self.number(1, true))
            }
            3 => format!("{} = {}", self.pick(&["v", "position"]), self.vector()),
            4 => format!(
                "if {} % 4 < 1 {{ send ping({}) to {} }}",
                self.number(1, true),
                self.number(1, true),
                self.pick(&["self", "other", "scene"])
            ),
            5 => {
                let value = self.number(2, true);
                self.locals += 1;
                format!("var local{} = {value}", self.locals)
            }
            6 => format!(
                "if {} {{\n{}\n}} else {{\n{}\n}}",
                self.condition(1, true),
                self.block(depth - 1),
                self.block(depth - 1)
            ),
            7 => format!(
                "if {} {{\n{}\n{}\n}}",
                self.condition(1, true),
                self.block(depth - 1),
                self.pick(&["", "return"])
            ),
            8 => format!(
                "{} {{\nif {} {{ {} }}\n{}\n}}",
                self.pick(&["repeat 2", "repeat 3", "repeat abs(b) % 11", "for _item in table", "while chance(0.6)"]),
                self.condition(0, true),
                self.pick(&["break", "continue"]),
                self.block(depth - 1)
            ),
            9 if self.locals > 0 => {
                format!("if {} {{ local{} += {} }}", self.condition(0, true), { self.locals }, self.number(1, true))
            }
            10 => format!("if chance(0.1) {{ -> {} }}", self.pick(&["one", "two"])),
            _ => format!("if chance({}) {{ {} }}", self.pick(&["0.01", "0.05", "0.3"]), self.effect(true)),
        }
    }

    fn effect(&mut self, may_move: bool) -> &'static str {
        let effects = [
            "total += 1",
            "pace = (pace + a) % 3",
            "other.a += 1",
            "other.nudge(1)",
            "nudge(2)",
            "other.position.x = a",
            "chief = self",
            "table[1] = a",
            "table.add(1)",
            "rules[0].gain += 1",
            "if other != self and other.parent == scene and count(children) == 0 { parent = other }",
            "print(a)",
            "other.paused = not other.paused",
            "other.other = chief",
            "if a > 8 { destroy other }",
            "if count(all(Unit)) < 320 and b > 2 { spawn Unit(other: self) }",
            "send ping(a) to other",
            "b = 0",
            "e = (b + total) % 5",
            "v.y += 1",
            "a = other.a",
            "-> one",
            "-> two",
            "a += 1; -> two",
        ];
        self.pick(&effects[..effects.len() - if may_move { 0 } else { 3 }])
    }

    fn condition(&mut self, depth: u32, may_roll: bool) -> String {
        match self.below(if depth == 0 { 6 } else { 9 }) {
            0..=4 => format!(
                "{} {} {}",
                self.number(1, may_roll),
                self.pick(&["<", "<=", ">", ">=", "==", "!="]),
                self.number(1, may_roll)
            ),
            5 => {
                self.pick(&["other is one", "chief is two", "other != none", "other == chief", "other is Extra"]).into()
            }
            6 => format!("not ({})", self.condition(depth - 1, may_roll)),
            _ => format!(
                "({} {} {})",
                self.condition(depth - 1, may_roll),
                self.pick(&["and", "or"]),
                self.condition(depth - 1, may_roll)
            ),
        }
    }

    fn number(&mut self, depth: u32, may_roll: bool) -> String {
        let mut inner = || self.number(depth.saturating_sub(1), may_roll);
        let (a, b) = if depth == 0 { Default::default() } else { (inner(), inner()) };
        match self.below(if depth == 0 { 6 } else { 16 }) {
            0..=2 => self.pick(&["a", "b", "e", "v.y", "position.x", "mine()"]).into(),
            3 => self.pick(&["0", "1", "2", "0.5", "time", "dt", "total", "pace", "1 / total"]).into(),
            4 => self
                .pick(&[
                    "other.a",
                    "other.position.x",
                    "chief.b",
                    "other.mine()",
                    "distance(self, other)",
                    "distance(chief, (1, 2, 3))",
                    "other.world_position.x",
                    "forward.x",
                    "other.forward.y",
                    "rules[abs(round(b)) % 3].gain",
                    "count(table)",
                    "table[abs(floor(a)) % 4]",
                    "a",
                    "b",
                ])
                .into(),
            5 if may_roll && self.locals > 0 => format!("local{}", 1 + self.below(self.locals)),
            5 => if may_roll { "random(-1, 1)" } else { "3" }.into(),
            6..=10 => format!("({a} {} {b})", self.pick(&["+", "-", "*", "+", "-", "*", "/", "%"])),
            11..=12 => {
                format!("{}({a})", self.pick(&["abs", "floor", "round", "sign", "sin", "cos", "sqrt", "-", "asin"]))
            }
            13 => format!("{}({a}, {b})", self.pick(&["min", "max", "bend", "atan2", "pow"])),
            14 => format!("length({})", self.pick(&["v", "position - chief.position"])),
            _ => format!("(if {a} < {b} then {b} else 1)"),
        }
    }

    fn vector(&mut self) -> String {
        let by = self.number(1, true);
        format!(
            "{} * {by}",
            self.pick(&[
                "(v.y, v.z, v.x)",
                "normalize(other.position - position)",
                "cross(v, position)",
                "lerp(v, position, 0.25)"
            ])
        )
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.below(choices.len())]
    }

    fn below(&mut self, count: usize) -> usize {
        (next_random(&mut self.stream) * count as f64) as usize
    }
}
