"""What library methods reach with `<primitive: 'name'>`, one module per subject."""
