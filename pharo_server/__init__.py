"""The image side: the server's Smalltalk sources, its client and the launcher."""

import os

if os.name == "nt":
    # Windows would look for `git` in the working folder first, and so run a program that came with a clone.
    os.environ["NODEFAULTCURRENTDIRECTORYINEXEPATH"] = "1"
