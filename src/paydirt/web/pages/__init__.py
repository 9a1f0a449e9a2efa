"""What the learning and record pages work out before a template shows it."""
