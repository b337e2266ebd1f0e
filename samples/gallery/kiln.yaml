# Seven effects that between them use every particle module. Try `kiln simulate . Fireworks --time 3`.
Name: gallery
Sources: [content]
