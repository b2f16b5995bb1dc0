### 在头显里运行。

help_xr = 在 VR 头显里运行，同时在窗口里显示佩戴者看到的画面
headset_found = 正在头显“{ $name }”里运行。

no-headset = { $software } 正在运行，但没有找到头显
    .help =
        请用线缆或无线方式把头显连到这台电脑并开机，等 { $software } 显示它已就绪，再试一次。
        想先用鼠标和键盘试试场景，去掉 `--xr` 即可。
no-headset_library = 使用头显需要 OpenXR 加载器，但它还没有安装
    .help =
        在 Debian 或 Ubuntu 上，运行 `sudo apt install libopenxr-loader1`。在 Windows 上，把 `openxr_loader.dll` 放到 `vrflow.exe` 旁边，SteamVR 的 `bin\win64` 文件夹里就有一份。
        想先用鼠标和键盘试试场景，去掉 `--xr` 即可。
no-headset_software = 这台电脑上没有 VR 软件在运行
    .help =
        请启动头显的配套软件，如 SteamVR、Meta Quest Link 或 Monado，并在它的设置里把它设为 OpenXR 运行时。
        想先用鼠标和键盘试试场景，去掉 `--xr` 即可。
no-headset_vulkan = 这个 VR 软件无法接收 VRFlow 用 Vulkan 绘制的画面
    .help = 请更新它，或者启动 SteamVR，在设置里把 SteamVR 设为 OpenXR 运行时。
no-headset_build = 这份 VRFlow 在编译时没有包含图形功能，所以不能使用头显
    .help = 请不带 `--no-default-features` 重新编译。

no-gpu_stereo = 连接头显的显卡不能同时绘制双眼的画面
    .help = 请更新显卡驱动，它需要支持 Vulkan 1.1 或更高版本。

headset-failed = 无法使用头显：{ $cause }
    .help = 请关闭其他 VR 程序，重新启动头显的配套软件，再试一次。
headset-failed_controller = VR 软件不接受 `{ $name }` 型号的控制器：{ $cause }
    .help = 其他型号不受影响。如果你的控制器不能用，请更新 VR 软件。

headset-lost = 头显断开了，双手拿着的东西都已松开
    .help = 请检查线缆或无线连接，并确认配套软件还在运行。场景会继续运行，连上后会自动恢复显示。

no-mirror = 场景只会显示在头显里，原因是：{ $cause }
