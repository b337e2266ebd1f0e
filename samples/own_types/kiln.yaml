Name: own_types
Sources: [content]
Schemas: [types/game.yaml]
