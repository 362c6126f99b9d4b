//! Archives that unpack into one folder. The same files always give the same bytes.

use std::{
    fs,
    io::{Cursor, Write},
    path::Path,
};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use zip::{DateTime, ZipWriter, write::SimpleFileOptions};

/// The start of 1980, a zip's first day. Tar warns of a time of zero.
const MODIFIED: u64 = 315_532_800;

pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
    mode: u32,
}

impl Entry {
    pub(crate) fn new(name: impl Into<String>, bytes: Vec<u8>) -> Self {
        let (name, mode) = (name.into(), 0o644);
        Self { name, bytes, mode }
    }

    pub(crate) fn read(name: impl Into<String>, path: &Path) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self::new(name, bytes))
    }

    pub(crate) fn executable(mut self) -> Self {
        self.mode = 0o755;
        self
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Format {
    TarGz,
    Zip,
}

impl Format {
    pub(crate) fn ending(self) -> &'static str {
        match self {
            Self::TarGz => "tar.gz",
            Self::Zip => "zip",
        }
    }

    pub(crate) fn pack(self, folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
        match self {
            Self::TarGz => tar_gz(folder, entries),
            Self::Zip => zip(folder, entries),
        }
    }
}

fn tar_gz(folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for Entry { name, bytes, mode } in entries {
        let mut header = tar::Header::new_gnu();
        header.set_entry_type(tar::EntryType::Regular);
        header.set_size(bytes.len() as u64);
        header.set_mode(*mode);
        header.set_mtime(MODIFIED);
        header.set_uid(0);
        header.set_gid(0);
        tar.append_data(&mut header, format!("{folder}/{name}"), &bytes[..])?;
    }
    Ok(tar.into_inner()?.finish()?)
}

fn zip(folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
    for Entry { name, bytes, mode } in entries {
        zip.start_file(format!("{folder}/{name}"), options.unix_permissions(*mode))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(all(test, unix))]
mod tests {
    use std::{os::unix::fs::PermissionsExt, process::Command};

    use super::*;

    /// Packs a program and a notice, and has `unpack` open them.
    fn check(format: Format, unpack: impl Fn(&Path, &Path)) {
        let long_name = format!("licences/{}", "x".repeat(120));
        let entries = [
            Entry::new("program", b"#!/bin/sh\necho plays".into()).executable(),
            Entry::new(&long_name, b"notice".into()),
        ];
        let scratch = tempfile::tempdir().unwrap();
        let archive = scratch.path().join("archive");
        fs::write(&archive, format.pack("top", &entries).unwrap()).unwrap();
        unpack(&archive, scratch.path());

        let top = scratch.path().join("top");
        let mode = |name| top.join(name).metadata().unwrap().permissions().mode();
        assert_eq!(
            (mode("program") & 0o100, mode(&long_name) & 0o111),
            (0o100, 0)
        );
        assert_eq!(fs::read(top.join("program")).unwrap(), entries[0].bytes);
        assert_eq!(fs::read(top.join(&long_name)).unwrap(), b"notice");
    }

    #[test]
    fn the_systems_tar_unpacks_a_program_without_complaint() {
        check(Format::TarGz, |archive, into| {
            let mut tar = Command::new("tar");
            let output = tar.arg("-xzf").arg(archive).current_dir(into).output();
            let output = output.unwrap();
            assert!(output.status.success() && output.stderr.is_empty());
        });
    }

    #[test]
    fn a_zip_unpacks() {
        check(Format::Zip, |archive, into| {
            let archive = zip::ZipArchive::new(fs::File::open(archive).unwrap());
            archive.unwrap().extract(into).unwrap();
        });
    }
}
