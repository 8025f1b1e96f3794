//! The calls to Open Image Denoise 2. It is loaded at run time, so that Brewster builds and renders without it.
//!
//! Calling a C library takes `unsafe`. The signatures are those of its `oidn.h`.

#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::{CStr, OsString, c_char, c_int, c_void};
use std::path::PathBuf;

use glam::Vec3;
use libloading::Library;

use crate::message::message;
use crate::{Error, ErrorKind, Setting};

/// The library's name for a guide, and its pixels.
pub(super) type GuideImage = (&'static CStr, Vec<Vec3>);

const VARIABLE: &str = "BREWSTER_OIDN";
const LIBRARY_FILE: &str = if cfg!(windows) {
    "OpenImageDenoise.dll"
} else if cfg!(target_os = "macos") {
    "libOpenImageDenoise.2.dylib"
} else {
    "libOpenImageDenoise.so.2"
};
const DEVICE_CPU: c_int = 1;
const FORMAT_FLOAT3: c_int = 3;

type OidnHandle = *mut c_void;
type CStrPointer = *const c_char;

#[derive(Clone, Copy)]
struct OidnFunctions {
    new_device: unsafe extern "C" fn(c_int) -> OidnHandle,
    set_device_int: unsafe extern "C" fn(OidnHandle, CStrPointer, c_int),
    commit_device: unsafe extern "C" fn(OidnHandle),
    device_error: unsafe extern "C" fn(OidnHandle, *mut CStrPointer) -> c_int,
    new_filter: unsafe extern "C" fn(OidnHandle, CStrPointer) -> OidnHandle,
    /// The arguments after the pixels are their format, width and height, a byte offset, and the pixel and row strides.
    share_image: unsafe extern "C" fn(OidnHandle, CStrPointer, *mut c_void, c_int, usize, usize, usize, usize, usize),
    set_filter_bool: unsafe extern "C" fn(OidnHandle, CStrPointer, bool),
    commit_filter: unsafe extern "C" fn(OidnHandle),
    execute_filter: unsafe extern "C" fn(OidnHandle),
    release_filter: unsafe extern "C" fn(OidnHandle),
}

/// A CPU device of Open Image Denoise. The library and the device last as long as the process, because their threads
/// do.
#[derive(Clone, Copy)]
pub struct Denoiser {
    functions: OidnFunctions,
    device: OidnHandle,
}

/// The paths to try for the library: only the one that the user gives, or else the system's search path and the active
/// conda environment.
fn library_paths() -> Vec<OsString> {
    if let Some(given) = std::env::var_os(VARIABLE).filter(|given| !given.is_empty()).map(PathBuf::from) {
        let inside =
            [given.join(LIBRARY_FILE), given.join("lib").join(LIBRARY_FILE)].into_iter().find(|path| path.exists());
        return vec![inside.unwrap_or(given).into()];
    }
    let conda =
        std::env::var_os("CONDA_PREFIX").map(|prefix| PathBuf::from(prefix).join("lib").join(LIBRARY_FILE).into());
    [LIBRARY_FILE.into()].into_iter().chain(conda).collect()
}

fn load_functions(library_path: &OsString) -> Result<OidnFunctions, libloading::Error> {
    // SAFETY: Loading runs the initialisers of the library that the user installed. Each symbol gets the type that
    // oidn.h gives it, and the pointers stay valid because the library is never unloaded.
    unsafe {
        let library: &Library = Box::leak(Box::new(Library::new(library_path)?));
        Ok(OidnFunctions {
            new_device: *library.get("oidnNewDevice")?,
            set_device_int: *library.get("oidnSetDeviceInt")?,
            commit_device: *library.get("oidnCommitDevice")?,
            device_error: *library.get("oidnGetDeviceError")?,
            new_filter: *library.get("oidnNewFilter")?,
            share_image: *library.get("oidnSetSharedFilterImage")?,
            set_filter_bool: *library.get("oidnSetFilterBool")?,
            commit_filter: *library.get("oidnCommitFilter")?,
            execute_filter: *library.get("oidnExecuteFilter")?,
            release_filter: *library.get("oidnReleaseFilter")?,
        })
    }
}

fn load_error(cause: &libloading::Error) -> Error {
    let cause = std::error::Error::source(cause).map_or(cause.to_string(), ToString::to_string);
    let advice = format!(
        " needs Open Image Denoise 2, which could not be loaded ({cause}). Get it with\n    \
         micromamba create -p ~/oidn -c conda-forge openimagedenoise\n\
         or from https://www.openimagedenoise.org, and set {VARIABLE} to that folder."
    );
    Error::of(ErrorKind::Denoiser, message![Setting::Denoise, advice])
}

impl Denoiser {
    /// The calling thread's device, which is made the first time.
    pub fn load() -> Result<Self, Error> {
        thread_local!(static LOADED: Cell<Option<Denoiser>> = const { Cell::new(None) });
        LOADED.get().map_or_else(Self::new, Ok).inspect(|&denoiser| LOADED.set(Some(denoiser)))
    }

    /// Loads the first library that can be loaded, and makes a device with as many threads as the current pool has.
    fn new() -> Result<Self, Error> {
        let paths = library_paths();
        let found =
            paths[1..].iter().fold(load_functions(&paths[0]), |found, path| found.or_else(|_| load_functions(path)));
        let functions = found.map_err(|cause| load_error(&cause))?;
        // SAFETY: The function takes any number, and returns a device or null.
        let denoiser = Self { device: unsafe { (functions.new_device)(DEVICE_CPU) }, functions };
        denoiser.check(denoiser.device)?;
        // SAFETY: The device is not null, and the name ends in a zero.
        unsafe {
            (denoiser.functions.set_device_int)(
                denoiser.device,
                c"numThreads".as_ptr(),
                rayon::current_num_threads() as c_int,
            );
            (denoiser.functions.set_device_int)(denoiser.device, c"setAffinity".as_ptr(), 0);
            (denoiser.functions.commit_device)(denoiser.device);
        }
        denoiser.check(denoiser.device).map(|()| denoiser)
    }

    /// Fails if the device reports an error, or if the handle `made` is null.
    fn check(&self, made: OidnHandle) -> Result<(), Error> {
        let mut message: CStrPointer = std::ptr::null();
        // SAFETY: A null device asks for the thread's own error. The message is null, or a C string that lasts until
        // the next call.
        let (code, text) = unsafe {
            let code = (self.functions.device_error)(self.device, &raw mut message);
            (code, if message.is_null() { c"no reason given" } else { CStr::from_ptr(message) })
        };
        match code == 0 && !made.is_null() {
            true => Ok(()),
            false => {
                Err(Error::of(ErrorKind::Denoiser, format!("Open Image Denoise failed: {}", text.to_string_lossy())))
            }
        }
    }

    fn run_filter(
        &self,
        (width, height): (usize, usize),
        colours: &mut [Vec3],
        guides: &mut [GuideImage],
    ) -> Result<(), Error> {
        assert!(guides.iter().map(|guide| guide.1.len()).chain([colours.len()]).all(|count| count == width * height));
        let (functions, colours) = (&self.functions, colours.as_mut_ptr());
        // SAFETY: The device is committed, and the name ends in a zero.
        let filter = unsafe { (functions.new_filter)(self.device, c"RT".as_ptr()) };
        self.check(filter)?;
        let guides = guides.iter_mut().map(|(name, pixels)| (*name, pixels.as_mut_ptr()));
        // SAFETY: Each image is width × height triples of floats with no gaps, which strides of 0 stand for. They are
        // borrowed until the filter is released, and the library allows its output to be one of its inputs.
        unsafe {
            for (name, pixels) in guides.chain([(c"color", colours), (c"output", colours)]) {
                (functions.share_image)(filter, name.as_ptr(), pixels.cast(), FORMAT_FLOAT3, width, height, 0, 0, 0);
            }
            (functions.set_filter_bool)(filter, c"hdr".as_ptr(), true);
            (functions.commit_filter)(filter);
            (functions.execute_filter)(filter);
            (functions.release_filter)(filter);
        }
        self.check(self.device)
    }

    /// Denoises an image of light of any brightness.
    pub(super) fn filter(
        &self,
        size: (usize, usize),
        mut pixels: Vec<Vec3>,
        guides: &mut [GuideImage],
    ) -> Result<Vec<Vec3>, Error> {
        // The library's automatic exposure fails on very dim images, and turns a black one grey.
        let level = (pixels.iter().map(|pixel| f64::from(pixel.abs().element_sum())).sum::<f64>()
            / (3 * pixels.len()) as f64) as f32;
        if level.is_normal() {
            pixels.iter_mut().for_each(|pixel| *pixel /= level);
            self.run_filter(size, &mut pixels, guides)?;
            pixels.iter_mut().for_each(|pixel| *pixel *= level);
        }
        Ok(pixels)
    }
}
