//! Plugins in an embedded scene.

use std::sync::mpsc;

use vrflow::{Error, Loader, Object, Plugins, Scene, Value};

use super::embedding::{refusal, tick};

fn load(plugins: &Plugins, text: &str) -> Result<Scene, Error> {
    Loader::new().plugins(plugins).load_text("scene.vrflow", text)
}

/// `add` raises `added` for its caller, with the sum so far.
fn counter() -> Plugins {
    let (mut plugins, mut sum) = (Plugins::new(), 0.0);
    plugins.event("added(sum: number, unit: text = \"g\")", "").unwrap();
    plugins
        .action("add_up(amount: number = 1, times: number = 1)", "", move |call| {
            sum += call.get::<f64>("amount")? * call.get::<f64>("times")?;
            Ok(call.send(&call.caller(), "added", &[sum.into()])?)
        })
        .unwrap();
    plugins.function("double(n: number): number", "", |call| Ok(2.0 * call.get::<f64>("n")?)).unwrap();
    plugins
}

#[test]
fn an_action_keeps_state_and_its_events_arrive_with_the_next_tick() {
    let text = r#"
        object a { enter { add_up(); add_up(times: double(5)) }; on added(sum, unit) { print("a {sum}{unit}") } }
        object b { after 0.01s { add_up(-1, times: 2) }; on added(sum) { print("b {sum}") } }"#;
    let mut scene = load(&counter(), text).unwrap();
    assert_eq!(scene.warnings(), []);
    assert_eq!([tick(&mut scene), tick(&mut scene)], [vec!["a 1g", "a 11g"], vec!["b 9"]]);
}

#[test]
fn every_type_goes_there_and_back() {
    for (ty, written) in [
        ("number", "-1.5"),
        ("bool", "true"),
        ("text", "\"门, (a)\""),
        ("vec2", "(1, -2)"),
        ("vec3", "(1, 2, 3)"),
        ("color", "gold"),
        ("Easing", "ease_in"),
        ("[[number]]", "[[1], [2, 3]]"),
        ("object", "none"),
        ("Bounds", "Bounds((1, 2, 3), (1, 1, 1), 2)"),
    ] {
        let mut plugins = Plugins::new();
        let signature = format!("echo(it: {ty} = {written}): {ty}");
        plugins.function(&signature, "", |call| Ok(call.get::<Value>("it")?)).unwrap();
        let text = format!("let given: {ty} = {written}\nvar same = echo() == given and echo(given) == given");
        assert_eq!(load(&plugins, &text).unwrap().get("same"), Ok(true), "{ty}");
    }
    let mut plugins = Plugins::new();
    plugins.function("last(of: [object]): Camera", "", |call| Ok(call.get::<Vec<Object>>("of")?.pop())).unwrap();
    let text = "object eye: Camera\nobject rock { }\nenter { print(last([rock, eye]).fov); last([rock]).fov = 1 }";
    let fault = "plugin-failed at Some(3): `last` failed: `last(…)` needs the type `Camera`, but got `rock`";
    assert_eq!(tick(&mut load(&plugins, text).unwrap()), ["60", fault]);
}

#[test]
fn the_checker_knows_them_as_it_does_built_ins() {
    for (text, words) in [
        ("enter { add_up(\"one\") }", "wrong-type"),
        ("var t: text = double(1)", "wrong-type"),
        ("enter { add_up(amont: 2) }", "`amount`"),
        ("var n = double()", "wrong-arguments"),
        ("enter { ad_up() }", "`add_up`"),
        ("on aded { }", "`added`"),
        ("var n = double", "not-a-value"),
        ("var n = add_up()", "not-a-value"),
        ("enter { send added(true) }", "wrong-type"),
        ("fn f(): number { add_up(); return 1 }", "cannot-change"),
        ("ui { add_up() }", "misplaced"),
    ] {
        let error = load(&counter(), text).unwrap_err();
        assert!(error.diagnostics().len() == 1 && error.to_string().contains(words), "{text}\n{error}");
    }
}

#[test]
fn a_scenes_own_names_hide_a_plugins() {
    let text = r#"
        event added
        fn double(word: text): text { return word + word }
        enter { print(double("a")); print(builtin.double(2)); add_up() }
        on added { print("own") }
        on builtin.added(sum) { print(sum) }"#;
    let mut scene = load(&counter(), text).unwrap();
    scene.broadcast("added", &[]).unwrap();
    assert_eq!(tick(&mut scene), ["aa", "4", "1", "own"]);
}

#[test]
fn a_crowd_calls_a_function_once_for_each_object_in_order() {
    let (mut plugins, mut count) = (Plugins::new(), 0);
    let next = move |_: &vrflow::Call| {
        count += 1;
        Ok(count)
    };
    plugins.function("ticket(): number", "", next).unwrap();
    let text = "kind K { var n = 0; every tick { n = ticket() } }\nfor i in 1..500 { object: K }\nobject last: K";
    let mut scene = load(&plugins, text).unwrap();
    scene.tick();
    scene.tick();
    assert_eq!(scene.get("last.n"), Ok(1002.0));
}

#[test]
fn failures_and_panics_are_faults_at_the_calling_line() {
    let mut plugins = Plugins::new();
    plugins.action("jam()", "", |_| Err("the valve is stuck".into())).unwrap();
    let burst = |call: &mut vrflow::Call| if call.get("really")? { panic!("it burst") } else { Ok(()) };
    plugins.action("burst(really: bool)", "", burst).unwrap();
    plugins.action("slip()", "", |call| Ok(call.broadcast("click", &[])?)).unwrap();
    plugins.function("endless(): number", "", |_| Ok(f64::INFINITY)).unwrap();
    plugins.function("lost(): number", "", |call| Ok(call.get::<f64>("n")?)).unwrap();
    let text = "after 0.01s { jam(); print(\"unreached\") }
        after 0.01s { burst(true) }
        after 0.01s { slip() }
        after 0.01s { print(endless()) }
        after 0.01s { print(lost()) }
        after 0.01s { burst(false); print(\"goes on\") }";
    let expected = [
        "plugin-failed at Some(1): `jam` failed: the valve is stuck",
        "plugin-failed at Some(2): `burst` crashed: it burst",
        "plugin-failed at Some(3): `slip` failed: No plugin has added the event `click`",
        "plugin-failed at Some(4): `endless` failed: `endless(…)` got a number that isn't finite",
        "plugin-failed at Some(5): `lost` failed: The signature has no parameter `n`",
        "goes on",
    ];
    assert_eq!(tick(&mut load(&plugins, text).unwrap()), expected);
}

#[test]
fn a_flood_of_events_is_stopped() {
    let mut scene = load(&counter(), "after 0.01s { forever { add_up() } }").unwrap();
    assert_eq!(tick(&mut scene), ["limit at Some(1): Plugins have raised a million events in one tick"]);
}

#[test]
fn another_threads_news_comes_in_through_every_tick() {
    let (mut plugins, (sender, readings)) = (Plugins::new(), mpsc::channel::<f64>());
    plugins.event("measured(degrees: number)", "").unwrap();
    plugins
        .every_tick(move |call| Ok(readings.try_iter().try_for_each(|it| call.broadcast("measured", &[it.into()]))?));
    let mut scene = load(&plugins, "object { on measured(degrees) { print(degrees) } }").unwrap();
    assert_eq!(tick(&mut scene), [""; 0]);
    std::thread::spawn(move || [20.0, 21.5, f64::NAN].map(|it| sender.send(it).unwrap())).join().unwrap();
    let fault = "plugin-failed at None: `every_tick` failed: `degrees` got a number that isn't finite";
    assert_eq!(tick(&mut scene), [fault, "20", "21.5"]);
}

#[test]
fn a_bad_signature_or_a_taken_name_is_refused_and_adds_nothing() {
    let mut plugins = counter();
    for (signature, code) in [
        ("print(n: number)", "name-taken"),
        ("label()", "name-taken"),
        ("Hit()", "name-taken"),
        ("double()", "name-taken"),
        ("spin_up(n: nubmer)", "unknown-type"),
        ("spin_up(n: number = true)", "wrong-type"),
        ("spin_up(n: number = time)", "bad-signature"),
        ("spin_up(forms: [shape])", "bad-signature"),
        ("spin_up(): number", "wrong-return"),
        ("spin_up() { }\naction other()", "bad-signature"),
        ("spin_up() { } //", "bad-signature"),
    ] {
        let said = refusal(plugins.action(signature, "", |_| Ok(())));
        assert!(said.starts_with(code), "{signature}: {said}");
    }
    for signature in ["", "(", "spin_up(n)", "spin up()", "if()", "door.open()", "spin_up(n: number, n: text)"] {
        assert!(plugins.action(signature, "", |_| Ok(())).is_err(), "{signature}");
        assert!(plugins.event(signature, "").is_err(), "{signature}");
    }
    assert!(refusal(plugins.function("spin_up()", "", |_| Ok(1))).starts_with("wrong-return"));
    assert!(["click", "added"].iter().all(|name| refusal(plugins.event(name, "")).starts_with("name-taken")));
    assert!(refusal(load(&plugins, "enter { spin_up() }")).starts_with("unknown-function"));
}

#[test]
fn hosts_in_one_process_never_see_each_others() {
    let host = |name: &'static str, other: &'static str| {
        std::thread::spawn(move || {
            let mut plugins = Plugins::new();
            plugins.function("host(): text", "", move |_| Ok(name)).unwrap();
            plugins.event(name, "").unwrap();
            assert!(load(&plugins, &format!("on {other} {{ }}")).is_err());
            load(&plugins, &format!("var who = host()\non {name} {{ }}")).unwrap().get::<String>("who").unwrap()
        })
    };
    assert_eq!([host("east", "west"), host("west", "east")].map(|host| host.join().unwrap()), ["east", "west"]);
    assert!(Scene::load_text("scene.vrflow", "var who = host()").is_err());
}
