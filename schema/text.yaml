# Fonts, and text that stands in the world.
Types:
  CharacterRange:
    Doc: A run of Unicode code points, such as 0x20 to 0x7e.
    Fields:
      First: {Type: UInt, Required: true, Max: 1114111, NotAbove: Last, Doc: The first of them.}
      Last: {Type: UInt, Required: true, Max: 1114111, Doc: The last of them.}

  GameDataFont:
    Doc: A typeface.
    Definition: true
    Fields:
      Asset: {Type: Asset, Doc: The font file.}
      Fallbacks:
        Type: List<Link<GameDataFont>>
        Contains: true
        Doc: Tried in order for a character that the file lacks.
      CharacterRanges:
        Type: List<CharacterRange>
        Default: [{First: 0x20, Last: 0x7e}]
        Doc: The characters that the game may show with it, besides those that content spells.

  TextHorizontalAlignment:
    Doc: Which side of each line stands at the actor's position.
    Enum: [Left, Center, Right]

  TextVerticalAlignment:
    Doc: Which side of the whole text stands at the actor's position.
    Enum: [Top, Center, Bottom]

  GameDataActorText:
    Doc: Shows text in the world.
    Extends: GameDataActor
    Fields:
      Font: {Type: Optional<Link<GameDataFont>>, Doc: "The typeface; unset, the default one."}
      FontSize: {Type: Float, Default: 50, Above: 0, Unit: cm, Doc: The height of an em.}
      Text: {Type: Text, Default: 你好，星火, Doc: What it says until the game sets another text.}
      Color: {Type: Color, Default: Black, Doc: The colour of its glyphs.}
      WrapWidth:
        Type: Optional<Float>
        Above: 0
        Unit: cm
        Doc: The width at which lines break; unset, they never do.
      HorizontalAlignment: {Type: TextHorizontalAlignment, Default: Center, Doc: How lines align.}
      VerticalAlignment: {Type: TextVerticalAlignment, Default: Center, Doc: How the whole aligns.}
