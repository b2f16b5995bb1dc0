### 物理体。

bad-argument_impulse = `{ $name }` 的 `body` 是 `{ $body }`，所以推不动
    .label = 只有 `dynamic` 和 `character` 物理体才推得动
    .help = 请给 `{ $name }` 加上一行 `body: dynamic`。想不靠物理让它移动，可以设置它的 `velocity`。
limit_physics = 有两个物理体之间的碰撞算不出来，所以所有物理体都停住了
    .help = 看看是不是有物理体宽达好几千米，或者没有厚度。请把它改成正常的大小，或者设为 `body: ghost`。
limit_heap = 挤在同一个地方的物理体太多了，所以所有物理体都停住了
    .label = 互相重叠的超过了 { $most } 对
    .help = 请给每个物理体各自的 `position`，或者少生成一些。一有空间，它们就会继续运动。
limit_bodies = 场景里的物理体或它们的形状超过了 { $most } 个，多出来的碰不到任何东西
    .help = 请少生成一些，用 `destroy` 销毁不再需要的，或者把不需要碰撞的设为 `body: ghost`。
