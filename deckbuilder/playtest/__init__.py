"""Many games on the rules alone, and what they say about balance."""
