### 界面。

no-font = 这台电脑上的字体都没有 `{ $letter }`，这类字会显示成方框
    .help = 请安装一款中文字体，再重新启动。在 Debian 或 Ubuntu 上，运行 `sudo apt install fonts-noto-cjk`。
no-font_other = 这台电脑上的字体都没有 `{ $letter }`，这类字母会显示成方框
    .help = 请安装这种语言的字体，再重新启动。在 Debian 或 Ubuntu 上，运行 `sudo apt install fonts-noto-core fonts-noto-cjk`。

## 模拟器的操作提示。每条都紧挨着它的按键显示，所以只用几个字。

simulator_left = 左手
simulator_right = 右手
simulator_grip = 按住抓取
simulator_drop = 松开放下
simulator_reach = 推远、拉近
simulator_trigger = 扳机
simulator_swap = 换手
simulator_walk = 行走
simulator_look = 环顾
simulator_turn = 转头
simulator_rise = 升高、蹲下
simulator_twist = 扭转
simulator_tilt = 俯仰
simulator_stick = 摇杆
simulator_buttons = A、B、菜单、按下摇杆
simulator_more = 更多
simulator_hide = 隐藏
simulator_key_drag = 右键拖动
simulator_key_middle = 中键
simulator_key_wheel = 滚轮
simulator_key_space = 空格
