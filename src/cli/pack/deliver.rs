//! Writes a packed folder. It replaces and removes only what an earlier packing wrote, and nobody has changed since.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::Plan;
use crate::cli::folders::{filling, shown};
use crate::cli::scenes::identity;
use crate::diagnostic::Message;
use crate::platform::pack::{Manifest, Written};
use crate::platform::write_whole;

pub fn deliver(plan: &Plan, out: &Path) -> Result<(), Message> {
    let mut earlier = Manifest::read(out)?.unwrap_or_default().files;
    let real_out = identity(out);
    earlier.retain(|file| is_untouched(file, &real_out));
    let own: BTreeSet<&Path> = earlier.iter().map(|file| file.path.as_path()).collect();
    let wanted: BTreeSet<&Path> = plan.copies.keys().chain([&plan.for_headset]).map(PathBuf::as_path).collect();
    if let Some(path) = wanted.iter().find_map(|path| obstacle(path, out, &own)) {
        return Err(Message::new("cannot-pack_taken").arg("path", shown(&path)));
    }
    let write = || {
        // All is copied first, so that a full disk leaves an earlier packing as it was.
        let draft = tempfile::Builder::new().prefix(".packing").tempdir_in(out)?;
        let manifest = Manifest { files: copy_all(plan, draft.path())?, ..plan.manifest.clone() };
        // If this is cut short, the next packing still knows the old files and the new for its own.
        save(&Manifest { files: &earlier | &manifest.files, ..manifest.clone() }, out)?;
        for stale in own.difference(&wanted) {
            fs::remove_file(out.join(stale))?;
            let folders = stale.ancestors().skip(1).filter(|folder| folder.file_name().is_some());
            folders.into_iter().try_for_each(|folder| fs::remove_dir(out.join(folder))).ok();
        }
        for path in &wanted {
            make_room(&out.join(path))?;
            fs::rename(draft.path().join(path), out.join(path))?;
        }
        save(&manifest, out)
    };
    filling(out, write).map_err(|error| Message::new("cannot-pack").arg("path", shown(out)).arg("cause", &error))
}

/// One that a link or a `..` leads to may be anybody's.
fn is_untouched(file: &Written, real_out: &Path) -> bool {
    let path = real_out.join(&file.path);
    let is_inside = path.starts_with(real_out) && path.canonicalize().is_ok_and(|real| real == path);
    is_inside && path.is_file() && checksum(&path).is_ok_and(|crc32| crc32 == file.crc32)
}

/// What is somebody else's, and lies where this file is to go, or where one of its folders is.
fn obstacle(file: &Path, out: &Path, own: &BTreeSet<&Path>) -> Option<PathBuf> {
    let mut steps = file.ancestors().filter(|step| step.file_name().is_some() && !own.contains(step));
    let blocks = |step: &&Path| out.join(step).symlink_metadata().is_ok_and(|there| *step == file || !there.is_dir());
    steps.find(blocks).map(|step| out.join(step))
}

fn copy_all(plan: &Plan, draft: &Path) -> io::Result<BTreeSet<Written>> {
    let mut files = BTreeSet::new();
    for (path, source) in &plan.copies {
        let copy = draft.join(path);
        make_room(&copy)?;
        if *path == plan.program {
            fs::copy(source, &copy)?;
        } else {
            // Not `fs::copy`: a file that only its author may read would be of no use to a class.
            io::copy(&mut File::open(source)?, &mut File::create_new(&copy)?)?;
        }
        let crc32 = checksum(&copy)?;
        files.insert(Written { path: path.clone(), crc32 });
        if *path == plan.program {
            let twin = draft.join(&plan.for_headset);
            fs::hard_link(&copy, &twin).or_else(|_| fs::copy(&copy, &twin).map(drop))?;
            files.insert(Written { path: plan.for_headset.clone(), crc32 });
        }
    }
    Ok(files)
}

fn make_room(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

fn save(manifest: &Manifest, out: &Path) -> io::Result<()> {
    write_whole(&out.join(Manifest::NAME), (serde_json::to_string_pretty(manifest)? + "\n").as_bytes())
}

fn checksum(path: &Path) -> io::Result<u32> {
    let (mut file, mut hasher) = (BufReader::with_capacity(1 << 20, File::open(path)?), crc32fast::Hasher::new());
    while let bytes @ [_, ..] = file.fill_buf()? {
        let count = bytes.len();
        hasher.update(bytes);
        file.consume(count);
    }
    Ok(hasher.finalize())
}
