"""An image's process: starting, finding, watching and stopping it."""
