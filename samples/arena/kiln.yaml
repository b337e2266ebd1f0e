Name: arena
Sources: [content]
Schemas: [types/game.yaml]
