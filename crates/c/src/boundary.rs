//! Arguments on their way in, and errors on their way out.

use std::cell::RefCell;
use std::error::Error;
use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::slice;

pub(crate) type Result<T> = std::result::Result<T, Box<dyn Error>>;

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Why the last call that failed on this thread did so. It is never null, and lasts until the next failure.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_error() -> *const c_char {
    LAST_ERROR.try_with(|error| error.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Does a call's work. An error or a panic gives the default, which is null or 0, and is kept for the caller.
pub(crate) fn call<T: Default>(work: impl FnOnce() -> Result<T>) -> T {
    let outcome = catch_unwind(AssertUnwindSafe(work));
    let outcome = outcome.unwrap_or_else(|_| Err("Gemfall has a fault of its own; please report it".into()));
    outcome.unwrap_or_else(|error| {
        // A thread that is ending has nobody left to tell.
        let _ = LAST_ERROR.try_with(|last| last.replace(c_string(&error.to_string())));
        T::default()
    })
}

/// C would end the text at a zero byte, which a level's name may hold.
pub(crate) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

pub(crate) fn given<T>(argument: Option<T>, name: &str) -> Result<T> {
    argument.ok_or_else(|| format!("`{name}` is null").into())
}

/// # Safety
///
/// `start` is null, or starts a text that ends with a zero byte.
pub(crate) unsafe fn text<'a>(start: *const c_char, name: &str) -> Result<&'a str> {
    // SAFETY: the caller's promise.
    let text = given((!start.is_null()).then(|| unsafe { CStr::from_ptr(start) }), name)?;
    text.to_str().map_err(|_| format!("`{name}` is not UTF-8").into())
}

/// # Safety
///
/// `start` is null, or starts so many items.
pub(crate) unsafe fn items<'a, T>(start: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    if count > isize::MAX as usize / size_of::<T>() {
        return Err(format!("the length of `{name}` is impossible").into());
    }
    // SAFETY: the caller's promise.
    given((!start.is_null()).then(|| unsafe { slice::from_raw_parts(start, count) }), name)
}
