Name: scenes
Sources: [content]
Schemas: [types/actions.yaml]
Snapshots:
  Rules:
    - {Ids: [Open*], Source: Vault, SourceEntity: Chest, Conditions: {clicked: 0.5s}}
    - {Ids: [CloseUp, RestoreView], Source: Vault, SourceEntity: Camera, Conditions: {clicked: 2s}}
    - {Ids: [LeaveGiftBox], Conditions: {away: 0.5s}}
    - {Ids: [Launch], Times: [1, 5, 8]}
