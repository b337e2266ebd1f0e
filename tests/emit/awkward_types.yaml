# Every kind of field, and names and docs that C++, JSON or Markdown could trip over.
Types:
  Mood: {Enum: {Calm: "At | ease", "True": "", "Null": "", Class: "", class_: "", errno: ""}}
  Marks: {Flags: [Min, Max, Defined]}
  Spread:
    Fields:
      Min: {Type: Float, InheritRange: true}
      Max: {Type: Float, InheritRange: true}
  Case:
    Union:
      Never: {}
      Fixed: {Type: Float, Inline: true}
      Between: {Type: Spread, Inline: true}
      Which: {Type: Text}
      Nested: {Type: List<Case>}
  Record: {Main: Value, Fields: {Value: Int, Other: Optional<Record>}}
  Patrol: {Extends: Behaviour, Fields: {Speed: {Type: Float, Min: 0}, Reach: Spread}}
  open: {Extends: ActionArguments, Fields: {Reach: Spread}}
  Call:
    Fields:
      Do: {Type: Text, Required: true}
      With: {Type: Map<PropertyValue>, CheckedAs: ActionArguments, NamedBy: Do}
  Everything:
    Doc: "Ends a comment */ /* ??/ <b>bold</b> \"quoted\" \u202e 中文 \nnew line \\"
    Definition: true
    Fields:
      Truth: Bool
      Count: {Type: Int, Min: 1, Max: 9, Default: 3, Unit: apples, Doc: "How many\\ "}
      Size: UInt
      Big: Int64
      Real: {Type: Float, Above: 0, Default: 1}
      Time: {Type: Duration, Min: 0}
      Label: {Type: Text, Default: "a \"b\" ??/ \\ `"}
      Place: {Type: Vector3, Max: 10}
      Tint: Color
      Curve: {Type: Optional<Curve>, Min: 0}
      Gradient: Optional<Gradient>
      Mood: Mood
      Marks: Marks
      Case: {Type: Optional<Case>, Min: 0, Max: 5}
      Record: Record
      Numbers: List<Int>
      Named: Map<List<Optional<Record>>>
      Unit: Optional<Link<GameDataUnit>>
      Icon: Optional<MiniMapIcon>
      Filter: UnitFilter
      Entity: EntityTemplate
      Call: Optional<Call>
  class: {Definition: true, Fields: {Class: Int, class_: Int, Std: Text, Kiln: Color, Linux: Bool}}
  class_: {Extends: class, Fields: {LayoutType: Int, ReadField: Int, Offsetof: Int, Stdin: Int}}
  item: {Fields: {Item: Int, item_: Int, Std: std, Min: Float, Major: Int}}
  std: {Fields: {Text: Text, More: List<item>}}
  kiln: {Fields: {Color: Color}}
  game: {Enum: [Game, Item]}
  T: {Fields: {Next: Optional<T>}}
  EOF: {Enum: [EOF]}
  BUFSIZ: {Fields: {}}
  World: {Extends: GameDataUnit, Fields: {Choice: Optional<Choice>}}
  Choice: {Union: {Choice: {Type: Int}, Case: {}}}
  members_of_item: {Fields: {DefinitionTypes: Int}}
  definition_types: {Flags: [One]}
