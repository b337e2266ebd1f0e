Name: scenes
Sources: [content]
Schemas: [types/actions.yaml]
