"""Changes to a selector and its parameters, in all the project's implementors and their senders."""
