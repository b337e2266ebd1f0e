# A pose is a table of rows, each four lanes wide: runtime_loader/src/animation/pose.h.
Views: Internal
Drafts: Internal
Types:
  ModelMotion:
    Doc: A model's rest pose and clips.
    Fields:
      RestPose: {Type: List<Vector4>, Doc: Every row of the pose.}
      Clips: {Type: List<MotionClip>, Doc: In the order of the model's Animations.}

  MotionClip:
    Doc: Frames that are joined by lines. A row that it does not name stays at rest.
    Fields:
      Times: {Type: List<Float>, Min: 0, Doc: "When each frame is, in order. Two at one time make a step."}
      FixedRows: {Type: List<UInt>, Doc: The rows that hold one value throughout.}
      FixedValues: {Type: List<Vector4>, Doc: The value of each.}
      MovingRows: {Type: List<UInt>, Doc: "The rows that change, and whose keys are packed."}
      Ranges: {Type: List<Vector4>, Doc: "For each moving row, the value of key 0 and then what one more adds."}
      Packing: {Type: List<UInt>, Doc: "For each moving row, where its keys lie in a frame: a `RowPacking`."}
      FrameSize: {Type: UInt, Doc: The bytes from one frame of Keys to the next.}
      Keys: {Type: Blob, Doc: "Each frame's packed keys, and then padding for the last word read."}
      ExactRows: {Type: List<UInt>, Doc: The rows that change and need more bits than packing gives.}
      ExactValues: {Type: List<Vector4>, Doc: "For each frame, the value of each exact row."}
