//! Finds the headset, or says which of the things that lead to it is missing.

use openxr as xr;

use super::failed;
use crate::diagnostic::Message;

pub const STEREO: xr::ViewConfigurationType = xr::ViewConfigurationType::PRIMARY_STEREO;

pub fn find() -> Result<(xr::Instance, xr::SystemId), Message> {
    // SAFETY: this asks only that the library installed under the OpenXR loader's name is an OpenXR loader.
    let entry = unsafe { xr::Entry::load(&()) }.map_err(|_| Message::new("no-headset_library"))?;
    let offered = entry.enumerate_extensions().map_err(|_| Message::new("no-headset_software"))?;
    if !offered.khr_vulkan_enable2 {
        return Err(Message::new("no-headset_vulkan"));
    }
    let mut extensions = xr::ExtensionSet::default();
    extensions.khr_vulkan_enable2 = true;
    extensions.ext_user_presence = offered.ext_user_presence;
    let application = xr::ApplicationInfo { application_name: "VRFlow", engine_name: "VRFlow", ..Default::default() };
    let instance =
        entry.create_instance(&application, &extensions, &[], &()).map_err(|_| Message::new("no-headset_software"))?;
    match instance.system(xr::FormFactor::HEAD_MOUNTED_DISPLAY) {
        Ok(system) => Ok((instance, system)),
        Err(xr::sys::Result::ERROR_FORM_FACTOR_UNAVAILABLE | xr::sys::Result::ERROR_FORM_FACTOR_UNSUPPORTED) => {
            Err(Message::new("no-headset").arg("software", instance.properties().map_err(failed)?.runtime_name))
        }
        Err(error) => Err(failed(error)),
    }
}
