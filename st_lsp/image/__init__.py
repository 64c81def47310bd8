"""The language server's side of a running image. A slow or dead image never holds up the rest."""
