# Values that carry their own type, so that they can be read with no generated header.
Types:
  GameData:
    Doc: A definition of any type.
    Definition: true
    Abstract: true
    Fields: {}

  PropertyCopy:
    Doc: An instance's own copy of a resource, with some fields changed.
    Main: Link
    Fields:
      Link: {Type: Link<GameData>, Doc: The resource.}
      Fields: {Type: Map<PropertyValue>, Doc: The fields in which the copy differs.}

  PropertyValue:
    Doc: A value of any type. Two to four numbers in a list are a vector, and quotes make text.
    Literal: true
    Union:
      None: {Doc: "No value; `null` says the same."}
      Bool: {Type: Bool, Inline: true, Doc: "`true` or `false`."}
      Int: {Type: Int64, Inline: true, Doc: A number with no point or exponent.}
      Float: {Type: Float, Inline: true, Doc: Any other number.}
      Text: {Type: Text, Inline: true, Doc: Any other word.}
      Vector2: {Type: Vector2, Inline: true, Doc: Two numbers.}
      Vector3: {Type: Vector3, Inline: true, Doc: Three numbers.}
      Vector4: {Type: Vector4, Inline: true, Doc: Four numbers.}
      Color: {Type: Color, Doc: A colour.}
      Link: {Type: Link<GameData>, Doc: A resource that all instances share.}
      List: {Type: List<PropertyValue>, Inline: true, Doc: Any other list.}
      Record: {Type: Map<PropertyValue>, Doc: Values by name.}
      Copy: {Type: PropertyCopy, Doc: A resource of which each instance has its own copy.}

  BehaviourSettings:
    Doc: The fields of a self-describing type, as they are packed.
    Fields:
      Values: {Type: Map<PropertyValue>, Doc: What content wrote here.}
      Defaults: {Type: Map<PropertyValue>, Doc: The defaults of the other fields that have one.}
