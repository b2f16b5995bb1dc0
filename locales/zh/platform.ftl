### 电脑上可能缺少的东西和可能出的问题。

no-display = 没有可以打开窗口的屏幕
    .help = 请在桌面环境里运行；或者加上 `--headless --ticks 60 --screenshot scene.png`，把场景画到文件里。
no-display_keyboard = 打开窗口需要 libxkbcommon-x11 库，但它还没有安装
    .help = 请先安装它。在 Debian 或 Ubuntu 上，运行 `sudo apt install libxkbcommon-x11-0`。
no-display_failed = 无法打开窗口：{ $cause }
    .help =
        请在桌面环境里运行。如果是缺少库，在 Debian 或 Ubuntu 上，运行 `sudo apt install libxcursor1 libxi6 libx11-xcb1`。
        也可以加上 `--headless --ticks 60 --screenshot scene.png`，把场景画到文件里。

no-gpu = 没有找到可用的显卡或显卡驱动
    .help =
        请安装或更新显卡驱动。在 Debian 或 Ubuntu 上，运行 `sudo apt install mesa-vulkan-drivers libvulkan1` 之后，没有显卡也能用。
        想不显示画面直接运行，请使用 `--headless` 并去掉 `--screenshot`。

gpu-failed = 显卡停止了绘制：{ $cause }
    .help = 请再试一次；如果 `--size` 很大，就改小一些。如果总是这样，请更新显卡驱动。
gpu-failed_memory = 显存不够用了
    .help = 请把 `--size` 改小，或者关闭其他程序。

picture-size = 这块显卡画不了 { $size } 像素的画面
    .help = `--size` 的宽和高都要在 1 到 { $most } 之间。

cannot-save = 无法把图片保存为 `{ $path }`：{ $cause }
    .help = 请确认文件所在的文件夹已经存在，并且你有权限写入。

cannot-watch = 无法监视场景文件的变化，所以保存后场景不会自动更新：{ $cause }
    .help = 请确认你有权限打开场景所在的文件夹，或者关闭其他监视大量文件的程序，再重新启动。
