//! The functions of `include/dossier.h`, which says what each takes and who frees what.

use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;

use dossier_runtime::{Game, Runtime};

/// Reading a bundle is mostly small allocations, which this makes quicker than the standard library's does.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

type Failure = Box<dyn std::error::Error>;

/// # Safety
/// `text` is null, or ends in a zero byte and stays as it is for `'t`.
unsafe fn borrowed<'t>(text: *const c_char) -> Result<&'t str, Failure> {
    if text.is_null() {
        return Err("the text is a null pointer".into());
    }
    // SAFETY: the caller's promise.
    let text = unsafe { CStr::from_ptr(text) };
    text.to_str().map_err(|error| format!("the text is not UTF-8: {error}").into())
}

fn handed_over(text: &str) -> *mut c_char {
    // An error can quote a zero byte from a save.
    CString::new(text.replace('\0', " ")).unwrap_or_default().into_raw()
}

/// A panic must not unwind into the caller's language.
fn guarded<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err("the engine has failed; report this as a bug".into()))
}

/// What `make` gives, or else null, with the reason in `error`.
///
/// # Safety
/// `error` is null, or can be written to.
unsafe fn made<T>(error: *mut *mut c_char, make: impl FnOnce() -> Result<T, Failure>) -> *mut T {
    let result = guarded(make);
    // SAFETY: the caller's promise.
    if let Some(error) = unsafe { error.as_mut() } {
        *error = result.as_ref().err().map_or(null_mut(), |why| handed_over(&why.to_string()));
    }
    result.map_or(null_mut(), |value| Box::into_raw(Box::new(value)))
}

fn answered(answer: impl FnOnce() -> Result<String, Failure>) -> *mut c_char {
    handed_over(&guarded(answer).unwrap_or_else(|why| Game::refusal(why.to_string())))
}

const NO_RUNTIME: &str = "the runtime is a null pointer";
const NO_GAME: &str = "the game is a null pointer";

/// # Safety
/// As the header says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dossier_open(bundle: *const c_char, error: *mut *mut c_char) -> *mut Runtime {
    // SAFETY: the caller's promise.
    unsafe { made(error, || Ok(Runtime::open(borrowed(bundle)?.as_bytes())?)) }
}

/// # Safety
/// As the header says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dossier_start(
    runtime: *const Runtime,
    options: *const c_char,
    error: *mut *mut c_char,
) -> *mut Game {
    // SAFETY: the caller's promise.
    unsafe { made(error, || Ok(runtime.as_ref().ok_or(NO_RUNTIME)?.start(borrowed(options)?)?)) }
}

/// # Safety
/// As the header says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dossier_resume(
    runtime: *const Runtime,
    save: *const c_char,
    error: *mut *mut c_char,
) -> *mut Game {
    // SAFETY: the caller's promise.
    unsafe { made(error, || Ok(runtime.as_ref().ok_or(NO_RUNTIME)?.resume(borrowed(save)?)?)) }
}

/// # Safety
/// As the header says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dossier_frame(game: *const Game) -> *mut c_char {
    // SAFETY: the caller's promise.
    answered(|| Ok(unsafe { game.as_ref() }.ok_or(NO_GAME)?.frame()))
}

/// # Safety
/// As the header says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dossier_request(game: *mut Game, request: *const c_char) -> *mut c_char {
    // SAFETY: the caller's promise.
    answered(|| unsafe { Ok(game.as_mut().ok_or(NO_GAME)?.answer(borrowed(request)?)) })
}

/// # Safety
/// As the header says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dossier_free_text(text: *mut c_char) {
    if !text.is_null() {
        // SAFETY: it came from `handed_over`.
        drop(unsafe { CString::from_raw(text) });
    }
}

/// # Safety
/// As the header says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dossier_close_game(game: *mut Game) {
    if !game.is_null() {
        // SAFETY: it came from `made`.
        drop(unsafe { Box::from_raw(game) });
    }
}

/// # Safety
/// As the header says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dossier_close(runtime: *mut Runtime) {
    if !runtime.is_null() {
        // SAFETY: it came from `made`.
        drop(unsafe { Box::from_raw(runtime) });
    }
}

/// JavaScript has no memory of its own that the module can read, so it borrows some to pass text in.
#[cfg(target_family = "wasm")]
mod lending {
    /// Zeroed bytes, aligned for a pointer.
    #[unsafe(no_mangle)]
    extern "C" fn dossier_lend(words: usize) -> *mut u32 {
        Box::into_raw(vec![0_u32; words].into_boxed_slice()).cast()
    }

    /// # Safety
    /// The arguments are those of one call of `dossier_lend`, and its result.
    #[unsafe(no_mangle)]
    unsafe extern "C" fn dossier_take_back(start: *mut u32, words: usize) {
        // SAFETY: the caller's promise.
        drop(unsafe { Box::from_raw(std::ptr::slice_from_raw_parts_mut(start, words)) });
    }
}
