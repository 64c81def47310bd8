"""Getting a Pharo onto this machine, and the server into its image."""
