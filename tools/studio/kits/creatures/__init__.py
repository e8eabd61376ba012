"""Animals, monsters and machines. Each rig is drawn as `rig(kind, action, share)`.

A kind is a named tuple: vary a ready one with `_replace`. All stand at the origin and face south,
beside a person 1 tall. A hook is a model, drawn in the frame that its comment names.
"""
