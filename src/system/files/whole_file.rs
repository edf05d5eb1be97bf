//! Writes a file whole or not at all, so that a failure leaves the earlier file as it was.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub enum WholeFile {
    /// It is written beside its place and then renamed.
    Regular { draft: NamedTempFile, path: PathBuf },
    /// A pipe or a device, such as /dev/stdout, which has no earlier content and must not be replaced.
    Stream(File),
}

impl WholeFile {
    /// Fails for a path that cannot be written, before anything is changed.
    pub fn create(path: &Path) -> io::Result<Self> {
        let permissions = match File::options().write(true).open(path) {
            Ok(earlier) if earlier.metadata()?.is_file() => Some(earlier.metadata()?.permissions()),
            Ok(stream) => return Ok(Self::Stream(stream)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        // A link is kept, and the file that it leads to is replaced.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let draft = draft_beside(&path)?;
        if let Some(permissions) = permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        Ok(Self::Regular { draft, path })
    }

    /// Fails where `create` would, and leaves nothing behind. A pipe is left unopened, since its reader would take the
    /// closing for the end.
    pub fn check(path: &Path) -> io::Result<()> {
        let is_stream = fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir());
        if is_stream {
            Ok(())
        } else {
            Self::create(path).map(drop)
        }
    }

    pub fn finish(self, content: &[u8]) -> io::Result<()> {
        match self {
            Self::Regular { draft, path } => {
                draft.as_file().write_all(content)?;
                draft.as_file().sync_all()?;
                draft.persist(path)?;
                Ok(())
            }
            Self::Stream(mut stream) => stream.write_all(content),
        }
    }
}

/// Saves content under a file name, and returns the file's full path.
pub type SaveFile = fn(&str, &[u8]) -> io::Result<PathBuf>;

/// Saves a file in the current folder. It never replaces one, and is content to find the same file there already.
pub fn save_here(name: &str, content: &[u8]) -> io::Result<PathBuf> {
    let path = std::path::absolute(name)?;
    let has_same_size = fs::metadata(&path).is_ok_and(|file| file.is_file() && file.len() == content.len() as u64);
    if !(has_same_size && fs::read(&path)? == content) {
        let mut draft = draft_beside(&path)?;
        draft.write_all(content)?;
        draft.persist_noclobber(&path)?;
    }
    Ok(path)
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    // `File::create_new` gives the usual permissions, where a temporary file would be private.
    tempfile::Builder::new().make_in(path.parent().unwrap_or(path), |draft| File::create_new(draft))
}
