# `kiln build` turns everything below Sources into baked/starter.kpak.
Name: starter
Sources: [content]
