"""The rules reference as something that a campaign holds."""
