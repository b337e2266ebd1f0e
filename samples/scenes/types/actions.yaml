# The arguments of the actions that the game registers. `kiln check` holds the content to them.
Types:
  Widget:
    Doc: A part of the screen.
    Enum: [HUD, dialogue, panel]
  show:
    Doc: Puts a widget on the screen.
    Extends: ActionArguments
    Fields:
      Widget: {Type: Widget, Required: true, Doc: Which one.}
  hide:
    Doc: Takes a widget away.
    Extends: ActionArguments
    Fields:
      Widget: {Type: Widget, Required: true, Doc: Which one.}
