### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-models-animation = 动画：会动的东西，自己转动、摆动、流动或燃烧。

std-models-animation-_Animated-is_on = 是否在运转。关掉后，它会慢慢停下来。
std-models-animation-_Animated-tempo = 运转的快慢：1 是平常的速度，2 是两倍。

std-models-animation-Fountain = 喷泉：公园或广场上的石头喷水池。

std-models-animation-Windmill = 风车：一座有四片风叶的塔式磨坊。
std-models-animation-Windmill-roof_color = 屋顶的颜色。
std-models-animation-Windmill-sails = 它的风叶，一起转动。

std-models-animation-Campfire = 篝火：石头围着的一堆营火、火堆，火焰跳动。

std-models-animation-Flag = 旗帜：旗杆上迎风飘扬的旗子。
std-models-animation-Flag-stripe_color = 中间那道条纹的颜色。

std-models-animation-WindTurbine = 风力发电机：高高的风电机组，有三片叶片。
std-models-animation-WindTurbine-rotor = 它的轮毂和叶片，一起转动。

std-models-animation-WaterWheel = 水车：带叶板的磨坊水轮，由水槽里的流水推动。
std-models-animation-WaterWheel-wheel = 它的轮子，会转动。

std-models-animation-FerrisWheel = 摩天轮：游乐场或游乐园里挂着座舱的大转轮。
std-models-animation-FerrisWheel-wheel = 它的轮子，会转动。

std-models-animation-Carousel = 旋转木马：游乐场或游乐园里的转盘，木马上下起伏。
std-models-animation-Carousel-platform = 它的地板、木马和顶棚，一起转动。

std-models-animation-Swing = 秋千：操场或游乐场上有两个座位的秋千架。
std-models-animation-Swing-left_seat = 它左边的座位，连同绳子。
std-models-animation-Swing-right_seat = 它右边的座位，连同绳子。

std-models-animation-Seesaw = 跷跷板：操场或游乐场上一起一落的杠杆。
std-models-animation-Seesaw-plank = 它的长板，会上下摆动。

std-models-animation-PendulumClock = 摆钟：一座落地钟、时钟，指针会走时。
std-models-animation-PendulumClock-start_hour = 指针起始的时刻，以小时计：3.5 是三点半。
std-models-animation-PendulumClock-hour_hand = 它的时针。
std-models-animation-PendulumClock-minute_hand = 它的分针。
std-models-animation-PendulumClock-pendulum = 它的钟摆，每秒摆一下。

std-models-animation-Gears = 齿轮：三个互相啮合的齿轮，各有 16、8 和 12 个齿，是演示传动比的机械。
std-models-animation-Gears-large_gear = 有 16 个齿的齿轮。
std-models-animation-Gears-small_gear = 有 8 个齿的齿轮。
std-models-animation-Gears-medium_gear = 有 12 个齿的齿轮。

std-models-animation-HotAirBalloon = 热气球：带吊篮的条纹气球，会上下飘浮。
std-models-animation-HotAirBalloon-stripe_color = 相间条纹的颜色。
std-models-animation-HotAirBalloon-basket = 它的吊篮，其余部分都跟着它。附着在它上面的东西会一起升降。

std-models-animation-Orrery = 太阳系仪：太阳系的模型，行星绕着太阳公转。
std-models-animation-Orrery-sun = 中间的太阳。

std-models-animation-NewtonsCradle = 牛顿摆：用线吊着的五个钢球，演示物理中的动量和能量。

std-models-animation-ConveyorBelt = 传送带：工厂或仓库里运送箱子的流水线、输送带。
std-models-animation-ConveyorBelt-has_boxes = 是否自带箱子。

std-models-animation-RadarDish = 雷达：转着扫描的卫星天线或射电望远镜。
std-models-animation-RadarDish-dish = 它的碟形天线，会转动。

std-models-animation-Volcano = 火山：一座正在喷发的山，有岩浆和浓烟。
