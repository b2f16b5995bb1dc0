//! An Xbox 360 pad that isn't there, shown to a program by umockdev.

use std::process::Command;

use super::harness::{Folder, skip};

/// SDL's name for a pad with the bus, maker, product and version below.
pub const GUID: &str = "030000005e0400008e02000014010000";
const IDENTITY: [u16; 4] = [0x3, 0x45E, 0x28E, 0x114];
const NODE: &str = "/dev/input/event7";

const KEY: u16 = 1;
const ABSOLUTE: u16 = 3;

/// Each control's name, and the kernel's type and code for it.
#[rustfmt::skip]
const CONTROLS: [(&str, u16, u16); 19] = [
    ("a", KEY, 0x130), ("b", KEY, 0x131), ("x", KEY, 0x133), ("y", KEY, 0x134), ("lb", KEY, 0x136), ("rb", KEY, 0x137),
    ("back", KEY, 0x13A), ("start", KEY, 0x13B), ("guide", KEY, 0x13C), ("ls", KEY, 0x13D), ("rs", KEY, 0x13E),
    ("lx", ABSOLUTE, 0), ("ly", ABSOLUTE, 1), ("lt", ABSOLUTE, 2), ("rx", ABSOLUTE, 3), ("ry", ABSOLUTE, 4),
    ("rt", ABSOLUTE, 5), ("hx", ABSOLUTE, 16), ("hy", ABSOLUTE, 17),
];

/// Skips the calling test if there is no umockdev.
pub fn is_possible() -> bool {
    let is_installed = Command::new("umockdev-run").arg("--version").output().is_ok();
    if !is_installed {
        skip("umockdev isn't installed");
    }
    is_installed
}

/// The same command, with a pad that makes these moves a tenth of a second apart. Values are the kernel's: +Y is down.
pub fn plugged_into(inner: &Command, folder: &Folder, moves: &[(&str, i32)]) -> Command {
    let properties = format!("DEVNAME={NODE} SUBSYSTEM=input ID_INPUT=1 ID_INPUT_JOYSTICK=1 MAJOR=13 MINOR=71");
    let properties: String = properties.split(' ').map(|property| format!("E: {property}\n")).collect();
    folder.write(
        "pad/device",
        format!("P: /devices/virtual/input/input7/event7\nN: input/event7\n{properties}A: dev=13:71\n"),
    );
    folder.write("pad/answers", answers());
    folder.write("pad/moves", script(moves));
    let mut command = Command::new("umockdev-run");
    command.args(["--device", "pad/device", "--ioctl", &format!("{NODE}=pad/answers")]);
    command.args(["--evemu-events", &format!("{NODE}=pad/moves"), "--"]);
    command.arg(inner.get_program()).args(inner.get_args()).current_dir(folder.path(""));
    for (name, value) in inner.get_envs() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    command
}

/// What the pad says when it is asked who it is and what it has: each request, its result, and its bytes.
fn answers() -> String {
    let codes = |wanted| CONTROLS.iter().filter(move |control| control.1 == wanted).map(|control| control.2);
    let bitmap = |kind, length| {
        let mut bytes = vec![0_u8; length];
        codes(kind).for_each(|code| bytes[usize::from(code / 8)] |= 1 << (code % 8));
        bytes
    };
    let mut name = b"Microsoft X-Box 360 pad".to_vec();
    name.resize(128, 0);
    let mut answers = vec![
        ("EVIOCGID 0".to_owned(), IDENTITY.map(u16::to_ne_bytes).concat()),
        ("EVIOCGNAME 24".to_owned(), name),
        ("EVIOCGBIT(1) 96".to_owned(), bitmap(KEY, 96)),
        ("EVIOCGBIT(3) 8".to_owned(), bitmap(ABSOLUTE, 8)),
        ("EVIOCGBIT(21) 16".to_owned(), vec![0; 16]),
        ("EVIOCGKEY 96".to_owned(), vec![0; 96]),
    ];
    for code in codes(ABSOLUTE) {
        let (least, most) = match code {
            2 | 5 => (0, 255),
            16 | 17 => (-1, 1),
            _ => (-32768, 32767),
        };
        let request = if code == 0 { "EVIOCGABS 0".to_owned() } else { format!("EVIOCGABS({code}) 0") };
        answers.push((request, [0, least, most, 0, 0, 0].map(i32::to_ne_bytes).concat()));
    }
    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02X}")).collect::<String>();
    answers.iter().fold(format!("@DEV {NODE}\n"), |text, (request, bytes)| format!("{text}{request} {}\n", hex(bytes)))
}

/// In evemu's format, where an event of type 0 ends each report.
fn script(moves: &[(&str, i32)]) -> String {
    let mut text = "E: 0.000000 0000 0000 0\n".to_owned();
    for (tenths, (name, value)) in (1..).zip(moves) {
        let (_, kind, code) = CONTROLS.iter().find(|control| control.0 == *name).unwrap();
        let time = f64::from(tenths) / 10.0;
        text += &format!("E: {time:.6} {kind:04x} {code:04x} {value}\nE: {time:.6} 0000 0000 0\n");
    }
    text
}
