### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-models-animals = 动物：宠物、家畜和野生动物。不动时会有小动作，被移动时会走路。

std-models-animals-Dog = 狗：一只宠物小狗，垂着耳朵，戴着项圈，摇着尾巴。
std-models-animals-Dog-head = 它的头，会四处张望。
std-models-animals-Dog-tail = 它的尾巴，会摆动。

std-models-animals-Cat = 猫：一只宠物虎斑小猫、猫咪，长着胡须，竖着尾巴。
std-models-animals-Cat-head = 它的头，会四处张望。
std-models-animals-Cat-tail = 它的尾巴，会摆动。

std-models-animals-Horse = 马：一匹农场里的马或小马，鬃毛和尾巴是深色的。
std-models-animals-Horse-head = 它的头，会四处张望。
std-models-animals-Horse-tail = 它的尾巴，会摆动。

std-models-animals-Cow = 奶牛：农场里黑白花的牛，有角、乳房和铃铛。
std-models-animals-Cow-head = 它的头，会四处张望。
std-models-animals-Cow-tail = 它的尾巴，会摆动。

std-models-animals-Pig = 猪：农场里圆滚滚的小猪，有拱鼻和卷尾巴。
std-models-animals-Pig-head = 它的头，会四处张望。
std-models-animals-Pig-tail = 它的尾巴，会摆动。

std-models-animals-Sheep = 绵羊：农场里毛茸茸的黑脸羊、羊羔。
std-models-animals-Sheep-head = 它的头，会四处张望。
std-models-animals-Sheep-tail = 它的尾巴，会摆动。

std-models-animals-Deer = 鹿：森林里长着鹿角的梅花鹿，也可以当驯鹿。
std-models-animals-Deer-head = 它的头，会四处张望。
std-models-animals-Deer-tail = 它的尾巴，会摆动。

std-models-animals-Fox = 狐狸：森林里野生的赤狐，尾巴蓬松。
std-models-animals-Fox-head = 它的头，会四处张望。
std-models-animals-Fox-tail = 它的尾巴，会摆动。

std-models-animals-Panda = 熊猫：黑白相间的大熊猫，一种吃竹子的野生熊。
std-models-animals-Panda-head = 它的头，会四处张望。
std-models-animals-Panda-tail = 它的尾巴，会摆动。

std-models-animals-Lion = 狮子：草原或动物园里的野生大型猫科动物，鬃毛浓密。
std-models-animals-Lion-head = 它的头，会四处张望。
std-models-animals-Lion-tail = 它的尾巴，会摆动。

std-models-animals-Elephant = 大象：草原或动物园里的野生巨兽，有长鼻、象牙和大耳朵。
std-models-animals-Elephant-head = 它的头，会四处张望。
std-models-animals-Elephant-tail = 它的尾巴，会摆动。

std-models-animals-Giraffe = 长颈鹿：草原或动物园里高高的野生动物，脖子很长，身上有斑点。
std-models-animals-Giraffe-head = 它的头，会四处张望。
std-models-animals-Giraffe-tail = 它的尾巴，会摆动。

std-models-animals-Rabbit = 兔子：长耳朵的宠物兔或野兔，会蹦跳。
std-models-animals-Rabbit-head = 它的头，会四处张望。
std-models-animals-Rabbit-tail = 它的尾巴，会摆动。

std-models-animals-Turtle = 乌龟：慢吞吞的陆龟，背着圆顶的壳。
std-models-animals-Turtle-shell_color = 龟壳的颜色。
std-models-animals-Turtle-head = 它的头，会四处张望。
std-models-animals-Turtle-tail = 它的尾巴，会摆动。

std-models-animals-Chicken = 鸡：农场里的鸟类家禽，长着红鸡冠的母鸡或公鸡。
std-models-animals-Chicken-head = 它的头，会四处张望。
std-models-animals-Chicken-tail = 它的尾巴，会摆动。

std-models-animals-Duck = 鸭子：农场或池塘里的水鸟，一只摇摇摆摆的绿头鸭。
std-models-animals-Duck-head = 它的头，会四处张望。
std-models-animals-Duck-tail = 它的尾巴，会摆动。

std-models-animals-Penguin = 企鹅：南极冰原上的鸟，直立着摇摇摆摆地走。
std-models-animals-Penguin-head = 它的头，会四处张望。
std-models-animals-Penguin-tail = 它的尾巴，会摆动。

std-models-animals-Fish = 鱼：海里或水族箱里带条纹的小丑鱼，会游动。
std-models-animals-Fish-tail = 它的尾巴，会摆动。
