### Sound.
