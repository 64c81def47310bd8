"""What refactorings inside a method share: its tree, its layout, and the order in which its code runs."""
