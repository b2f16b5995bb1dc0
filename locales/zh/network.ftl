### 网络。

## 场景里的错误

wrong-type_network = `{ $name }` 不能把对象带到另一台电脑上
    .label = 这是对象，或者里面含有对象
    .help = 对象只存在于它自己的场景里。请把 `{ $value }` 改成能说明是哪个对象的值，比如它的名字（`text`）、编号（`number`）或某个 `enum` 的值。
wrong-type_network-shape = `{ $name }` 不能把形状带到另一台电脑上
    .label = 这是形状，或者里面含有形状
    .help = 请把 `{ $value }` 改成尺寸或某个 `enum` 的值之类的信息，让对方的场景自己做出这个形状。
duplicate-name_network = 有两个文件都声明了网络事件 `{ $name }`
    .label = 这是第二次
    .help = 其他电脑只凭名字辨认事件。请只在一个文件里声明它，再用 `use` 引入；或者给其中一个换个名字。
    .first = 这是第一次
limit_message = `{ $name }` 太大，无法通过网络发送
    .label = 在这里广播
    .help = 一个事件最多携带 { $most } KiB，列表和记录最多套 { $deepest } 层。请少发一些，或者分成几个事件发送。

## 消息被拒绝的原因。回复给对方的总是英文，这些只在本机显示。

refused_form = 消息应该是这样的：{"{"}"event": "scored", "args": {"{"}"points": 3{"}"}{"}"}
refused_json = 这不是 JSON：{ $cause }
refused_binary = 消息必须是 UTF-8 编码的文本
refused_long = 一条消息最大 { $most } KiB
refused_often = 每个联机方每秒最多发送 { $most } 条消息
refused_event = 场景里没有网络事件 `{ $name }`
refused_extra = `{ $name }` 不附带 `{ $value }` 这个值
refused_missing = `{ $name }` 缺少 `{ $value }` 的值
refused_type = `{ $name }` 里的 `{ $value }` 必须是{ $wanted }
refused_deep = `{ $name }` 里的列表和记录最多套 { $deepest } 层
form_number = 数字
form_bool = 真假值（`true` 或 `false`）
form_text = 带引号的文本
form_vec2 = 两个数字，如 [1, 2]
form_vec3 = 三个数字，如 [1, 2, 3]
form_color = 颜色，如 "#ff8800" 或 "gold"
form_enum = 其中之一："{ $values }"
form_list = 写在 [ ] 里的列表
form_record = 记录 `{ $name }` 的各项，带着名字写在 {"{"} {"}"} 里

## 场景运行期间

listening = 正在 { $address } 等待连接
listening_everywhere = 在其他电脑上请加上 `--connect 本机地址:{ $port } --token 密码`
peer_came = 联机方 { $id } 已加入。
peer_went = 联机方 { $id } 已离开。
peer_slow = 联机方 { $id } 来不及接收发给它的消息，已被断开。
peer_silent = 联机方 { $id } 不再回应，已被断开。
peer_unreadable = 联机方 { $id } 发来的内容无法读取，已被断开。
peer_reached = 已加入 { $address }
peer_lost = 与 { $address } 的连接已断开。场景会继续运行，并不断尝试重新加入。

not-joined = 无法加入 { $address }：{ $cause }
    .help = 场景会继续运行，并不断重试。
turned-away = 拒绝了一个联机方：{ $cause }
cause_password = 密码不对或者没有提供。请给两边写上相同的 `--token`，在地址里则写成 `?token=…`
cause_page = 网页加入时需要密码。请给等待连接的一方加上 `--token`，并在网页使用的地址后面加上 `?token=…`
cause_full = 已经有 { $most } 个联机方了
cause_nobody = 那里没有程序在等待连接。请用 `--listen` 启动另一个场景
cause_name = 找不到叫这个名字的电脑
cause_silent = 对方没有回应。请检查地址，并确认没有被防火墙拦住
cause_stranger = 在那里回应的不是 VRFlow 场景。请检查端口
cause_system = 系统报告 { $cause }
refused-message = 对方拒绝了一个事件，理由是：{ $cause }
    .help = 如果两个场景对网络事件的声明不一样，请把这些声明放进同一个文件，两边都用 `use` 引入。
refused-message_here = 忽略了对方发来的一个事件。{ $cause }
    .help = 如果两个场景对网络事件的声明不一样，请把这些声明放进同一个文件，两边都用 `use` 引入。

## 命令写错了

bad-address = 这不是网络地址
    .help = 请写端口，如 `9000`；或者写电脑加端口，如 `192.168.1.20:9000` 或 `ws://localhost:9000`。
bad-address_no-port = 网络地址里少了端口
    .help = 请加上冒号和一个两边都用的数字，如 `localhost:9000`。
bad-address_port = 端口必须是 1 到 65535 的整数
    .help = 两边要用同一个端口，如 9000。`--listen` 后面写 0，会自动选一个空闲端口并告诉你。
bad-address_encrypted = `wss://` 和 `https://` 要求加密连接，而 VRFlow 不支持加密
    .help = 请写 `ws://`。要经过不可信的网络，请使用 VPN 或 SSH 隧道。
bad-password_empty = `--token` 后面的密码是空的
    .help = 请选一个不容易猜到的密码，两边都用它。
bad-password_unused = 只写 `--token` 不起作用
    .help = 它是 `--listen` 或 `--connect` 的密码。请加上其中一个，或者去掉它。
cannot-listen = 无法在 { $address } 等待连接：{ $cause }
    .help = 请换一个大于 1023 的端口试试。
cannot-listen_taken = 无法在 { $address } 等待连接，因为端口已被其他程序占用
    .help = 如果这个场景已经在运行，请先结束它，或者用 `--connect` 加入它。也可以换一个端口。
cannot-listen_foreign = 无法在 { $address } 等待连接，因为这不是本机的地址
    .help = 只供本机使用，就只写端口，如 `9000`；允许其他电脑加入，写 `0.0.0.0:9000`。要加入别的电脑，请用 `--connect`。
cannot-listen_open = 其他电脑也能连到 { $address }，所以需要设置密码
    .help = 请在这里和每个使用 `--connect` 的地方，都加上 `--token` 和密码。如果只供本机使用，只写端口即可。
no-network = 无法启动网络：{ $cause }
    .help = 请关闭其他程序，再试一次。

## `--help`

help_listen = 允许其他场景和网页加入，互相收发网络事件。写端口，或者地址加端口
help_connect = 加入在这个地址等待连接的场景，连不上就不断重试
help_password = --listen 或 --connect 的密码。其他电脑和网页加入时必须提供
