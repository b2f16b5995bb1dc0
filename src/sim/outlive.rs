//! Carries a running test over a `load` or a `restart`.

use rustc_hash::FxHashMap;

use super::Run;
use super::rebind::Rebind;
use super::testing::Test;
use super::timers::Timer;
use super::waits::{Signal, Wait, WaitId, Waiting};
use crate::builtins::Task;
use crate::program::{ClassId, ObjectId, PartId, Value};

pub(super) struct Lifted {
    test: Test,
    /// In the order that they began to wait.
    blocks: Vec<(WaitId, Waiting)>,
    timers: Vec<Timer>,
    tasks: Vec<(WaitId, Task)>,
    rebinds: Vec<Rebind>,
    /// What tells each object from another that has its id in the other scene.
    identities: FxHashMap<ObjectId, (ClassId, u64)>,
}

impl Run {
    /// Nothing if no test is running.
    pub(super) fn lift_test(&mut self) -> Option<Lifted> {
        let program = &*self.world.program;
        let test = self.test.is_running.then(|| std::mem::take(&mut self.test))?;
        let is_tests =
            |id: WaitId| self.waits.get(id).is_some_and(|it| it.block.is_test) && self.is_waiting(program, id);
        let ids = self.waits.ids().filter(|&id| is_tests(id));
        let mut blocks: Vec<_> = ids.filter_map(|id| Some((id, self.waits.get(id)?.clone()))).collect();
        blocks.sort_by_key(|(id, _)| *id);
        let timers = self.timers.all(self.clock.now).filter(|it| it.object == ObjectId::NONE && is_tests(it.wait()));
        Some(Lifted {
            test,
            blocks,
            timers: timers.collect(),
            tasks: self.waits.tasks.iter().filter(|(id, _)| is_tests(*id)).cloned().collect(),
            rebinds: self.controls.rebinds.iter().filter(|rebind| is_tests(rebind.wait)).cloned().collect(),
            identities: self.world.all(PartId::OBJECT).map(|object| (object, self.identity(object))).collect(),
        })
    }

    /// What the test holds of an object that the new scene lacks becomes `none`.
    pub(super) fn resume_test(&mut self, lifted: Lifted) {
        let Lifted { mut test, blocks, timers, tasks, rebinds, mut identities } = lifted;
        let program = &*self.world.program.clone();
        identities.retain(|&object, identity| self.world.exists(object) && self.identity(object) == *identity);
        let kept = |object: ObjectId| if identities.contains_key(&object) { object } else { ObjectId::NONE };
        let (mut ids, mut runs) = (FxHashMap::<WaitId, WaitId>::default(), FxHashMap::default());
        for (old, mut waiting) in blocks {
            let (moment, block) = (self.next_moment(), &mut waiting.block);
            block.stay.moment = moment;
            block.parent = block.parent.map(|parent| ids[&parent]);
            if block.run != 0 {
                block.run = *runs.entry(block.run).or_insert(moment);
            }
            if let Wait::Signal(Signal::Event(_, object) | Signal::Action(object, ..), _) = &mut waiting.wait {
                *object = kept(*object);
            }
            for frame in &mut waiting.frames {
                frame.this = kept(frame.this);
                let rests = &program.functions[frame.function].rests;
                for (ty, home) in rests.iter().filter(|rest| rest.address == frame.address).flat_map(|it| &it.locals) {
                    let Some(flat) = ty.flat() else {
                        redirect(&mut waiting.boxes[frame.boxes as usize + usize::from(*home)], &kept);
                        continue;
                    };
                    let words = &mut waiting.words[frame.words as usize + usize::from(*home)..];
                    let mut value = Value::from_words(flat, words);
                    redirect(&mut value, &kept);
                    value.write_words(words);
                }
            }
            ids.insert(old, self.keep(program, moment, waiting));
        }
        timers.into_iter().for_each(|timer| self.wake_after(program, ids[&timer.wait()], timer.due));
        for (old, task) in tasks {
            let task = Task { object: kept(task.object), id: ids[&old].moment, work: task.work };
            task.claim(&mut self.world);
            self.waits.tasks.push((ids[&old], task));
        }
        let rebinds = rebinds.into_iter().map(|it| Rebind { wait: ids[&it.wait], object: kept(it.object), ..it });
        self.controls.rebinds.extend(rebinds);
        test.carry_over(&ids, kept);
        self.test = test;
    }

    fn identity(&self, object: ObjectId) -> (ClassId, u64) {
        (self.world.object(object).class, self.world.object(object).serial)
    }
}

fn redirect(value: &mut Value, to: &impl Fn(ObjectId) -> ObjectId) {
    match value {
        Value::Object(object) => *object = to(*object),
        Value::List(items) | Value::Record(_, items) => {
            triomphe::Arc::make_mut(items).iter_mut().for_each(|item| redirect(item, to));
        }
        _ => {}
    }
}
