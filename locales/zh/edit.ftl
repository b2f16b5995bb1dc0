### 用鼠标编辑场景的结果。

edit_undeclared = `{ $name }` 在你的文件里没有自己的 `object` 行。
