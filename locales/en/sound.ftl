### Sound.

unreadable-file_sound_format = I can't play `{ $name }`
    .label = not a kind of sound file that I know
    .help = I can play WAV, Ogg Vorbis, MP3 and FLAC, but not others such as M4A, AAC or Opus. Open the file in a sound editor such as Audacity, and export it as one of those four. Renaming it isn't enough.
unreadable-file_sound_empty = `{ $name }` holds no sound
    .label = this file is empty
    .help = Record or export it again.
unreadable-file_sound_cut = Part of `{ $name }` is missing
    .label = this sound is cut off or damaged
    .help = Copy, download or export it again, and wait until that has finished.
unreadable-file_sound_damaged = `{ $name }` is damaged
    .label = I can't play this sound
    .help = Copy, download or export it again.
unreadable-file_sound_channels = `{ $name }` has more than two channels
    .label = surround sound
    .help = Open it in a sound editor such as Audacity, and export it as mono or stereo.
unreadable-file_sound_large = `{ $name }` is too large
    .label = larger than { $limit } MiB
    .help = A sound file holds at most { $limit } MiB. Export it as Ogg Vorbis or MP3, which take far less room than WAV.

bad-argument_sound = `{ $name }` must be above zero, but is { $value }
    .label = this can't be heard
    .help = A `pitch` of 1 plays a sound as it is, and 0.5 an octave lower. A `beep` of 440 hertz is the note A.

sound_no_device = No speakers or headphones were found, so the scene plays without sound.
sound_device_lost = The speakers or headphones are gone, so the scene goes on without sound.
