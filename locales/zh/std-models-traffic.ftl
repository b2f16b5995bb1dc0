### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-models-traffic = 交通：车辆，以及路边的设施。

std-models-traffic-Car = 汽车：一辆家用轿车、小汽车。
