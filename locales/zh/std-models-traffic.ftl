### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-models-traffic = 交通：车辆，以及路边的设施。

std-models-traffic-_Motor-is_lit = 它的前灯和尾灯是否亮着。

std-models-traffic-_Saloon-left_door = 它左侧的门。
std-models-traffic-_Saloon-right_door = 它右侧的门。

std-models-traffic-_Lorry-left_door = 驾驶室左侧的门。
std-models-traffic-_Lorry-right_door = 驾驶室右侧的门。

std-models-traffic-Car = 汽车：一辆家用轿车、小汽车，车门可以打开。

std-models-traffic-PoliceCar = 警车：一辆带警灯的巡逻车。
std-models-traffic-PoliceCar-is_flashing = 它的警灯是否闪烁。

std-models-traffic-Bus = 公交车：一辆带滑动门的公共汽车、巴士、大客车或校车。
std-models-traffic-Bus-door = 乘客门，在它的右侧。

std-models-traffic-Truck = 卡车：一辆送货用的厢式货车。
std-models-traffic-Truck-rear_door = 货厢的门，向上掀开。

std-models-traffic-Ambulance = 救护车：一辆带警灯的急救车、医疗救援车。
std-models-traffic-Ambulance-is_flashing = 它的警灯是否闪烁。
std-models-traffic-Ambulance-rear_door = 供病人上下的后门。

std-models-traffic-FireEngine = 消防车：一辆带警灯的救火车，云梯可以升起。
std-models-traffic-FireEngine-is_flashing = 它的警灯是否闪烁。
std-models-traffic-FireEngine-ladder = 云梯：`open` 把它升起，`close` 把它放平。

std-models-traffic-Tractor = 拖拉机：一辆后轮很大的农用车。

std-models-traffic-Forklift = 叉车：一辆仓库里的搬运车，货叉可以升降。
std-models-traffic-Forklift-fork_height = 把货叉升到多高，从 0 到 1.8 米。
std-models-traffic-Forklift-forks = 货叉。把货物附在上面，货物就会跟着升起。

std-models-traffic-Bicycle = 自行车：一辆单车、脚踏车，车轮和脚踏会转动。
std-models-traffic-Bicycle-saddle = 车座，骑车人坐的地方。
std-models-traffic-Bicycle-handlebar = 车把。

std-models-traffic-Locomotive = 火车头：铁路列车的蒸汽机车。
std-models-traffic-Locomotive-door = 司机室的门，在它的左侧。

std-models-traffic-Airplane = 飞机：一架喷气式客机，舱门可以打开。
std-models-traffic-Airplane-door = 乘客门，在它的左侧。

std-models-traffic-Helicopter = 直升机：一架用于救援或出行的直升飞机，飞行时旋翼会转动。
std-models-traffic-Helicopter-is_on = 它停在原地时，旋翼是否也转动。
std-models-traffic-Helicopter-left_door = 它左侧的门。
std-models-traffic-Helicopter-right_door = 它右侧的门。
std-models-traffic-Helicopter-rotor = 主旋翼。

std-models-traffic-SailingBoat = 帆船：一艘游艇或小船。把它放低半米，就浮在水面上。
std-models-traffic-SailingBoat-sail = 主帆，船越快，它摆得越开。

std-models-traffic-TrafficSignal = 红绿灯显示的信号。

std-models-traffic-TrafficLight = 红绿灯：一盏交通信号灯，信号可以由你设定，也可以自动变换。
std-models-traffic-TrafficLight-signal = 亮着的那盏灯：`red`、`amber` 或 `green`；`off` 表示都不亮。
std-models-traffic-TrafficLight-is_cycling = 它是否自动变换：红灯 6 秒，绿灯 6 秒，黄灯 2 秒。

std-models-traffic-StopSign = 停车标志：立在杆上的八角形交通标志、路牌。

std-models-traffic-TrafficCone = 交通锥：道路施工用的条纹路锥、雪糕筒、路障。

std-models-traffic-StreetLamp = 路灯：灯柱上的一盏街灯。
std-models-traffic-StreetLamp-is_lit = 它是否发光。要同时照亮街道，就在里面放一个 `Lamp`。
std-models-traffic-StreetLamp-lantern = 会发光的灯罩。

std-models-traffic-Road = 道路：一段 10 米见方、带人行道的马路、街道，可以加上斑马线（人行横道）。
std-models-traffic-Road-has_crossing = 它是否有斑马线。
