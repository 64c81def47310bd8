"""What the features for writing code share: inference, wording, edits, renames and fixes."""
