//! All that could still happen from a place, worked out from the instructions rather than by playing.
//!
//! It starts from the hope that nothing ever changes, and runs every handler that could then run. What those would
//! change is no longer taken as known, which lets more of them run, until nothing is added. The player is taken to be
//! able to do anything, so a goal that still can't hold is out of reach, however they walk, point or drag.

mod guess;
mod steps;
#[cfg(test)]
mod tests;

use rustc_hash::{FxHashMap, FxHashSet};

use self::guess::{Guess, Who};
use self::steps::Answer;
use super::player::Player;
use crate::builtins::{LIBRARY, stored_by};
use crate::program::schema::{EVENTS, PROPERTIES};
use crate::program::{
    BodyId, ClassId, Declared, EventId, FieldId, FunctionId, Id, MachineId, ObjectId, On, PartId, PartKind, Program,
    RouteId, Slot, Source, Trigger, Value,
};
use crate::sim::{Pending, Run};
use crate::world::World;

/// It gives up after so many instructions.
const MOST_STEPS: usize = 2_000_000;
/// The built-in properties that only a scene's own code changes.
const STEADY: [FieldId; 3] = [FieldId::VISIBLE, FieldId::PICKABLE, FieldId::BODY];

/// Whether nothing that a player can do, short of a `load` or a `restart`, makes the goal hold.
pub fn rules_out(player: &Player, goal: FunctionId) -> bool {
    Outlook::of(player, |outlook| outlook.call(goal, Who::SCENE, Vec::new()).may_hold()).is_some()
}

/// A call on an object, with the bits of those arguments that are known.
type Question = (FunctionId, Who, Vec<Option<u64>>);

/// Everything in it only grows.
struct Outlook<'a> {
    run: &'a Run,
    world: &'a World,
    program: &'a Program,
    /// Else a press that has begun may still end on something that is hidden now.
    is_at_rest: bool,
    /// The bodies that are active or may become so, in the order found.
    active: Vec<(Who, BodyId)>,
    may_be_active: FxHashSet<(Who, BodyId)>,
    entered: FxHashSet<(Who, BodyId)>,
    left: FxHashSet<(Who, MachineId)>,
    made: FxHashSet<ClassId>,
    destroyed: FxHashSet<Who>,
    given_another_parent: FxHashSet<Who>,
    sent: FxHashSet<(Who, EventId)>,
    /// What each field that may change can hold.
    changed: FxHashMap<(Who, FieldId), Guess>,
    has_grown: bool,
    /// Of this pass. Missing while the call is being worked out.
    answers: FxHashMap<Question, Option<Answer>>,
    depth: usize,
    steps: usize,
}

impl<'a> Outlook<'a> {
    /// Nothing if it can't be worked out, or as soon as it is of no more use.
    fn of(player: &'a Player, mut is_useless: impl FnMut(&mut Self) -> bool) -> Option<Self> {
        let (run, world) = (&player.run, &player.run.world);
        let bodies = |object| run.bodies_of(object).into_iter().map(move |body| (Who::Object(object), body));
        let active: Vec<_> = world.all(PartId::OBJECT).flat_map(bodies).collect();
        let mut outlook = Self {
            run,
            world,
            program: &world.program,
            is_at_rest: player.held.is_empty() && !run.has_input_waiting(),
            may_be_active: active.iter().copied().collect(),
            active,
            entered: Default::default(),
            left: Default::default(),
            made: Default::default(),
            destroyed: Default::default(),
            given_another_parent: Default::default(),
            sent: Default::default(),
            changed: Default::default(),
            has_grown: true,
            answers: Default::default(),
            depth: 0,
            steps: 0,
        };
        let waiting = run.pending(|_| true);
        while std::mem::take(&mut outlook.has_grown) {
            outlook.answers.clear();
            waiting.iter().for_each(|block| outlook.resume(block));
            let mut next = 0;
            while let Some(&(who, body)) = outlook.active.get(next) {
                outlook.run_body(who, body);
                next += 1;
            }
            if is_useless(&mut outlook) || outlook.steps > MOST_STEPS {
                return None;
            }
        }
        Some(outlook)
    }

    fn resume(&mut self, block: &Pending) {
        if let Some((object, slot, _)) = block.animation {
            self.write_slot(Who::Object(object), slot);
        }
        let may_go_on = block.awaits.is_none_or(|(event, source)| match source {
            Source::Object(object) => self.may_get(Who::Object(object), event),
            Source::Part(part) => !self.getters(part, event).is_empty(),
        });
        for (&(function, address), &this) in block.addresses.iter().zip(&block.selves).filter(|_| may_go_on) {
            self.follow(function, Who::Object(this), address as usize, Vec::new());
        }
    }

    fn run_body(&mut self, who: Who, id: BodyId) {
        let body = &self.program.bodies[id];
        let (is_entered, is_left) = (self.entered.contains(&(who, id)), self.may_leave(who, id));
        let may_end = is_left || self.may_go(who);
        if is_entered {
            self.set_up(who, id);
        }
        for value in body.values.iter().filter(|_| is_entered || may_end) {
            self.call(value.setting.value, who, Vec::new());
            let target = value.target.map_or(who, |target| self.call(target, who, Vec::new()).object());
            if is_entered || is_left || target != who {
                self.write_slot(target, value.setting.slot);
            }
        }
        let exits = body.exits.iter().filter(|_| may_end);
        let timers = body.timers.iter().flat_map(|timer| [&timer.length, &timer.run]);
        for &block in exits.chain(&body.ticks).chain(&body.ui).chain(timers) {
            self.call(block, who, Vec::new());
        }
        for when in &body.whens {
            if self.call(when.condition, who, Vec::new()).may_hold() {
                self.call(when.run, who, Vec::new());
            }
        }
        let mut taken = Vec::new();
        for on in &body.ons {
            if !taken.contains(&on.trigger) && self.offer(who, on) {
                taken.push(on.trigger);
            }
        }
    }

    fn set_up(&mut self, who: Who, id: BodyId) {
        let (program, body) = (self.program, &self.program.bodies[id]);
        for variable in &body.variables {
            self.call(variable.value, who, Vec::new());
            self.write_slot(who, variable.slot);
        }
        body.objects.iter().for_each(|declared| self.declare(who, declared));
        body.enter.into_iter().for_each(|enter| drop(self.call(enter, who, Vec::new())));
        body.machines.iter().for_each(|&machine| self.enter(who, program.machines[machine].states[0]));
    }

    fn declare(&mut self, who: Who, declared: &Declared) {
        match declared {
            Declared::Object { class, field } => {
                self.make(*class);
                field.iter().for_each(|&field| self.write(who, field, Guess::New));
            }
            Declared::Each { list, inside } => {
                self.call(*list, who, Vec::new());
                inside.iter().for_each(|declared| self.declare(who, declared));
            }
        }
    }

    /// Runs a handler if it can be set off. Says whether it is sure to take its object's event from those after it.
    fn offer(&mut self, who: Who, on: &On) -> bool {
        let (event, sources) = match on.trigger {
            Trigger::Event(event) if !self.may_get(who, event) => return false,
            Trigger::Listener(event, Source::Part(part)) => (event, self.getters(part, event)),
            Trigger::Listener(event, Source::Object(source)) => {
                let source = self.call(source, who, Vec::new()).object();
                (event, Vec::from_iter(self.may_get(source, event).then_some(source)))
            }
            trigger => return self.try_handler(who, on, Vec::new()) && matches!(trigger, Trigger::Event(_)),
        };
        for source in sources {
            let mut arguments = vec![Guess::Any; self.program.layout.events[event].words.into()];
            arguments.push(source.into());
            self.try_handler(who, on, arguments);
        }
        false
    }

    /// Says whether its guard is sure to hold.
    fn try_handler(&mut self, who: Who, on: &On, arguments: Vec<Guess>) -> bool {
        let guard = on.guard.map(|guard| self.call(guard, who, arguments.clone()));
        if guard.as_ref().is_none_or(Answer::may_hold) {
            self.call(on.run, who, arguments);
        }
        guard.is_none_or(|guard| guard.surely_holds())
    }

    fn getters(&self, part: PartId, event: EventId) -> Vec<Who> {
        let is_made = |&class: &ClassId| part == PartId::OBJECT || self.program.classes[class].parts.contains(&part);
        let all = self.world.all(part).map(Who::Object).chain(self.made.iter().any(is_made).then_some(Who::New));
        all.filter(|&who| self.may_get(who, event)).collect()
    }

    fn may_get(&self, who: Who, event: EventId) -> bool {
        use EventId as E;
        let is_sent = match who {
            Who::Any => self.sent.iter().any(|&(_, sent)| sent == event),
            _ => self.sent.contains(&(who, event)) || self.sent.contains(&(Who::Any, event)),
        };
        let from_outside = EVENTS.len() + self.program.plugins.events.len();
        is_sent
            || match (event, who) {
                (E::CONTACT, Who::Object(_)) => {
                    !matches!(self.read(who, FieldId::BODY), Guess::Value(Value::Enum(_, 0)))
                }
                (E::HOVER | E::HOVER_END | E::GAZE | E::GAZE_END, _) => true,
                (_, Who::Object(object)) if self.program.events[event].bubbles => !self.stays_hidden(object),
                _ => event.index() < from_outside || self.program.events[event].is_network,
            }
    }

    /// Whether no pointer or hand will ever find it.
    fn stays_hidden(&self, object: ObjectId) -> bool {
        for outer in self.world.upward(object).filter(|&outer| self.is_at_rest && outer != ObjectId::SCENE) {
            let who = Who::Object(outer);
            if outer != object && self.may_go(who) {
                return false;
            }
            let is_off = |field| self.read(who, field) == Guess::Value(Value::Bool(false));
            if is_off(FieldId::VISIBLE) || is_off(FieldId::PICKABLE) {
                return true;
            }
            if [who, Who::Any].iter().any(|who| self.given_another_parent.contains(who)) {
                return false;
            }
        }
        false
    }

    fn may_leave(&self, who: Who, body: BodyId) -> bool {
        self.program.outward(body).any(|outer| self.left.contains(&(who, self.program.bodies[outer].machine)))
    }

    fn may_go(&self, who: Who) -> bool {
        let Who::Object(mut object) = who else { return true };
        while object != ObjectId::SCENE && self.world.exists(object) {
            let entry = self.world.object(object);
            if [Who::Object(object), Who::Any].iter().any(|who| self.destroyed.contains(who))
                || self.may_leave(Who::Object(entry.keeper), entry.kept_in)
            {
                return true;
            }
            object = entry.keeper;
        }
        false
    }

    /// Nothing if it depends on the moment.
    fn is_in(&self, who: Who, state: BodyId) -> Option<bool> {
        let Who::Object(object) = who else { return None };
        let stays = self.run.is_in(object, state) && !self.may_leave(who, state) && !self.may_go(who);
        (stays || !self.may_be_active.contains(&(who, state))).then_some(stays)
    }

    fn read(&self, who: Who, field: FieldId) -> Guess {
        let is_tracked = field.index() >= PROPERTIES.len() || STEADY.contains(&field);
        match who {
            Who::Object(object) if is_tracked && !self.changed.contains_key(&(Who::Any, field)) => {
                let now = || self.world.get(object, field).map_or(Guess::Any, |value| Guess::of(self.world, value));
                self.changed.get(&(who, field)).cloned().unwrap_or_else(now)
            }
            _ => Guess::Any,
        }
    }

    fn write(&mut self, who: Who, field: FieldId, guess: Guess) {
        let part = self.program.bodies[self.program.fields[field].body].part;
        let who = if self.program.parts[part].kind == PartKind::Scene { Who::SCENE } else { who };
        let (old, is_noted) = (self.read(who, field), self.changed.contains_key(&(who, field)));
        let new = old.join(&guess);
        if new != old || (who == Who::Any && !is_noted) {
            self.changed.insert((who, field), new);
            self.has_grown = true;
        }
    }

    fn write_slot(&mut self, who: Who, slot: Slot) {
        match slot {
            Slot::Field(field) => self.write(who, field, Guess::Any),
            Slot::Computed(builtin) if LIBRARY[builtin].signature.name == "parent" => self.reparent(who),
            Slot::Computed(_) => stored_by(slot).into_iter().for_each(|field| self.write(who, field, Guess::Any)),
        }
    }

    fn reparent(&mut self, who: Who) {
        self.has_grown |= self.given_another_parent.insert(who);
    }

    fn send(&mut self, to: Who, event: EventId) {
        let to = if self.program.events[event].bubbles { Who::Any } else { to };
        self.has_grown |= self.sent.insert((to, event));
    }

    fn destroy(&mut self, who: Who) {
        self.has_grown |= self.destroyed.insert(who);
    }

    fn make(&mut self, id: ClassId) {
        let (program, class) = (self.program, &self.program.classes[id]);
        self.has_grown |= self.made.insert(id);
        class.settings.iter().for_each(|setting| drop(self.call(setting.value, Who::New, Vec::new())));
        class.parts.iter().for_each(|&part| self.enter(Who::New, program.parts[part].root));
    }

    fn go(&mut self, who: Who, route: RouteId) {
        let (program, route) = (self.program, &self.program.layout.routes[route]);
        let machine = route.back.or(route.path.first().map(|&first| program.bodies[first].machine));
        machine.into_iter().for_each(|machine| self.has_grown |= self.left.insert((who, machine)));
        route.states(program).for_each(|state| self.enter(who, state));
    }

    fn enter(&mut self, who: Who, body: BodyId) {
        self.has_grown |= self.entered.insert((who, body));
        self.active.extend(self.may_be_active.insert((who, body)).then_some((who, body)));
    }
}
