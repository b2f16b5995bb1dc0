### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-models-buildings = 建筑：住宅、工作场所和地标，每一座都有能打开的门。

std-models-buildings-_Premises-door = 正门。

std-models-buildings-_Depot-door = 大门，向上滑开。卡车可以通过。

std-models-buildings-House = 房子：一座带坡屋顶和烟囱的住宅、房屋或小别墅。
std-models-buildings-House-floors = 它有几层，从 1 到 60。
std-models-buildings-House-roof_color = 屋顶的颜色。

std-models-buildings-ApartmentBlock = 公寓楼：一栋带阳台的居民楼、住宅楼。
std-models-buildings-ApartmentBlock-floors = 它有几层，从 1 到 60。

std-models-buildings-OfficeTower = 写字楼：一栋玻璃幕墙的办公楼、高楼、摩天大厦。
std-models-buildings-OfficeTower-floors = 它有几层，从 1 到 60。

std-models-buildings-School = 学校：一栋带时钟和钟楼的教学楼、校舍。
std-models-buildings-School-roof_color = 屋顶的颜色。

std-models-buildings-Hospital = 医院：一座正面有十字标志的诊所或医疗中心。
std-models-buildings-Hospital-floors = 它有几层，从 1 到 60。

std-models-buildings-Shop = 商店：一家带条纹遮阳篷和橱窗的店铺、小超市或咖啡馆。
std-models-buildings-Shop-awning_color = 遮阳篷条纹和招牌的颜色。

std-models-buildings-Factory = 工厂：一座带锯齿形屋顶和烟囱的厂房、车间。

std-models-buildings-Warehouse = 仓库：一座车辆可以开进去的库房、货仓或机库。
std-models-buildings-Warehouse-roof_color = 屋顶的颜色。

std-models-buildings-Barn = 谷仓：一座带草料阁楼和筒仓的红色农场建筑、马厩。
std-models-buildings-Barn-roof_color = 屋顶的颜色。

std-models-buildings-FireStation = 消防站：一座带塔楼的消防局，里面可以停一辆消防车。

std-models-buildings-Castle = 城堡：一座带塔楼和吊桥的中世纪要塞或宫殿。
std-models-buildings-Castle-roof_color = 各个屋顶的颜色。
std-models-buildings-Castle-gate = 吊桥，放下来就是打开。

std-models-buildings-Pagoda = 宝塔：一座每层都有飞檐的中式寺庙佛塔。
std-models-buildings-Pagoda-floors = 它有几层，从 1 到 60。
std-models-buildings-Pagoda-roof_color = 各个屋顶的颜色。

std-models-buildings-Pavilion = 亭子：一座有六根柱子、挂着灯笼的中式园林凉亭。
std-models-buildings-Pavilion-roof_color = 屋顶的颜色。
std-models-buildings-Pavilion-gate = 正面的矮门。

std-models-buildings-Lighthouse = 灯塔：海边的一座条纹塔，塔灯会旋转。
std-models-buildings-Lighthouse-is_lit = 它的塔灯是否发光并旋转。
std-models-buildings-Lighthouse-lantern = 塔灯。

std-models-buildings-Museum = 博物馆：一座带柱廊的古典建筑，也可以当美术馆、图书馆、银行或法院。
std-models-buildings-Museum-roof_color = 屋顶和穹顶的颜色。

std-models-buildings-Tent = 帐篷：一顶带拉绳的露营、野营帐篷。
std-models-buildings-Tent-door = 门帘，两片都向外翻开。

std-models-buildings-Bridge = 桥：一座 40 米长、带栏杆道闸的跨河悬索桥、大桥。
std-models-buildings-Bridge-gate = 桥头的道闸。

std-models-buildings-Greenhouse = 温室：花园里的玻璃暖房、大棚，屋顶有通风窗。
std-models-buildings-Greenhouse-vent = 屋顶的通风窗。
