### What can be missing or go wrong on the machine.

no-display = there is no screen to open a window on
    .help = Start this from a desktop, or draw the scene to a file: add `--headless --ticks 60 --screenshot scene.png`.
no-display_keyboard = a window needs the library libxkbcommon-x11, which isn't installed
    .help = Install it. On Debian or Ubuntu: `sudo apt install libxkbcommon-x11-0`.
no-display_failed = the window couldn't be opened: { $cause }
    .help =
        Start this from a desktop. If a library is missing, on Debian or Ubuntu: `sudo apt install libxcursor1 libxi6 libx11-xcb1`.
        Or draw the scene to a file: add `--headless --ticks 60 --screenshot scene.png`.

no-gpu = no graphics card or driver was found to draw with
    .help =
        Install or update the graphics driver. On Debian or Ubuntu, `sudo apt install mesa-vulkan-drivers libvulkan1` works even with no card.
        To run the scene with no picture, use `--headless` without `--screenshot`.

gpu-failed = the graphics card stopped drawing: { $cause }
    .help = Try again, with a smaller `--size` if it is large. If this goes on, update the graphics driver.
gpu-failed_memory = the graphics card ran out of memory
    .help = Choose a smaller `--size`, or close other programs.

picture-size = this graphics card can't draw a picture of { $size } pixels
    .help = Choose a `--size` whose width and height are each from 1 to { $most }.

cannot-save = the picture couldn't be saved as `{ $path }`: { $cause }
    .help = Name a file in a folder that exists, and that you may write to.

cannot-watch = saving won't change the running scene, since its files can't be watched: { $cause }
    .help = Check that you may open the scene's folder, or close other programs that watch many files. Then start again.
