### 声音。

unreadable-file_sound_format = 无法播放 `{ $name }`
    .label = 不支持这种声音文件
    .help = 能播放的是 WAV、Ogg Vorbis、MP3 和 FLAC，不包括 M4A、AAC、Opus 等。请用 Audacity 之类的音频软件打开它，导出为这四种格式之一。只改文件名是没用的。
unreadable-file_sound_empty = `{ $name }` 里没有声音
    .label = 这个文件是空的
    .help = 请重新录音或导出。
unreadable-file_sound_cut = `{ $name }` 缺了一部分
    .label = 这段声音不完整或已损坏
    .help = 请重新复制、下载或导出，并等它全部完成。
unreadable-file_sound_damaged = `{ $name }` 已损坏
    .label = 无法播放这段声音
    .help = 请重新复制、下载或导出。
unreadable-file_sound_channels = `{ $name }` 的声道超过了两个
    .label = 这是环绕声
    .help = 请用 Audacity 之类的音频软件打开它，导出为单声道或立体声。
unreadable-file_sound_large = `{ $name }` 太大了
    .label = 超过了 { $limit } MiB
    .help = 声音文件最大 { $limit } MiB。请导出为 Ogg Vorbis 或 MP3，它们比 WAV 小得多。

bad-argument_sound = `{ $name }` 必须大于零，现在却是 { $value }
    .label = 这样是听不到的
    .help = `pitch` 为 1 是原声，为 0.5 则低一个八度。`beep` 的 440 赫兹是标准音 A。

sound_no_device = 没有找到扬声器或耳机，场景将无声运行。
sound_device_lost = 扬声器或耳机断开了，场景将继续无声运行。
