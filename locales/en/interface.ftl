### The interface.

no-font = no font on this machine has `{ $letter }`, so such characters show as boxes
    .help = Install a Chinese font, and start again. On Debian or Ubuntu: `sudo apt install fonts-noto-cjk`.
no-font_other = no font on this machine has `{ $letter }`, so such letters show as boxes
    .help = Install a font for that language, and start again. On Debian or Ubuntu: `sudo apt install fonts-noto-core fonts-noto-cjk`.
