### 物理体。

bad-argument_impulse = `{ $name }` 的 `body` 是 `{ $body }`，所以推不动
    .label = 只有 `dynamic` 和 `character` 物理体才推得动
    .help = 请给 `{ $name }` 加上一行 `body: dynamic`。想不靠物理让它移动，可以设置它的 `velocity`。
limit_physics = 有两个物理体之间的碰撞算不出来，所以所有物理体都停住了
    .help = 看看是不是有物理体宽达好几千米，或者没有厚度。请把它改成正常的大小，或者设为 `body: ghost`。
