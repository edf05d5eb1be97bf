//! The Windows calls that no crate wraps safely. This is the only unsafe code in the program.

#![expect(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, BorrowedHandle};

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_PIPE, GetFileType};
use windows_sys::Win32::System::Console::{GetConsoleOutputCP, GetConsoleProcessList, SetConsoleCtrlHandler};
use windows_sys::core::BOOL;

/// Windows calls the handler on a new thread, for Ctrl-C and when the window is closed.
pub fn add_control_handler(handler: extern "system" fn(u32) -> BOOL) -> io::Result<()> {
    // SAFETY: The handler is a safe function, and lives as long as the program.
    match unsafe { SetConsoleCtrlHandler(Some(handler), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// It is 0 where there is no console.
pub fn console_code_page() -> u32 {
    // SAFETY: The call takes no arguments.
    unsafe { GetConsoleOutputCP() }
}

pub fn is_pipe(handle: BorrowedHandle) -> bool {
    // SAFETY: A borrowed handle is open or null, and the call accepts both.
    unsafe { GetFileType(handle.as_raw_handle()) == FILE_TYPE_PIPE }
}

/// Whether no shell shares the console, so that its window closes with this program.
pub fn is_alone_in_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: The list has room for as many entries as the call is told.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 }
}
