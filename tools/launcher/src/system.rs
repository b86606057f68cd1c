//! What differs between operating systems. The launcher cannot use the other tools' code for this.

pub use own::*;

#[cfg(unix)]
mod own {
    use std::ffi::OsString;
    use std::os::unix::{fs::MetadataExt, process::CommandExt};
    use std::process::{Command, ExitCode};
    use std::time::{Duration, SystemTime};
    use std::{env, fs, io};

    pub fn exec(mut command: Command) -> io::Result<ExitCode> {
        Err(command.exec())
    }

    pub fn shell(line: &str, arguments: &[OsString]) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-cu", line]).args(arguments);
        shell
    }

    pub fn changed_at(file: &fs::Metadata) -> Option<SystemTime> {
        let since_1970 = Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec() as u32);
        SystemTime::UNIX_EPOCH.checked_add(since_1970)
    }

    /// The folders that cargo has added would slow every start of a solution.
    pub fn forget_library_path() {
        let path = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let is_cargos = |folder: &std::path::Path| {
            folder.iter().any(|it| it == "launcher" || it == "rustlib" || it == "toolchains")
        };
        match env::join_paths(env::split_paths(&path).filter(|folder| !is_cargos(folder))) {
            Ok(rest) if !rest.is_empty() => env::set_var("LD_LIBRARY_PATH", rest),
            _ => env::remove_var("LD_LIBRARY_PATH"),
        }
    }
}

#[cfg(windows)]
mod own {
    use std::ffi::OsString;
    use std::os::windows::process::CommandExt;
    use std::process::{Command, ExitCode};
    use std::time::SystemTime;
    use std::{fs, io};

    pub fn exec(mut command: Command) -> io::Result<ExitCode> {
        let code = command.status()?.code().and_then(|code| u8::try_from(code).ok());
        Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
    }

    pub fn shell(line: &str, _: &[OsString]) -> Command {
        let mut shell = Command::new("cmd");
        shell.arg("/C").raw_arg(line);
        shell
    }

    pub fn changed_at(file: &fs::Metadata) -> Option<SystemTime> {
        file.modified().ok().max(file.created().ok())
    }

    pub fn forget_library_path() {}
}
