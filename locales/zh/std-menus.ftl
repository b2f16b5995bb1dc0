### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-menus = 给玩家用的菜单：一个用来暂停场景，一个用来调整设置。

std-menus-PauseMenu = 暂停场景并显示菜单：按 Escape、手柄的 Start 或左手控制器的菜单键时，以及摘下头显时。它的状态是 `closed` 或 `open`。
std-menus-PauseMenu-has_button = 是否在屏幕一角放一个打开它的按钮，方便没有键盘的人。
std-menus-PauseMenu-can_restart = 菜单里是否可以重新开始。
std-menus-PauseMenu-can_quit = 菜单里是否可以退出程序。
std-menus-PauseMenu-open = 暂停场景，并显示菜单。
std-menus-PauseMenu-close = 让场景继续。

std-menus-SettingsMenu = 让玩家调整音量和画面细节。从 `PauseMenu` 进入；没有的话，就从屏幕一角的按钮进入。它的状态是 `closed` 或 `open`。
std-menus-SettingsMenu-has_button = 场景里没有 `PauseMenu` 时，是否显示屏幕一角的按钮。
std-menus-SettingsMenu-has_speed = 玩家是否还可以放慢场景。
std-menus-SettingsMenu-open = 显示它的卡片。
std-menus-SettingsMenu-close = 收起它的卡片。

std-menus-is_menu_open = 暂停菜单或设置是否正显示着。`std.teaching` 的卡片会给它们让位，你自己的卡片也可以这样做。
