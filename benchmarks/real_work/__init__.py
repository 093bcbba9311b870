"""Three ordinary trainings, each with a common mistake and with the fix that the report advises."""
