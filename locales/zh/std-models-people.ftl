### 标准库的说明。英文是 stdlib/ 里的注释，键名见 src/tools/descriptions.rs。

std-models-people = 人物：会站立、行走、奔跑、挥手和坐下的大人、孩子和各行各业的人。

std-models-people-_Folk-is_waving = 是否挥动右手。
std-models-people-_Folk-is_sitting = 是否坐下，就像坐在原地一把 0.45 米高的椅子上。
std-models-people-_Folk-head = 头，可以转动，也可以把帽子 `attach` 上去。
std-models-people-_Folk-left_arm = 左臂，可以绕肩膀转动。
std-models-people-_Folk-right_arm = 右臂，可以绕肩膀转动。
std-models-people-_Folk-left_hand = 左手，可以把东西 `attach` 上去。
std-models-people-_Folk-right_hand = 右手，可以把东西 `attach` 上去。
std-models-people-_Folk-gear = 左手拿着的东西（如果有）。把它隐藏，这只手就空出来了。
std-models-people-_Person-skin = 肤色。
std-models-people-_Person-hair = 头发的颜色。

std-models-people-Man = 男人：穿衬衫、打领带的成年人，例如爸爸、上班族。
std-models-people-Woman = 女人：留长发、穿连衣裙的成年人，例如妈妈。
std-models-people-Boy = 男孩：戴帽子、穿短裤、背书包的小孩、儿童、学生。
std-models-people-Girl = 女孩：扎辫子、穿裙子的小孩、儿童、学生。
std-models-people-Elder = 老人：戴眼镜、拄拐杖的长者、爷爷、祖父。
std-models-people-Elder-stick = 拐杖。
std-models-people-Doctor = 医生：穿白大褂、带着听诊器和急救包的大夫、医师。
std-models-people-Nurse = 护士：穿护士服、戴护士帽、拿着记录板的医院护理人员。
std-models-people-Teacher = 老师：戴眼镜、拿着书和教鞭的教师、讲师、培训师。
std-models-people-Scientist = 科学家：穿实验服、戴护目镜、拿着烧瓶的化学家、研究员。
std-models-people-Firefighter = 消防员：戴头盔、背气瓶、拿着斧头的救援人员。
std-models-people-PoliceOfficer = 警察：戴大檐帽、佩警徽和对讲机的警官、民警、保安。
std-models-people-Builder = 建筑工人：戴安全帽、穿反光背心、拿着锤子的施工人员、工程师。
std-models-people-Chef = 厨师：戴高帽、系围裙、拿着平底锅的大厨、面包师。
std-models-people-Farmer = 农民：戴草帽、穿背带裤、拿着草叉的农夫、园丁。
std-models-people-Athlete = 运动员：扎马尾、戴头带和奖牌的跑步者、体育选手。
std-models-people-Astronaut = 宇航员：穿航天服、戴头盔、背着生命保障背包的航天员、太空人。
std-models-people-WheelchairUser = 轮椅使用者：坐着轮椅行进的人，例如病人、残障人士。
std-models-people-WheelchairUser-chair = 轮椅。
std-models-people-Robot = 机器人：友好的人形机器，脸是一块屏幕，头上有天线。
