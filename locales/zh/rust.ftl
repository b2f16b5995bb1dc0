### Rust 接口和插件。写场景的人只会看到最前面的几条。

plugin-failed = `{ $name }` 没有成功：{ $cause }
    .label = 插件拒绝了这一步
plugin-failed_panic = `{ $name }` 崩溃了：{ $cause }
    .label = 插件在这里出了错
    .help = 这是插件的错误，不是场景的错误。请告诉这个程序的作者。
limit_raised = 插件在一个节拍里发出了一百万个事件
    .label = 这里可能还会发出更多
    .help = 请看看这里是不是在循环里，或者有没有事件又绕回到这里。

## 添加插件

bad-signature = `{ $signature }` 里有签名以外的内容
    .help = 只写名字、参数和结果的类型，比如 `area(radius: number): number`。
bad-signature_default = 插件的默认值必须直接写出来
    .label = 这个值需要计算
    .help = 请写一个现成的值，比如 `2`、`"left"`、`(0, 1, 0)` 或 `gold`。
bad-signature_shape = 插件不能接收或给出形状
    .label = 它的签名里有 `shape`
name-taken = 名字 `{ $name }` 已被占用
    .label = 内置功能或先添加的插件已经用了它
    .help = 请给这个插件换一个名字。

## 名字

unknown-name_rust = `{ $of }` 里没有 `{ $name }`
unknown-name_rust_parameter = 签名里没有参数 `{ $name }`
unknown-name_rust_choice = `{ $name }` 需要 `{ $wanted }` 的值，而 `{ $found }` 不是
unknown-state_rust = `{ $of }` 没有状态 `{ $name }`
unknown-event_rust = 没有名叫 `{ $name }` 的事件可以发送
unknown-event_plugin = 没有插件添加过事件 `{ $name }`
ambiguous-name_rust = 有两个文件、行为或状态都声明了 `{ $name }`
    .help = 请给其中一个改名。
none_rust = `{ $name }` 是 `none`

## 值

wrong-type_read = `{ $name }` 是 `{ $found }`，不能读成 `{ $wanted }`
wrong-type_read_shape = `{ $name }` 里有形状，而形状不能读取
wrong-type_given = `{ $name }` 需要的类型是 `{ $wanted }`，得到的却是 `{ $found }`
wrong-arguments_rust = 发送 `{ $name }({ $usage })` 时不能带 { $count } 个值
wrong-arguments_rust_field = `{ $name }` 需要 `{ $wanted }` 的各个字段，但 `{ $field }` 缺失或不在其中
not-a-number_rust = `{ $name }` 得到的数不是有限的数
limit_given = `{ $name }` 得到的文本超过了 16 MiB，或列表超过了 1000 万项
limit_given_depth = `{ $name }` 得到的列表和记录互相嵌套超过了 { $most } 层
limit_read = `{ $name }` 太大，无法复制：超过了 1 GiB
