### Playing in a headset.

help_xr = Play in a VR headset, with a window that shows what its wearer sees
headset_found = Playing in the headset "{ $name }".

no-headset = { $software } is running, but has found no headset
    .help =
        Plug the headset in or link it to this computer, switch it on, and try again once { $software } shows it as ready.
        To try the scene with the mouse and the keyboard, leave out `--xr`.
no-headset_library = a headset needs the OpenXR loader, which isn't installed
    .help =
        On Debian or Ubuntu: `sudo apt install libopenxr-loader1`. On Windows, put `openxr_loader.dll` beside `vrflow.exe`: SteamVR has one in its folder `bin\win64`.
        To try the scene with the mouse and the keyboard, leave out `--xr`.
no-headset_software = no VR software answers on this computer
    .help =
        Start your headset's software, such as SteamVR, Meta Quest Link or Monado, and choose it for OpenXR in its settings.
        To try the scene with the mouse and the keyboard, leave out `--xr`.
no-headset_vulkan = this VR software can't take the pictures that VRFlow draws with Vulkan
    .help = Update it, or start SteamVR and choose that for OpenXR in its settings.
no-headset_build = this copy of VRFlow was built without graphics, and so can't use a headset
    .help = Build it again without `--no-default-features`.

no-gpu_stereo = the headset's graphics card can't draw both eyes at once
    .help = Update the graphics driver. It needs Vulkan 1.1 or later.

headset-failed = the headset couldn't be used: { $cause }
    .help = Close other VR programs, start the headset's software afresh, and try again.
headset-failed_controller = the VR software refused the controllers of the make `{ $name }`: { $cause }
    .help = Other makes still work. If yours don't, update the VR software.

headset-lost = the headset is gone, and its hands have let go of what they held
    .help = Check its cable or link, and that its software is running. The scene goes on, and shows there again by itself.

no-mirror = the scene shows in the headset alone, since { $cause }
