//! From an editor's names for files to paths, and back.

use std::path::{Path, PathBuf};

use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// What has no file, such as a new tab, gets a path that no file has.
pub fn path(uri: &Uri) -> PathBuf {
    if !uri.scheme().is_some_and(|scheme| scheme.as_str().eq_ignore_ascii_case("file")) {
        let name = utf8_percent_encode(uri.as_str(), NON_ALPHANUMERIC).to_string();
        return Path::new("/unsaved").join(name);
    }
    let path = percent_decode_str(uri.path().as_str()).decode_utf8_lossy();
    match uri.authority().map(|host| host.as_str()).filter(|host| !matches!(*host, "" | "localhost")) {
        Some(host) => format!("//{host}{path}").into(),
        None if cfg!(windows) => path.trim_start_matches('/').into(),
        None => path.as_ref().into(),
    }
}

pub fn of(path: &Path) -> Option<Uri> {
    let mut path = path.to_str()?.to_owned();
    if cfg!(windows) {
        path = path.replace(r"\\?\UNC\", "//").trim_start_matches(r"\\?\").replace('\\', "/");
    }
    let start = match path.bytes().take(2).filter(|&byte| byte == b'/').count() {
        2 => "file:",
        _ if path.starts_with('/') => "file://",
        _ => "file:///",
    };
    format!("{start}{}", utf8_percent_encode(&path, ESCAPED)).parse().ok()
}
